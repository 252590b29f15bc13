// As much of the DOM as the board and its input use: a tree, simple selectors, the focus and events.

class Target {
  listeners = [];

  addEventListener(type, listener, { capture = false } = {}) {
    this.listeners.push({ type, listener, capture });
  }
}

export class Element extends Target {
  #attributes = new Map();
  children = [];
  parentElement = null;
  textContent = "";
  style = { visibility: "visible", setProperty() {} };
  classList = { add() {} };
  dataset = new Proxy(this, {
    get: (_, name) => this.#attributes.get(`data-${name}`),
    has: (_, name) => this.#attributes.has(`data-${name}`),
    set: (_, name, value) => this.#attributes.set(`data-${name}`, value),
  });

  constructor(tag) {
    super();
    this.tag = tag;
  }

  get firstElementChild() {
    return this.children[0] ?? null;
  }

  get offsetParent() {
    return this.parentElement;
  }

  /** This element, and then its ancestors. */
  get lineage() {
    return [this, ...(this.parentElement?.lineage ?? [])];
  }

  getAttribute = (name) => this.#attributes.get(name) ?? null;
  setAttribute = (name, value) => this.#attributes.set(name, value);
  removeAttribute = (name) => this.#attributes.delete(name);
  contains = (other) => other.lineage.includes(this);
  closest = (selectors) => this.lineage.find((each) => each.matches(selectors)) ?? null;
  append = (...children) => children.map((child) => this.insertBefore(child, null));
  prepend = (...children) => children.reverse().map((child) => this.insertBefore(child, this.children[0]));
  animate = () => ({});

  /** Knows tags and single classes. */
  matches(selectors) {
    const names = [this.tag, `.${this.getAttribute("class")}`];
    return selectors.split(", ").some((selector) => names.includes(selector));
  }

  querySelector(selectors) {
    for (const child of this.children) {
      const found = child.matches(selectors) ? child : child.querySelector(selectors);
      if (found) return found;
    }
    return null;
  }

  insertBefore(child, next) {
    if (typeof child === "string") return void Object.assign(this, { textContent: child });
    this.children.splice(next ? this.children.indexOf(next) : this.children.length, 0, child);
    child.parentElement = this;
  }

  replaceChildren(...children) {
    for (const child of [...this.children]) child.remove();
    this.append(...children);
  }

  remove() {
    if (this.contains(document.activeElement)) document.activeElement = document.body;
    this.parentElement.children.splice(this.parentElement.children.indexOf(this), 1);
    this.parentElement = null;
  }

  focus() {
    const last = document.activeElement;
    document.activeElement = this;
    if (last !== this) fire(this, "focusin", { relatedTarget: last === document.body ? null : last });
  }
}

export const view = new Target();
/** The media queries that match. */
export const media = new Set();

/** Sends an event down to its target and up again, and returns it. */
export function fire(target, type, fields = {}) {
  let isStopped = false;
  const event = {
    type,
    target,
    timeStamp: performance.now(),
    defaultPrevented: false,
    preventDefault: () => Object.assign(event, { defaultPrevented: true }),
    stopImmediatePropagation() {
      isStopped = true;
    },
    ...fields,
  };
  const path = [...(target.lineage ?? []), view];
  const listening = (each, capture) =>
    each.listeners.filter((one) => one.type === type && one.capture === capture);
  const down = path.toReversed().flatMap((each) => listening(each, true));
  for (const { listener } of [...down, ...path.flatMap((each) => listening(each, false))]) {
    if (!isStopped) listener(event);
  }
  return event;
}

const body = new Element("body");

Object.assign(globalThis, {
  window: globalThis,
  top: globalThis,
  Element,
  HTMLElement: Element,
  Node: Element,
  devicePixelRatio: 1,
  addEventListener: view.addEventListener.bind(view),
  getComputedStyle: (element) => element.style,
  requestAnimationFrame: (callback) => setTimeout(callback, 16),
  cancelAnimationFrame: (frame) => clearTimeout(frame),
  matchMedia: (query) => Object.defineProperty(new Target(), "matches", { get: () => media.has(query) }),
  innerWidth: 360,
  innerHeight: 740,
  document: {
    body,
    activeElement: body,
    documentElement: new Element("html"),
    createElement: (tag) => new Element(tag),
    createElementNS: (_, tag) => new Element(tag),
    querySelector: (selectors) => body.querySelector(selectors),
  },
});
