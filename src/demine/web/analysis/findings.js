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
      ? "The numbers alone prove no cell safe."
      : "No cell is sure to be safe.";
  }
  const count = ngettext("{count} cell is safe.", "{count} cells are safe.", safe.length);
  const wrong = safe.filter((cell) => faces[cell] === FLAG).length;
  return wrong ? `${count} ${ngettext("{count} flag is wrong.", "{count} flags are wrong.", wrong)}` : count;
}

/** What the advice takes for granted about the mines. @param {Draft} draft */
export function premise({ mines, cut, minesFrom }) {
  if (cut.length)
    return "The board may go on past a jagged side, so there are proofs but no odds. Edit sets those sides.";
  if (mines === null)
    return "Without the number of mines, this is what the numbers alone prove. Give it to see odds too.";
  if (minesFrom === "counter") return `The picture's counter and its flags add up to ${mines}.`;
  return minesFrom === "size"
    ? `A whole board of this size usually has ${mines}. Change it if yours does not. If this is only a part, mark the cut sides under Edit.`
    : "";
}

/** @param {string} place @param {number | undefined} percent @param {boolean} isExact */
export function undecided(place, percent, isExact) {
  if (percent === undefined)
    return isExact
      ? `${place} may go either way: the numbers do not settle it.`
      : `${place} is too hard to settle.`;
  return isExact
    ? `${place} may go either way: its chance of a mine is ${percent}%.`
    : `${place} may go either way: its chance of a mine is about ${percent}%.`;
}

/** The headline when no layout fits, and what to try. @param {Draft} draft @param {boolean} isCountWrong */
export function objection({ reading }, isCountWrong) {
  if (isCountWrong)
    return ["That many mines cannot be right.", "Check the number of mines, or leave it empty."];
  return reading
    ? [
        "This reading breaks the rules.",
        "Compare the cells there with the picture, and correct any that differ. If the picture shows only a part of the board, mark the sides that are cut off.",
      ]
    : [
        "This position breaks the rules.",
        "Correct the cells there. If this is only a part of a board, mark the sides that are cut off.",
      ];
}
