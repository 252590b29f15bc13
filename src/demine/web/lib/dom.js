/** @typedef {Node | string | null | undefined | false} Child */

/**
 * Builds an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} attributes `onclick` and the like are listeners; `false` and null are left out.
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else setAttribute(element, name, value);
  }
  fill(element, ...children);
  return element;
}

/** Replaces an element's children. @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * Sets or removes an attribute, touching the element only if that changes it.
 * @param {Element} element @param {string} name @param {string | number | boolean | null | undefined} value
 */
export function setAttribute(element, name, value) {
  const isSpelledOut = name.startsWith("aria-");
  if (value == null || (value === false && !isSpelledOut)) {
    element.removeAttribute(name);
    return;
  }
  const text = value === true && !isSpelledOut ? "" : String(value);
  if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Builds an SVG element.
 * @param {string} tag @param {Record<string, string | number | boolean>} attributes @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  element.append(...children);
  return element;
}

/** A decorative picture. @param {string} id A symbol's id, prefixed with the name of its file. */
export function symbol(id) {
  return svg("svg", { "aria-hidden": true }, svg("use", { href: `#${id}` }));
}

/** @param {string} name A symbol in art/icons.svg. */
export function icon(name) {
  const picture = symbol(`icons-${name}`);
  picture.classList.add("icon");
  return picture;
}

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {Record<string, any>} [more] */
export function button(label, onclick, more = {}) {
  return el("button", { type: "button", class: "button", onclick, ...more }, el("span", {}, label));
}

/** @type {Map<string, {link: HTMLLinkElement, loaded: Promise<unknown>}>} */
const sheets = new Map();

/** A style sheet, added to the page the first time that it is asked for. @param {string} href */
export function styleSheet(href) {
  let sheet = sheets.get(href);
  if (!sheet) {
    const link = document.head.appendChild(el("link", { rel: "stylesheet", href }));
    const loaded = new Promise((resolve) => {
      link.onload = link.onerror = resolve;
    });
    sheet = { link, loaded };
    sheets.set(href, sheet);
  }
  return sheet;
}

/** WebKit keeps a frame's active element after the page around it has taken the focus. @param {Element} element */
export function holdsFocus(element) {
  return element.contains(document.activeElement) && (window === top || document.hasFocus());
}

let lastId = 0;

/** An id for tying a label to its element. */
export function elementId() {
  return `id-${++lastId}`;
}

/** @param {number} value @param {number} lowest Takes priority if the limits cross. @param {number} highest */
export function clamp(value, lowest, highest) {
  return Math.max(lowest, Math.min(highest, value));
}

/** The nearest length, in CSS pixels, that is a whole number of device pixels. @param {number} length */
export function snap(length) {
  return Math.round(length * devicePixelRatio) / devicePixelRatio;
}
