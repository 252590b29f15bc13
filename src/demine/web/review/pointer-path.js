// The pointer of a replay, drawn over the board. Its trail is a row of dots, which leaves out the numbers.

import { isNumber } from "../board/faces.js";
import { setAttribute, svg } from "../lib/dom.js";

/** @import { Field } from "../board/field.js" */
/** @import { Replay } from "../transport/protocol.js" */

const TRAIL_MS = 900;
const UNITS_TO_A_CELL = 16;
const DOT_SPACING = 4;
/** An imported path may leap any distance. */
const MOST_DOTS_IN_A_LEAP = 200;

/** @param {Field} field @returns {(replay: Replay, timeMs: number, hasTrail: boolean) => void} Shows it at a moment of a replay. */
export function pointerPath(field) {
  const trail = svg("path", { class: "trail" });
  const arrow = svg("path", { class: "arrow", d: "M0 0v11l2.8-2.5 2 4.3 1.7-.8-2-4.2H8z" });
  const picture = svg("svg", { class: "pointer-path", "aria-hidden": true }, trail, arrow);
  field.overlay(picture);

  return ({ pointer }, timeMs, hasTrail) => {
    const { shape, faces } = field.board;
    const { across, down, isTurned } = shape;
    const end = countUpTo(pointer, timeMs);
    const recent = pointer.slice(Math.max(0, Math.min(end - 1, countUpTo(pointer, timeMs - TRAIL_MS))), end);
    // The path is recorded on a board that is not turned.
    const points = recent.map(([, , x, y]) => (isTurned ? [across * UNITS_TO_A_CELL - y, x] : [x, y]));
    const dots = dotsAlong(hasTrail ? points : []).filter(([x, y]) => {
      const cell = shape.cellAt(Math.floor(x / UNITS_TO_A_CELL), Math.floor(y / UNITS_TO_A_CELL));
      return cell !== null && (faces[cell] === "0" || !isNumber(faces[cell]));
    });
    setAttribute(picture, "viewBox", `0 0 ${across * UNITS_TO_A_CELL} ${down * UNITS_TO_A_CELL}`);
    setAttribute(picture, "visibility", points.length ? "visible" : "hidden");
    setAttribute(trail, "d", dots.map((dot) => `M${dot}h0`).join(""));
    setAttribute(arrow, "transform", `translate(${points.at(-1) ?? 0}) scale(0.7)`);
    setAttribute(arrow, "data-down", recent.findLast(([, kind]) => kind !== "mv")?.[1].endsWith("c"));
  };
}

/** Evenly spaced along a path. @param {number[][]} points */
function dotsAlong(points) {
  const dots = points.slice(0, 1);
  for (const [x, y] of points) {
    const [fromX, fromY] = dots[dots.length - 1];
    const steps = Math.hypot(x - fromX, y - fromY) / DOT_SPACING;
    for (let step = 1; step <= Math.min(steps, MOST_DOTS_IN_A_LEAP); step++)
      dots.push([fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps]);
  }
  return dots;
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
