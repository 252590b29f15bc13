// What the status line and the result card say at a club: where a win stands, or why it is unranked.

import { ordinal, whole } from "../../history/parts.js";
import { say } from "../../lib/words.js";
import { Latest } from "../../transport/latest.js";
import { account, ensureName } from "../account.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Status } from "../../game/status.js" */
/** @import { Placing, RankVerdict } from "../../transport/protocol.js" */

/** Each has a full wording, and one that fits a phone's line. */
const UNRANKED = {
  level: ["The club ranks only the standard levels.", "Unranked: a custom size."],
  imported: ["Unranked: it was not played at this club.", "Unranked: not played here."],
  known: ["Unranked: a known board.", "Unranked: a known board."],
  assisted: ["Unranked: you had help.", "Unranked: you had help."],
  training: ["Unranked: a training board.", "Unranked: training."],
  paused: ["Unranked at the club: it was paused.", "Unranked: it was paused."],
  low_bbbv: ["Unranked at the club: too easy a board (3BV under {least}).", "Unranked: 3BV under {least}."],
  late: ["Unranked: this board's day is over.", "Unranked: its day is over."],
  not_first: ["Unranked: only your first try counts.", "Unranked: not the first try."],
  struck: ["Whoever runs the club took it off the rankings.", "Taken off the rankings."],
};
const PLACED = {
  all: ["You are {place} of {total} at the club!", "{place} at the club!"],
  week: ["You are {place} of {total} at the club this week!", "{place} this week!"],
  today: ["You are {place} of {total} at the club today!", "{place} today!"],
  daily: ["You are {place} of {total} on this board!", "{place} on this board!"],
};
const STILL_PLACED = {
  all: ["Your best is still {place} of {total} at the club.", "Still {place} at the club."],
  week: ["Your best this week is still {place} of {total}.", "Still {place} this week."],
  today: ["Your best today is still {place} of {total}.", "Still {place} today."],
  daily: PLACED.daily,
};
const NAMELESS = {
  all: ["Add your name to be {place} at the club.", "Add a name: be {place}!"],
  week: ["Add your name to be {place} this week.", "Add a name: be {place}!"],
  today: ["Add your name to be {place} today.", "Add a name: be {place}!"],
  daily: ["Add your name to be {place} on this board.", "Add a name: be {place}!"],
};

export class RankLine {
  #game;
  #requests;
  /** @type {RankVerdict | null} */
  #verdict = null;
  #isAsking = false;
  /** @type {boolean | null} Whether this game on a daily board can no longer be ranked, once that is known. */
  #isPractice = null;

  /** @param {Game} game */
  constructor(game) {
    const { session } = game;
    this.#game = game;
    this.#requests = new Latest(game.link);
    session.shown.listen(() => this.#look());
    session.moved.listen(() => session.isOver && this.#look());
    account.changed.listen(() => this.#verdict?.placing?.needs_name && account.name !== null && this.#look());
    this.#look();
  }

  /** @param {Status} status What the line would say on any other host. @returns {Status} */
  amend(status) {
    const { session } = this.#game;
    const { state } = session;
    if (session.room || session.isOver || session.keptGame) return status;
    if (this.#isTodays && state === "ready") {
      const text = this.#isPractice
        ? "Practice, unranked: start at the dot."
        : "Start at the dot. Your first try counts.";
      return { text };
    }
    if (this.#isPractice) return { ...status, text: "Practice: only the day's first try is ranked." };
    if (session.hasPaused && this.#couldRank)
      return { ...status, text: "Unranked at the club: it was paused." };
    return status;
  }

  get #isTodays() {
    const { daily, isLate, isFork } = this.#game.session;
    return daily !== null && !isLate && !isFork;
  }

  get #couldRank() {
    const { level, levels, isFork, isChallenge, isLate, rules } = this.#game.session;
    const isStandard = level.name !== "tutorial" && levels.some(({ name }) => name === level.name);
    return isStandard && !(isFork || isChallenge || isLate || rules?.bbbv_range);
  }

  async #look() {
    const { session, postgame } = this.#game;
    const { id, state } = session;
    this.#requests.cancel();
    this.#verdict = this.#isPractice = null;
    this.#isAsking = false;
    if (session.room || session.level.name === "tutorial") return;
    if (state === "won") {
      this.#isAsking = true;
      const answer = await this.#requests.ask("ranks.get_verdict", { game: id });
      if (!answer) return;
      this.#isAsking = false;
      this.#verdict = answer.type === "rank_verdict" ? answer : null;
    } else if (state !== "lost" && this.#isTodays) {
      const answer = await this.#requests.ask("ranks.get_tries", {});
      // A game that has begun is one of the tries.
      const allowed = session.state === "ready" ? 0 : 1;
      if (answer?.type === "tries") this.#isPractice = answer.count > allowed || answer.day !== session.daily;
    }
    postgame.changed.emit();
  }

  /** For the result card. It is null while the answer is on its way. */
  result() {
    if (this.#isAsking) return null;
    const verdict = this.#verdict;
    return {
      line: verdict && this.#sentences(verdict),
      isUnranked: Boolean(verdict?.unranked),
      action: verdict?.placing && this.#action(verdict.placing),
    };
  }

  /** @param {Placing} placing @returns {import("../../result/card.js").Action} */
  #action({ level, rules, period, day, needs_name }) {
    const table = { level, rules, period, day };
    if (needs_name) return ["Add name", () => ensureName("Other players will see it next to your time.")];
    return ["Rankings", () => this.#game.desktop.open("club", { page: "rankings", table })];
  }

  /** The full wording and the short one. @param {RankVerdict} verdict */
  #sentences({ unranked, least_bbbv, placing }) {
    const values = { least: least_bbbv };
    if (unranked) return UNRANKED[unranked].map((each) => say(each, values));
    if (!placing) return null;
    const period = placing.day ? "daily" : placing.period;
    const pair = placing.needs_name
      ? NAMELESS[period]
      : placing.is_best
        ? PLACED[period]
        : STILL_PLACED[period];
    return pair.map((each) =>
      say(each, { ...values, place: ordinal(placing.rank), total: whole(placing.total) }),
    );
  }
}
