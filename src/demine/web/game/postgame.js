// What the status bar and the result card tell beyond the session: the losing move, the daily streak, and a challenge's race.

import catalog from "../catalog.js";
import { display } from "../lib/display.js";
import { styleSheet } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";
import { Latest } from "../transport/latest.js";

/** @import { Context } from "../programs/programs.js" */
/** @import { Field } from "../board/field.js" */
/** @import { MoveExplained } from "../transport/protocol.js" */

/** The player's own calendar date. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The date of today's board. A club's day is the same for everyone, so it goes by UTC. */
export function boardDay() {
  return catalog.host === "club" ? new Date().toISOString().slice(0, 10) : today();
}

/** Offers the game that has just ended. @param {Context} context */
export async function share(context) {
  const { id, daily } = context.session;
  (await import("../challenge/share.js")).showShareDialog(context, { game: id, isDaily: daily !== null });
}

export class Postgame {
  /** @type {MoveExplained | null} The coach's judgement of the losing move. */
  verdict = null;
  /** @type {number | null} */
  streak = null;
  /** @type {import("../challenge/race.js").Race | null} Loaded for the first challenge. */
  race = null;
  /** @type {{status(): import("./status.js").Status | null, standing(): string} | null} For a player in a room. */
  club = null;
  /** @type {import("../club/ranks/rank-line.js").RankLine | null} At a club. */
  ranks = null;
  /** The verdict or the streak is still to come. */
  isAsking = false;
  /** Once it has loaded, the card announces results. */
  hasCard = false;
  changed = new Signal();

  /** @param {Context} context @param {Field} field */
  constructor(context, field) {
    const { session, link } = context;
    const requests = new Latest(link);
    let wasTurned = false;
    const look = async () => {
      wasTurned = field.board.shape.isTurned;
      requests.cancel();
      this.verdict = this.streak = null;
      this.isAsking = true;
      if (session.state === "lost" && !session.outcome?.secret) {
        const answer = await requests.ask("coach.explain_move", {
          game: session.id,
          turned: field.board.shape.isTurned,
        });
        if (!answer) return;
        this.verdict = answer.type === "move_explained" ? answer : null;
      } else if (session.daily && !session.isFork && !session.isLate) {
        const answer = await requests.ask("history.get_daily_streak", { today: boardDay() });
        if (!answer) return;
        this.streak = answer.type === "streak" ? answer.streak : null;
      }
      this.isAsking = false;
      this.changed.emit();
    };
    session.shown.listen(look);
    session.moved.listen(() => session.isOver && look());
    // The verdict names its cell as it lies on the screen.
    display.changed.listen(() => wasTurned !== field.board.shape.isTurned && look());
    look();
    this.#loadRace(context);
  }

  /** @param {Context} context */
  async #loadRace(context) {
    while (!context.session.isChallenge) await context.session.shown.next();
    const [{ Race }] = await Promise.all([
      import("../challenge/race.js"),
      styleSheet("challenge/challenge.css").loaded,
    ]);
    this.race = new Race(context);
    this.changed.emit();
  }
}
