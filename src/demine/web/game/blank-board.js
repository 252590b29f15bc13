// The board of a new game, where the page can draw it before Python answers.

/** @import { Level } from "../catalog.js" */
/** @import { Wish } from "./session.js" */

const CUSTOM_LEVEL = /^(\d+)x(\d+)\/(\d+)$/;
const BOARD_WITHOUT_START = /^(\d+)x(\d+)\w*:[um]/;

/**
 * Null if the game may begin with cells open: the player must see them before clicking.
 * @param {Wish} fragment @param {{levels: Level[], max_side: number}} catalog
 * @returns {Level | null} With NaN mines for a board ID, which only Python reads.
 */
export function blankBoard({ level = "", board }, { levels, max_side }) {
  const named = levels.find(({ name }) => name === level.toLowerCase());
  if (named) return named.head_start ? null : named;
  const [, width, height, mines] = (
    CUSTOM_LEVEL.exec(level) ??
    BOARD_WITHOUT_START.exec(board ?? "") ??
    []
  ).map(Number);
  if (![width, height].every((side) => side >= 1 && side <= max_side)) return null;
  return { name: level || `${width}x${height}`, width, height, mines: mines ?? Number.NaN };
}
