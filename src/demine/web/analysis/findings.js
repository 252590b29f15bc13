// What the analysis board says of a position: its words, without a page.

import { FLAG } from "../board/faces.js";
import { ngettext } from "../lib/words.js";

/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft @param {number[]} safe @param {{isCleared: boolean, isExact: boolean}} found */
export function verdict({ faces, mines, cut }, safe, { isCleared, isExact }) {
  if (isCleared) return "No safe cell is left to open.";
  if (safe.length === 0) {
    if (!isExact) return "No safe cell was found.";
    return mines === null || cut.length
      ? "The numbers alone show no safe cell."
      : "No cell is sure to be safe.";
  }
  const count = ngettext("{count} cell is safe.", "{count} cells are safe.", safe.length);
  const wrong = safe.filter((cell) => faces[cell] === FLAG).length;
  return wrong ? `${count} ${ngettext("{count} flag is wrong.", "{count} flags are wrong.", wrong)}` : count;
}

/** What the advice takes for granted about the mines. @param {Draft} draft */
export function premise({ mines, cut, minesFrom }) {
  if (cut.length)
    return "The board may go on past a jagged side, so there are no odds. You can change those sides under Edit.";
  if (mines === null) return "Type the number of mines to see the odds too.";
  if (minesFrom === "counter") return `The picture's counter and its flags add up to ${mines}.`;
  return minesFrom === "size"
    ? `A whole board of this size usually has ${mines}. Change it if yours does not. If this is only a part, mark the cut sides under Edit.`
    : "";
}

/** @param {string} place @param {number | undefined} percent @param {boolean} isExact */
export function undecided(place, percent, isExact) {
  if (percent === undefined)
    return isExact
      ? `${place} could be safe or a mine. The numbers do not show which.`
      : `${place} is too hard to work out.`;
  return isExact
    ? `${place} could be safe or a mine. Its chance of a mine is ${percent}%.`
    : `${place} could be safe or a mine. Its chance of a mine is about ${percent}%.`;
}

/** The headline when no layout fits, and what to try. @param {Draft} draft @param {boolean} isCountWrong */
export function objection({ reading }, isCountWrong) {
  if (isCountWrong)
    return ["That many mines cannot be right.", "Check the number of mines, or leave it empty."];
  return [
    "Something here is wrong.",
    reading
      ? "Compare the cells there with the picture, and fix any that are different. If the picture shows only a part of the board, mark the sides that are cut off."
      : "Fix the cells there. If this is only a part of a board, mark the sides that are cut off.",
  ];
}
