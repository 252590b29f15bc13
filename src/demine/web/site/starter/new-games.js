// The games that the starter can begin or take up. For any other, these give null, and the player waits for Python.

import catalog from "../../catalog.js";
import { readBoardId } from "./board-id.js";
import { Game } from "./game.js";

/** @import { Level } from "../../catalog.js" */
/** @import { Options } from "../../transport/protocol.js" */
/** @import { GameRecord } from "./game.js" */

export const DEFAULT_OPTIONS = /** @type {Options} */ (
  Object.fromEntries(Object.entries(catalog.options).map(([name, option]) => [name, option.default]))
);
/** Any other option that is on needs Python, so a new one is safe without a change here. */
const KNOWN_OPTIONS = ["first_click", "difficulty", "flags_win", "question_marks", "no_flags"];
const RECORD_VERSION = 2;
/** The whole record is saved at each move. */
const MOST_EVENTS = 5000;

/** @param {string} id @param {string} name @param {Options} chosen */
export function atLevel(id, name, chosen) {
  const [width, height, mines] = /^(\d+)x(\d+)\/(\d+)$/.exec(name)?.slice(1).map(Number) ?? [];
  const level =
    catalog.levels.find((each) => each.name === name.toLowerCase()) ?? sized(width, height, mines);
  if (!level || level.no_guess || level.head_start || !knows(chosen)) return null;
  const flags_win = chosen.flags_win || Boolean(level.flags_win);
  return begin(id, level, { ...chosen, flags_win, difficulty: "any" }, "played");
}

/** @param {string} id @param {string} boardId @param {Options} chosen */
export async function onBoard(id, boardId, chosen) {
  const layout = await readBoardId(boardId);
  const custom = layout && sized(layout.width, layout.height, layout.mines.size);
  if (!custom || chosen.competition || layout.mines.has(layout.start ?? -1)) return null;
  const inPlay = Object.entries(chosen).filter(([name]) => /play|at_once/.test(catalog.options[name].stage));
  const options = { ...DEFAULT_OPTIONS, ...Object.fromEntries(inPlay) };
  if (!knows(options)) return null;
  const named = catalog.levels.find(
    ({ width, height, mines, flags_win, no_guess }) =>
      `${width}x${height}/${mines}` === custom.name && !flags_win && !no_guess,
  );
  const game = begin(id, named ?? custom, options, "shared");
  game.lay(layout);
  if (layout.start === null) return game;
  game.record.given_start = true;
  game.add([0, "open", Math.floor(layout.start / layout.width), layout.start % layout.width]);
  return game;
}

/** @param {GameRecord & {version?: number}} stored @param {Options} chosen */
export async function resumed(stored, chosen) {
  const record = { ...stored, options: { ...DEFAULT_OPTIONS, ...stored.options } };
  const { level, options, events, version = 0 } = record;
  // Once its mines are laid, a no-guess board plays like any other.
  const isKnown = knows({ ...options, no_guess: false }) && !level.head_start && record.origin !== "imported";
  if (!isKnown || version > RECORD_VERSION || events.length > MOST_EVENTS) return null;
  const game = await Game.replay(record);
  if (game.board.isOver || game.isAbandoned) return game;
  // Python brings a game in line with options that have changed since.
  if (game.board.mines) return game.board.rules.question_marks === chosen.question_marks ? game : null;
  const isDue = JSON.stringify(atLevel(record.id, level.name, chosen)?.record.options);
  return game.board.state === "ready" && isDue === JSON.stringify(options) ? game : null;
}

/** @param {Options} options */
function knows(options) {
  return Object.entries(options).every(([name, value]) => !value || KNOWN_OPTIONS.includes(name));
}

/** @param {number} width @param {number} height @param {number} mines @returns {Level | null} */
function sized(width, height, mines) {
  const fits = [width, height].every((side) => side >= 1 && side <= catalog.max_side);
  return fits && mines < width * height
    ? { name: `${width}x${height}/${mines}`, width, height, mines }
    : null;
}

/** @param {string} id @param {Level} level @param {Options} options @param {string} origin */
function begin(id, level, options, origin) {
  const unused = { version: RECORD_VERSION, forked_from: null, daily: null, player: null, program: null };
  return new Game({
    ...unused,
    id,
    level,
    options,
    origin,
    started_at: Date.now(),
    given_start: false,
    events: [],
  });
}
