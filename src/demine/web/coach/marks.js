// What the coach draws on a board: odds, and the cells of a proof. Whoever loads this loads coach.css too.

import { FLAG, isNumber, isOpenable } from "../board/faces.js";
import { say } from "../lib/words.js";

/** @import { Board } from "../board/board.js" */
/** @typedef {[number, number]} RowCol A cell as Python names it. */

/** @type {Record<string, string>} How each mark is read out, after the cell's own name. */
const SPOKEN = {
  bound: "one of the cells in question",
  clue: "clue",
  look: "look here",
  move: "this move",
  guess: "best guess",
  "supposed-safe": "safe in this what-if",
  "supposed-mine": "a mine in this what-if",
  safe: "safe",
  mine: "a mine",
  conflict: "wrong",
};

/** @param {Board} board @param {RowCol} cell */
export const indexOf = (board, [row, col]) => row * board.shape.width + col;

/** @param {Board} board @param {number} cell @returns {RowCol} */
export const rowColOf = ({ shape }, cell) => [Math.floor(cell / shape.width), cell % shape.width];

/** The cell's place for the middle of a sentence. @param {Board} board @param {RowCol} cell */
export const placeOf = (board, cell) => board.shape.describe(indexOf(board, cell)).toLowerCase();

/**
 * Calls back when turning the screen has turned the board, since words that name its cells are then wrong.
 * @param {Board} board @param {() => unknown} callback
 */
export function onTurn(board, callback) {
  let before = board.shape;
  new MutationObserver(() => {
    const now = board.shape;
    const isSameSize = now.width === before.width && now.height === before.height;
    if (isSameSize && now.isTurned !== before.isTurned) callback();
    before = now;
  }).observe(board.element, { attributeFilter: ["aria-colcount"] });
}

/**
 * Replaces the board's marks. Where a cell has several, the last named wins.
 * @param {Board} board @param {Record<string, RowCol[]>} marks By kind.
 * @returns {number[]} The marked cells.
 */
export function mark(board, marks) {
  const kinds = new Map(
    Object.entries(marks).flatMap(([kind, cells]) => cells.map((cell) => [indexOf(board, cell), kind])),
  );
  board.annotate("mark", (cell) => {
    const kind = kinds.get(cell);
    return kind ? { value: kind, spoken: SPOKEN[kind] } : null;
  });
  board.element.toggleAttribute("data-marked", kinds.size > 0);
  return [...kinds.keys()];
}

/**
 * Scrolls until all the cells are in view, and zooms out first if they would not fit.
 * @param {import("../board/field.js").Field} field @param {number[]} cells
 */
export function showCells(field, cells) {
  if (cells.length === 0 || field.showsAll) return;
  const places = cells.map((cell) => field.board.shape.placeOf(cell));
  /** @param {number[]} values */
  const span = (values) => [
    values.reduce((a, b) => Math.min(a, b)),
    values.reduce((a, b) => Math.max(a, b)) + 1,
  ];
  const [[left, right], [top, bottom]] = [span(places.map(({ x }) => x)), span(places.map(({ y }) => y))];
  const room = field.element.getBoundingClientRect();
  // With a cell to spare on each side, as `reveal` leaves.
  const size = Math.min(room.width / (right - left + 2), room.height / (bottom - top + 2));
  if (size < field.cellSize)
    field.zoomTo(size > field.fittingSize ? size : null, { x: (left + right) / 2, y: (top + bottom) / 2 });
  for (const corner of [field.board.shape.cellAt(left, top), field.board.shape.cellAt(right - 1, bottom - 1)])
    field.reveal(Number(corner));
}

/** @param {Board} board @param {{odds: (number | undefined)[], exact: boolean} | null} answer Null takes the odds away. */
export function showOdds(board, answer) {
  /** A flag hides its odds unless it is sure to be wrong. @param {number} cell */
  const percentAt = (cell) => {
    const percent = answer?.odds[cell];
    return isOpenable(board.faces[cell]) || (board.faces[cell] === FLAG && percent === 0)
      ? percent
      : undefined;
  };
  board.annotate("odds", (cell) => {
    const percent = percentAt(cell);
    if (percent === undefined) return null;
    if (percent === 0 || percent === 100)
      return { value: percent ? "mine" : "safe", spoken: percent ? "a mine" : "safe" };
    return {
      value: `${answer?.exact ? "" : "~"}${percent}`,
      spoken: say(answer?.exact ? "{percent}% chance of a mine" : "about {percent}% chance of a mine", {
        percent,
      }),
    };
  });
  board.annotate("percent", (cell) => {
    const percent = percentAt(cell);
    if (percent === undefined) return null;
    // The line may break at the space of no width.
    return { value: `${answer?.exact || percent % 100 === 0 ? "" : "~"}${percent}\u200b%` };
  });
  board.annotate("risk", (cell) => {
    const percent = percentAt(cell) ?? 0;
    if (percent % 100 === 0) return null;
    if (!touchesNumber(board, cell)) return { value: "far" };
    return { value: percent < 15 ? "low" : percent < 35 ? "middling" : "high" };
  });
}

/** @param {Board} board @param {number} cell */
export const touchesNumber = ({ shape, faces }, cell) =>
  shape.neighbours(cell).some((each) => isNumber(faces[each]));
