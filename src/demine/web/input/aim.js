// Corrects a touch that just missed its cell. It reads only the visible faces, so the solution cannot influence it.

import { isNumber } from "../board/faces.js";
import { looksChordable } from "../board/reading.js";

/** @import { Field, Point } from "../board/field.js" */

const NEAR_MISS_PIXELS = 6;

/**
 * The cell that a touch flags: the one under it or, if that is an open cell with nothing to do, the one cell
 * within a few pixels that has something to do. A touch that digs gets no such help, as it cannot be undone.
 * @param {Field} field @param {Point} point
 */
export function cellToFlag(field, point) {
  const { board, cellSize } = field;
  const landed = field.cellAt(point);
  if (landed === null || !isNumber(board.faces[landed]) || looksChordable(board, landed)) return landed;

  const spot = field.spotAt(point);
  const reach = Math.min(NEAR_MISS_PIXELS / cellSize, 0.2);
  const near = board.shape.neighbours(landed).filter((cell) => {
    const { x, y } = board.shape.placeOf(cell);
    const gap = Math.hypot(Math.max(x - spot.x, spot.x - x - 1, 0), Math.max(y - spot.y, spot.y - y - 1, 0));
    return gap <= reach && (!isNumber(board.faces[cell]) || looksChordable(board, cell));
  });
  return near.length === 1 && !isNumber(board.faces[near[0]]) ? near[0] : landed;
}
