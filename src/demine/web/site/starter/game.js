// One game of the starter's: its record, as app/records/record_json.py writes one, and what the page is told of it.

import { Board, deal } from "./board.js";
import { readBoardId, writeBoardId } from "./board-id.js";

/** @import { Level } from "../../catalog.js" */
/** @import { Options, Outcome, Snapshot, Status, Update } from "../../transport/protocol.js" */
/** @typedef {[timeMs: number, kind: string, ...rest: any[]]} GameEvent */
/**
 * @typedef {object} GameRecord
 * @property {string} id
 * @property {Level} level
 * @property {Options} options
 * @property {number} started_at
 * @property {string} origin
 * @property {string | null} forked_from
 * @property {boolean} given_start
 * @property {string | null} daily
 * @property {GameEvent[]} events
 * @property {number} [inherited_moves]
 * @property {string} [challenge]
 */
/** @typedef {{id: string, time_ms: number}} Win */

const ACTIONS = ["open", "flag", "chord"];
const OTHER_EVENTS = ["pause", "help", "question_marks", "abandon"];

/** @param {GameRecord} record */
export function movesOf({ events }) {
  return events.filter(([, kind]) => ACTIONS.includes(kind));
}

export class Game {
  /** @type {unknown[]} The pointer's path, as far as Python has not stored it. */
  pointer = [];
  /** @type {import("./board-id.js").Layout | null} */
  layout = null;

  /** @param {GameRecord} record With no events. */
  constructor(record) {
    this.record = record;
    this.board = new Board(record.level, record.options);
  }

  /** Fails on a record that is damaged. @param {GameRecord} record */
  static async replay(record) {
    const game = new Game({ ...record, events: [] });
    for (const event of record.events) {
      const layout = event[1] === "deal" ? await readBoardId(event[2]) : null;
      if (layout?.mines.size === record.level.mines) game.lay(layout, event[0]);
      else if (game.#canHappen(event)) game.add(event);
      else throw new Error(`The starter cannot replay ${event}.`);
    }
    return game;
  }

  get timeMs() {
    return this.record.events.at(-1)?.[0] ?? 0;
  }

  get isUnderway() {
    const { inherited_moves, given_start } = this.record;
    const madeForPlayer = inherited_moves || Number(given_start);
    return this.board.state === "playing" && movesOf(this.record).length > madeForPlayer;
  }

  get isAbandoned() {
    return this.record.events.at(-1)?.[1] === "abandon";
  }

  /** The key under which its best times are kept, as app/records/rule_sets.py makes it. */
  get category() {
    const { level, options } = this.record;
    const words = [
      options.no_guess ? "no-guess" : options.first_click,
      options.difficulty !== "any" && options.difficulty,
      options.flags_win && "flags-win",
    ];
    return [`${level.width}x${level.height}/${level.mines}`, ...words.filter(Boolean)].join(" ");
  }

  /** @returns {Outcome["unranked"]} */
  get unranked() {
    if (this.#has("help")) return "assisted";
    return this.record.origin !== "played" || this.record.forked_from ? "known" : null;
  }

  /** @param {import("./board-id.js").Layout} layout */
  lay(layout, timeMs = 0) {
    this.board.mines = layout.mines;
    this.layout = layout;
    this.record.events.push([timeMs, "deal", writeBoardId(layout)]);
  }

  /** @param {GameEvent} event */
  add(event) {
    const [, kind, first, second] = event;
    if (ACTIONS.includes(kind)) this.board.play(kind, first * this.record.level.width + second);
    else if (kind === "question_marks") this.board.rules = { ...this.record.options, question_marks: first };
    this.record.events.push(event);
  }

  /**
   * @param {{intent: string, row: number, col: number, time_ms: number}} move @param {() => number} random32
   * @returns {Update["runs"]} The faces that changed.
   */
  move({ intent, row, col, time_ms }, random32) {
    const { board, record } = this;
    const [cell, before] = [row * record.level.width + col, board.faces.slice()];
    const action = intent !== "sweep" ? intent : board.isOpen(cell) ? "chord" : "open";
    if (this.dealsAt({ intent, row, col })) {
      const mines = deal(record.level, cell, record.options.first_click, random32);
      this.lay({ ...record.level, mines, start: cell });
    }
    if (board.state === "ready") record.started_at = Date.now();
    this.add([this.#gameTime(time_ms), action, row, col]);
    return board.faces.flatMap((face, each) => (face === before[each] ? [] : [[each, face]]));
  }

  /** Whether this move is the first opening. @param {Record<string, any>} move */
  dealsAt({ intent, row, col }) {
    const opens = intent === "open" || intent === "sweep";
    return opens && !this.layout && this.board.canOpen(row * this.record.level.width + col);
  }

  /** @param {number} reportedMs @returns Whether that is news. */
  pause(reportedMs) {
    const event = /** @type {GameEvent} */ ([this.#gameTime(reportedMs), "pause"]);
    const isNews = this.isUnderway && `${event}` !== `${this.record.events.at(-1)}`;
    if (isNews) this.add(event);
    return isNews;
  }

  /** @param {number} reportedMs */
  abandon(reportedMs) {
    this.add([this.#gameTime(reportedMs), "abandon"]);
  }

  /** @param {Win[]} best The fastest of its category, in order. @returns {Snapshot} */
  snapshot(best) {
    const { level, options, daily, origin, forked_from, challenge } = this.record;
    const { name, width, height, mines } = level;
    const start = this.board.state === "ready" ? (this.layout?.start ?? null) : null;
    return {
      type: "snapshot",
      status: this.status(best),
      level: { name, width, height, mines },
      daily,
      is_late: origin === "late",
      is_fork: forked_from !== null,
      is_challenge: Boolean(challenge),
      has_paused: this.#has("pause"),
      start: start === null ? null : [Math.floor(start / width), start % width],
      faces: this.board.faces.join(""),
      rules: { ...options, ...this.board.rules },
      best_ms: best[0]?.time_ms ?? null,
      has_waiting_move: false,
      kept: null,
      room: null,
    };
  }

  /** @param {Win[]} best @returns {Status} */
  status(best) {
    const { board, record, timeMs } = this;
    const moves = movesOf(record).slice(Number(record.given_start));
    const [left, right, chord] = ACTIONS.map((action) => moves.filter(([, kind]) => kind === action).length);
    const is_record = best[0]?.id === record.id;
    const outcome = {
      is_record,
      beaten_ms: is_record ? (best[1]?.time_ms ?? null) : null,
      best_ms: best[0]?.time_ms ?? null,
      unranked: this.unranked,
      by_flags: board.state === "won" && board.safeLeft > 0,
      secret: null,
    };
    return {
      game: record.id,
      state: board.state,
      mines_left: record.level.mines - board.flags,
      time_ms: timeMs,
      is_underway: this.isUnderway,
      clicks: { left, right, chord, clicks_per_second: timeMs ? moves.length / (timeMs / 1000) : null },
      outcome: board.isOver ? outcome : null,
    };
  }

  /** @param {GameEvent} event */
  #canHappen([timeMs, kind, row, col]) {
    const { width, height } = this.record.level;
    const isOnBoard = row >= 0 && row < height && col >= 0 && col < width;
    return Number.isInteger(timeMs) && (ACTIONS.includes(kind) ? isOnBoard : OTHER_EVENTS.includes(kind));
  }

  /** The page's time counts only once the game is underway, and never decreases. @param {number} reportedMs */
  #gameTime(reportedMs) {
    return Math.max(this.isUnderway ? reportedMs : 0, this.timeMs);
  }

  /** @param {string} kind */
  #has(kind) {
    return this.record.events.some((event) => event[1] === kind);
  }
}
