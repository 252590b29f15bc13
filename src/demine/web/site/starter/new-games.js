// The games that the starter can begin or take up. For any other, these give null, and the player waits for Python.

import catalog from "../../catalog.js";
import { readBoardId } from "./board-id.js";
import { Game, movesOf } from "./game.js";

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

/**
 * Under the rules in force, as rules/levels.py finds them. Unless it `knows` those, it can only be flagged.
 * @param {string} id @param {string} name @param {Options} chosen
 */
export function atLevel(id, name, chosen) {
  const [width, height, mines] = /^(\d+)x(\d+)\/(\d+)$/.exec(name)?.slice(1).map(Number) ?? [];
  const level =
    catalog.levels.find((each) => each.name === name.toLowerCase()) ?? sized(width, height, mines);
  if (!level || level.head_start || chosen.competition) return null;
  const flags_win = chosen.flags_win || Boolean(level.flags_win);
  const options = { ...chosen, flags_win, strict: chosen.strict && chosen.no_guess };
  /** @type {Partial<Options>} */
  const dealing =
    level.no_guess || chosen.no_guess
      ? { no_guess: true, first_click: "opening", mercy: false }
      : { difficulty: "any" };
  return begin(id, level, { ...options, ...dealing }, "played");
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
  return laid(begin(id, named ?? custom, options, "shared"), layout, true);
}

/** The same mines from the start. @param {string} id @param {Game | null} old @param {Options} chosen */
export function again(id, old, { question_marks }) {
  if (!old?.layout || old.record.challenge) return null;
  const { level, options, origin, daily, given_start } = old.record;
  const game = begin(id, level, { ...options, question_marks }, origin);
  const forked_from = movesOf(old.record).length > 0 ? old.record.id : old.record.forked_from;
  Object.assign(game.record, { forked_from, daily });
  // A no-guess board keeps its promise only from the cell that it was dealt for.
  return laid(game, old.layout, given_start || options.no_guess);
}

/** @param {Game} game @param {import("./board-id.js").Layout} layout @param {boolean} opensStart */
function laid(game, layout, opensStart) {
  game.lay(layout);
  if (!opensStart || layout.start === null) return game;
  game.record.given_start = true;
  game.add([0, "open", Math.floor(layout.start / layout.width), layout.start % layout.width]);
  return game;
}

/** @param {GameRecord & {version?: number}} stored @param {Options} chosen */
export async function resumed(stored, chosen) {
  const record = { ...stored, options: { ...DEFAULT_OPTIONS, ...stored.options } };
  const { level, options, events, version = 0 } = record;
  const isDealt = events.some(([, kind]) => kind === "deal");
  const isKnown = (!isDealt || knowsOnceDealt(options)) && !level.head_start && record.origin !== "imported";
  if (!isKnown || version > RECORD_VERSION || events.length > MOST_EVENTS) return null;
  const game = await Game.replay(record);
  if (game.board.isOver || game.isAbandoned) return game;
  // Python brings a game in line with options that have changed since.
  if (game.board.mines) return game.board.rules.question_marks === chosen.question_marks ? game : null;
  const isDue = JSON.stringify(atLevel(record.id, level.name, chosen)?.record.options);
  return game.board.state === "ready" && isDue === JSON.stringify(options) ? game : null;
}

/** Once its mines are laid, a no-guess board plays like any other. @param {Options} options */
export function knowsOnceDealt(options) {
  return knows({ ...options, no_guess: false });
}

/** @param {Options} options */
export function knows(options) {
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
