// What Python has to add to a result. It is asked for after the result has shown, so no click waits.

import { Signal } from "../lib/signal.js";
import { Latest } from "../transport/latest.js";

/** @import { Context } from "../programs/programs.js" */
/** @import { Review, WinResult } from "../transport/protocol.js" */

/** A player who restarts at once has no use for a review, and must not wait behind one. */
const REST_MS = 500;
/** A larger game would keep the worker from the next deal. */
const MOST_CELLS = 2500;

export class Findings {
  /** @type {WinResult | null | undefined} Undefined until it is known. */
  standing;
  /** @type {Review | null | undefined} Undefined while one is to come. */
  review;
  changed = new Signal();

  #context;
  #requests;
  #turn = 0;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#requests = new Latest(context.link);
  }

  forget() {
    this.#turn++;
    this.#requests.cancel();
    this.standing = this.review = undefined;
  }

  async look() {
    const { session, link } = this.#context;
    const { id, outcome, faces } = session;
    this.forget();
    const turn = this.#turn;
    if (outcome?.secret || faces.length > MOST_CELLS) this.review = null;
    const rest = new Promise((resolve) => setTimeout(resolve, REST_MS));
    // Asked after a loss too: on the site its answer means that Python has started.
    const answer = await this.#requests.ask("history.get_result", { game: id });
    if (turn !== this.#turn) return;
    this.standing = answer?.type === "result" ? answer.result : null;
    this.changed.emit();
    await rest;
    if (turn !== this.#turn || this.review === null) return;
    // It is never cancelled, since that would end the worker that the next deal needs.
    const review = await link.ask("coach.get_review", { game: id });
    if (turn !== this.#turn) return;
    this.review = review.type === "review" ? review : null;
    this.changed.emit();
  }
}
