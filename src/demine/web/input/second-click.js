// The first half of a double click or tap may close a cover, a menu or a dialog, or zoom a board. The second half
// then lands on something that the player has not seen, so it does nothing.

/** @typedef {{x: number, y: number, scene: unknown[], releasedAt: number}} Press */

const DOUBLE_CLICK_MS = 500;
/** How far apart the two halves may land, in pixels. */
const REACH = { mouse: 8, finger: 32 };
const SURFACES = ".scroller, .cover, .menu, dialog, .window";
const CONTROLS = "button, a, label, td[tabindex], [role^=menuitem]";

/** What a click at this point would act on, in parts that can be compared. @param {number} x @param {number} y */
function sceneAt(x, y) {
  const target = document.elementFromPoint(x, y);
  const surface = target?.closest(SURFACES);
  // Compared by text, since a redrawn button is a new element.
  if (!surface?.matches(".scroller")) return [surface, target?.closest(CONTROLS)?.textContent];
  return [surface, surface.querySelector(".board")?.clientWidth, document.querySelector(".menu")];
}

/** @type {Press | null} The press before the newest, unless that was ignored. */
let first = null;
/** @type {Press | null} */
let newest = null;
/** Whether the scene under the first press had changed when the newest began. */
let hasChanged = false;
let isMouse = true;
let isIgnoring = false;
/** @type {{key: string, timeStamp: number} | null} The last key, if it pressed a button. */
let buttonKey = null;

/** Whether the newest press is such a second half. A finger may still drag or pinch with it. */
export const isSecondHalf = () => isIgnoring;

/** @param {MouseEvent} event */
function isStray({ clientX, clientY, timeStamp, detail, target, button }) {
  if (!first || !hasChanged || button !== 0) return false;
  // The system counts a mouse's clicks, at the player's own speed. A move cannot be undone, so a board also checks time and distance.
  if (isMouse && detail > 1) return true;
  if (isMouse && !(target instanceof Element && target.closest(".scroller"))) return false;
  const isNear = Math.hypot(clientX - first.x, clientY - first.y) <= REACH[isMouse ? "mouse" : "finger"];
  return isNear && timeStamp - first.releasedAt < DOUBLE_CLICK_MS;
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  if (!event.isPrimary) return;
  if (!isIgnoring) first = newest;
  const { clientX: x, clientY: y } = event;
  isMouse = event.pointerType === "mouse";
  hasChanged =
    first !== null && sceneAt(first.x, first.y).some((part, index) => part !== first?.scene[index]);
  newest = event.button === 0 ? { x, y, scene: sceneAt(x, y), releasedAt: event.timeStamp } : null;
  // Only the mouse event that follows tells how many clicks the system has counted.
  isIgnoring = !isMouse && isStray(event);
}

/** @param {MouseEvent} event */
function onMouseDown(event) {
  if (isMouse) isIgnoring = isStray(event);
  if (isIgnoring) ignore(event);
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  if (newest) newest.releasedAt = event.timeStamp;
}

/** A key or a screen reader clicks with a `detail` of 0. @param {MouseEvent} event */
function onClick(event) {
  if (isIgnoring && event.detail > 0) ignore(event);
}

/** The same for Space or Enter, pressed twice on a button that gives way to a board. @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, target, timeStamp } = event;
  if (!(target instanceof Element)) return;
  const isAgain = key === buttonKey?.key && timeStamp - buttonKey.timeStamp < DOUBLE_CLICK_MS;
  if (isAgain && target.closest(".scroller")) ignore(event);
  else buttonKey = (key === " " || key === "Enter") && target.closest(CONTROLS) ? { key, timeStamp } : null;
}

// What a key, a link or a turned phone changed between two clicks is not the first click's doing.
for (const type of ["keydown", "hashchange", "resize"]) {
  addEventListener(
    type,
    () => {
      first = newest = null;
    },
    { capture: true },
  );
}
addEventListener("keydown", onKeyDown, { capture: true });
addEventListener("pointerdown", onPointerDown, { capture: true });
addEventListener("mousedown", onMouseDown, { capture: true });
addEventListener("pointerup", onPointerUp, { capture: true });
addEventListener("click", onClick, { capture: true });
addEventListener("dblclick", onClick, { capture: true });
