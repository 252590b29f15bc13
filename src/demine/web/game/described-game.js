// A game as Python last described it.

import { Clock } from "./clock.js";

/** @import { Level } from "../catalog.js" */
/** @import { Options, Outcome, Snapshot, Status, Update } from "../transport/protocol.js" */

export class DescribedGame {
  /** @type {"ready" | "playing" | "won" | "lost"} */
  state = "ready";
  /** The player has made a move, and the game is not over. Only then does the clock run. */
  isUnderway = false;
  /** @type {string[]} A character per cell, in reading order. */
  faces = [];
  minesLeft = 0;
  /** @type {number | null} */
  bestMs = null;
  /** @type {Outcome | null} */
  outcome = null;
  /** @type {Options | null} What is in force in this game. */
  rules = null;
  /** @type {string | null} The date, if this is a daily board. */
  daily = null;
  /** The daily board was begun after its date. */
  isLate = false;
  /** It was retried or taken back, so its mines are known. */
  isFork = false;
  /** It answers a challenge. */
  isChallenge = false;
  /** @type {string | null} At a club, the code of the room whose race it is. */
  room = null;
  /** It has been paused at some time. */
  hasPaused = false;
  /** @type {number | null} The safe first click of a board that is played again. */
  startCell = null;
  /** @type {Status["clicks"]} */
  clicks = { left: 0, right: 0, chord: 0, clicks_per_second: null };
  clock = new Clock();

  /** @param {string} id @param {Level} level */
  constructor(id, level) {
    this.id = id;
    this.level = level;
  }

  get isOver() {
    return this.state === "won" || this.state === "lost";
  }

  /** Stands in until Python answers. @protected @param {Level} level */
  takeBlank(level) {
    this.level = level;
    this.faces = Array(level.width * level.height).fill(".");
    this.minesLeft = level.mines;
  }

  /** @protected @param {Snapshot} snapshot */
  takeSnapshot({
    status,
    level,
    faces,
    rules,
    daily,
    is_late,
    is_fork,
    is_challenge,
    has_paused,
    start,
    best_ms,
    room,
  }) {
    this.id = status.game;
    this.level = level;
    this.faces = [...faces];
    this.rules = rules;
    this.daily = daily;
    this.isLate = is_late;
    this.isFork = is_fork;
    this.isChallenge = is_challenge;
    this.room = room ?? null;
    this.hasPaused = has_paused;
    this.startCell = start && start[0] * level.width + start[1];
    this.bestMs = best_ms;
    this.#takeStatus(status);
  }

  /** @protected @param {Update} update @returns {number[]} The cells that changed. */
  takeUpdate({ status, runs }) {
    const cells = [];
    for (const [first, faces] of runs) {
      for (let step = 0; step < faces.length; step++) {
        cells.push(first + step);
        this.faces[first + step] = faces[step];
      }
    }
    this.#takeStatus(status);
    return cells;
  }

  /** @param {Status} status */
  #takeStatus({ state, is_underway, mines_left, outcome, time_ms, clicks }) {
    this.clicks = clicks;
    this.state = state;
    this.isUnderway = is_underway;
    this.minesLeft = mines_left;
    this.outcome = outcome;
    if (!outcome) return;
    this.bestMs = outcome.best_ms;
    this.clock.stop(time_ms);
  }
}
