// The pointer of a replay, with a short trail, drawn over the board.

import { setAttribute, svg } from "../lib/dom.js";

/** @import { Field } from "../board/field.js" */
/** @import { Replay } from "../transport/protocol.js" */

const TRAIL_MS = 900;
const UNITS_TO_A_CELL = 16;

/** @param {Field} field @returns {(replay: Replay, timeMs: number) => void} Shows it at a moment of a replay. */
export function pointerPath(field) {
  const trail = svg("polyline", { class: "trail" });
  const arrow = svg("path", { class: "arrow", d: "M0 0v11l2.8-2.5 2 4.3 1.7-.8-2-4.2H8z" });
  const picture = svg("svg", { class: "pointer-path", "aria-hidden": true }, trail, arrow);
  field.overlay(picture);

  return ({ pointer }, timeMs) => {
    const { across, down, isTurned } = field.board.shape;
    const end = countUpTo(pointer, timeMs);
    const recent = pointer.slice(Math.max(0, Math.min(end - 1, countUpTo(pointer, timeMs - TRAIL_MS))), end);
    // The path is recorded on a board that is not turned.
    const points = recent.map(([, , x, y]) =>
      isTurned ? `${across * UNITS_TO_A_CELL - y} ${x}` : `${x} ${y}`,
    );
    setAttribute(picture, "viewBox", `0 0 ${across * UNITS_TO_A_CELL} ${down * UNITS_TO_A_CELL}`);
    setAttribute(picture, "visibility", points.length ? "visible" : "hidden");
    setAttribute(trail, "points", points.join(" "));
    setAttribute(arrow, "transform", `translate(${points.at(-1) ?? 0})`);
    setAttribute(arrow, "data-down", recent.findLast(([, kind]) => kind !== "mv")?.[1].endsWith("c"));
  };
}

/** How many events come at or before this time. @param {Replay["pointer"]} pointer @param {number} timeMs */
function countUpTo(pointer, timeMs) {
  let [low, high] = [0, pointer.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (pointer[middle][0] <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}
