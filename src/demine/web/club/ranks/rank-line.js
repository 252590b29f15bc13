// What the game's status line says at a club: where a win stands, or why it is unranked.

import { resultText } from "../../game/status.js";
import { ordinal, whole } from "../../history/parts.js";
import { announce } from "../../lib/announce.js";
import { seconds } from "../../lib/words.js";
import { Latest } from "../../transport/latest.js";
import { account, ensureName } from "../account.js";
import { say } from "./parts.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Status } from "../../game/status.js" */
/** @import { Placing, RankVerdict } from "../../transport/protocol.js" */

/** Each has a full wording, and one with the time that fits a phone's line. */
const UNRANKED = {
  level: ["The club ranks only the standard levels.", "{time}. Unranked: a custom size."],
  imported: ["Unranked: it was not played at this club.", "{time}. Unranked: not played here."],
  known: ["Unranked: a known board.", "{time}. Unranked: a known board."],
  assisted: ["Unranked: you had help.", "{time}. Unranked: you had help."],
  training: ["Unranked: a training board.", "{time}. Unranked: training."],
  paused: ["Unranked at the club: it was paused.", "{time}. Unranked: it was paused."],
  low_bbbv: [
    "Unranked at the club: too easy a board (3BV under {least}).",
    "{time}. Unranked: 3BV under {least}.",
  ],
  late: ["Unranked: this board's day is over.", "{time}. Unranked: its day is over."],
  not_first: ["Unranked: only your first try counts.", "{time}. Unranked: not the first try."],
  struck: ["Whoever runs the club took it off the rankings.", "{time}. Taken off the rankings."],
};
const PLACED = {
  all: ["You are {place} of {total} at the club!", "{time}: {place} at the club!"],
  week: ["You are {place} of {total} at the club this week!", "{time}: {place} this week!"],
  today: ["You are {place} of {total} at the club today!", "{time}: {place} today!"],
  daily: ["You are {place} of {total} on this board!", "{time}: {place} on this board!"],
};
const STILL_PLACED = {
  all: ["Your best is still {place} of {total} at the club.", "{time}. Still {place} at the club."],
  week: ["Your best this week is still {place} of {total}.", "{time}. Still {place} this week."],
  today: ["Your best today is still {place} of {total}.", "{time}. Still {place} today."],
  daily: PLACED.daily,
};
const NAMELESS = {
  all: ["Add your name to be {place} at the club.", "{time}. Add a name: be {place}!"],
  week: ["Add your name to be {place} this week.", "{time}. Add a name: be {place}!"],
  today: ["Add your name to be {place} today.", "{time}. Add a name: be {place}!"],
  daily: ["Add your name to be {place} on this board.", "{time}. Add a name: be {place}!"],
};

export class RankLine {
  #game;
  #requests;
  /** @type {RankVerdict | null} */
  #verdict = null;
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
    const { session, desktop } = this.#game;
    const { state, outcome, daily } = session;
    if (session.room) return status;
    if (state === "won") return this.#won(status);
    if (outcome?.secret) {
      const links = {
        "Try again": () => session.start({ retry: true }),
        Rankings: () => desktop.open("club", { page: "rankings", table: { level: "daily", day: daily } }),
      };
      const text = say("Boom! {reason}", { reason: outcome.secret });
      return { text, tone: "lost", links, wordings: [text, "Boom! The mines stay secret today."] };
    }
    if (state === "lost" || session.keptGame) return status;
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
    const { id, state, outcome } = session;
    this.#requests.cancel();
    this.#verdict = this.#isPractice = null;
    if (session.room || session.level.name === "tutorial") return;
    if (state === "won") {
      const answer = await this.#requests.ask("ranks.get_verdict", { game: id });
      if (answer?.type !== "rank_verdict") return;
      this.#verdict = answer;
      announce(`${resultText(session)} ${this.#sentences(answer)?.[0] ?? ""}`);
    } else if (state === "lost") {
      if (outcome?.secret) announce(`${resultText(session)} ${outcome.secret}`);
    } else if (this.#isTodays) {
      const answer = await this.#requests.ask("ranks.get_tries", {});
      // A game that has begun is one of the tries.
      const allowed = session.state === "ready" ? 0 : 1;
      if (answer?.type === "tries") this.#isPractice = answer.count > allowed || answer.day !== session.daily;
    }
    postgame.changed.emit();
  }

  /** @param {Status} status @returns {Status} */
  #won(status) {
    const { session } = this.#game;
    const { Review, ...others } = status.links ?? {};
    const links = session.outcome?.secret ? others : (status.links ?? {});
    const sentences = this.#verdict && this.#sentences(this.#verdict);
    if (!sentences) return { ...status, links };
    const [sentence, short] = sentences;
    const won = say("You won in {time}!", { time: seconds(session.clock.read()) });
    // The usual line of an unranked game gives a reason too.
    const leads =
      session.outcome?.unranked && !session.daily ? [won] : [status.text, resultText(session), won];
    const wordings = [...leads.map((lead) => `${lead} ${sentence}`), short];
    const placing = this.#verdict?.placing;
    // The first link, to the player's own figures, makes room.
    const rest = Object.fromEntries(Object.entries(links).slice(session.outcome?.secret ? 0 : 1));
    return {
      ...status,
      text: wordings[0],
      wordings,
      links: placing ? { ...this.#link(placing), ...rest } : links,
    };
  }

  /** @param {Placing} placing @returns {Status["links"]} */
  #link({ level, rules, period, day, needs_name }) {
    const table = { level, rules, period, day };
    if (needs_name) return { "Add name": () => ensureName("Other players will see it next to your time.") };
    return { Rankings: () => this.#game.desktop.open("club", { page: "rankings", table }) };
  }

  /** The full wording and the short one. @param {RankVerdict} verdict */
  #sentences({ unranked, least_bbbv, placing }) {
    const values = { time: seconds(this.#game.session.clock.read()), least: least_bbbv };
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
