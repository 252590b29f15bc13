// Mouse, pen and fingers on the canvas: one draws or pans, two pinch, and the wheel zooms.

/** @import { Life } from "./life.js" */
/** @typedef {{x: number, y: number}} Point */

const [MIDDLE, RIGHT] = [1, 2];

/** @param {Life} life */
export function followPointers(life) {
  const { camera, sketch, stage } = life;
  const { element, canvas } = stage;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let isPanning = false;

  /** @param {MouseEvent} event @returns {Point} */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return { x: ((clientX - left) * camera.width) / width, y: ((clientY - top) * camera.height) / height };
  }

  /** The middle of the first two pointers, and how far apart they are. */
  function pinchOf() {
    const [a, b = a] = pointers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button > RIGHT) return;
    const point = pointOf(event);
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    stage.showCursor(null);
    const wantsPan = life.tool === "pan" || event.button === MIDDLE || event.shiftKey;
    isPanning = wantsPan || pointers.size > 1 || camera.halvings > 0;
    element.toggleAttribute("data-panning", isPanning);
    if (isPanning) return sketch.cancel();
    const cell = camera.cellAt(point.x, point.y);
    sketch.begin(cell, life.tool === "draw" && event.button !== RIGHT && !sketch.isAlive(cell));
  });

  element.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const [before, point] = [pinchOf(), pointOf(event)];
    pointers.set(event.pointerId, point);
    if (!isPanning) return sketch.extend(camera.cellAt(point.x, point.y));
    const after = pinchOf();
    camera.pan(after.x - before.x, after.y - before.y);
    if (before.spread && after.spread) camera.zoomBy(after.spread / before.spread, after.x, after.y);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      if (pointers.size === 0) element.removeAttribute("data-panning");
      if (type === "pointerup") sketch.finish();
      else sketch.cancel();
    });
  }

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const { x, y } = pointOf(event);
      // A touchpad's pinch arrives as small turns of the wheel with Ctrl held.
      const turn = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      camera.zoomBy(2 ** -Math.max(-0.6, Math.min(0.6, turn / 300)), x, y);
    },
    { passive: false },
  );
  element.addEventListener("pointerup", () => element.focus({ preventScroll: true }));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("mousedown", (event) => event.button === MIDDLE && event.preventDefault());
}
