import { el, icon } from "../lib/dom.js";

/** @param {string} id For the title, which names its window. @param {string} title @param {string | null} iconName @param {HTMLElement[]} buttons */
export function titleBar(id, title, iconName, buttons) {
  return el(
    "div",
    { class: "title-bar" },
    iconName && icon(`${iconName}-small`),
    el("h2", { id }, title),
    el("div", { class: "title-buttons" }, ...buttons),
  );
}

/** @param {string} glyph @param {string} label @param {() => void} onclick */
export function titleButton(glyph, label, onclick) {
  return el(
    "button",
    { type: "button", class: `title-button ${glyph}`, "aria-label": label, onclick },
    icon(glyph),
  );
}

/**
 * Lets a window be dragged by its title bar.
 * @param {HTMLElement} bar @param {HTMLElement} frame @param {(left: number, top: number) => void} moveTo
 */
export function makeDraggable(bar, frame, moveTo) {
  followDrags(bar, frame, ({ left, top }, { x, y }) => moveTo(left + x, top + y));
}

/**
 * @param {HTMLElement} handle @param {HTMLElement} frame
 * @param {(box: DOMRect, by: {x: number, y: number}) => void} onDrag Gets the frame as it was at the press.
 */
export function followDrags(handle, frame, onDrag) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || (down.target instanceof Element && down.target.closest("button"))) return;
    const box = frame.getBoundingClientRect();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (move) =>
      onDrag(box, { x: move.clientX - down.clientX, y: move.clientY - down.clientY });
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
    };
  });
}
