// Lets Python handle an event inside one IndexedDB transaction, or without one if storage fails.

import { transact } from "./database.js";

/** @import { ReviewsNeed, Transaction } from "./database.js" */
/** @typedef {{type: string, text?: string, job?: number}} Effect */
/** @typedef {{effects: Effect[], held: string | null, is_postponed?: true}} Outcome */
/**
 * @typedef {object} Host demine.hosts.site.host.Host
 * @property {(event: string) => string} handle
 * @property {(summaries: string) => string} load
 * @property {(fetched: string) => void} supply
 * @property {(fetched: string) => void} supply_reviews
 * @property {() => void} drop_fetched
 * @property {() => void} do_without_summaries
 * @property {(job: number) => boolean} job_uses_store
 * @property {() => boolean} has_all_rows
 * @property {() => boolean} preload
 * @property {() => string} unsaved
 * @property {() => void} mark_saved
 */

/** After a failed write, the next waits this many times as long as it took, so that retries do not slow play. */
const BACKOFF_FACTOR = 10;
const BACKOFF_FROM_MS = 50;

export class Dispatcher {
  #host;
  #report;
  /** @type {number | null} */
  #seenRevision = null;
  #nextWriteAt = 0;

  /**
   * @param {Host} host
   * @param {(error: string | null) => void} report Hears of each save: null, or the name of its error.
   */
  constructor(host, report) {
    this.#host = host;
    this.#report = report;
  }

  /**
   * Settles once the event's changes are stored, or cannot be.
   * @param {{type: string, [field: string]: unknown}} event @returns {Promise<Outcome>}
   */
  async handle(event) {
    const text = JSON.stringify(event);
    // A long reply that is only passed on to the page must not lock the database for other tabs.
    const skipsStore = event.type === "job_replied" && !this.#host.job_uses_store(Number(event.job));
    for (;;) {
      const outcome = await (skipsStore ? this.#run(text, null) : this.#runInTransaction(text));
      if (outcome) return outcome;
    }
  }

  /** Whether every summary is loaded. */
  get hasAllRows() {
    return this.#host.has_all_rows();
  }

  /** Imports a little more of Python's code. False once it is all in. */
  preload() {
    return this.#host.preload();
  }

  /** Loads a few more summaries, and tells whether to go on: not when all are in, nor when storage fails. */
  async loadSlice() {
    if (this.hasAllRows) return false;
    return (await this.#runInTransaction('{"type":"idle"}')) === null;
  }

  /**
   * One transaction. It ends after a slice of a long history or game, so that neither holds up other tabs.
   * @param {string} text @returns {Promise<Outcome | null>} Null if the event has yet to be handled.
   */
  async #runInTransaction(text) {
    /** @type {Outcome | null | undefined} */
    let outcome;
    let written = { revision: 0, at: performance.now() };
    try {
      await transact(async (transaction) => {
        await this.#catchUp(transaction);
        outcome = await this.#run(text, transaction);
        const changes = performance.now() >= this.#nextWriteAt && JSON.parse(this.#host.unsaved());
        if (!changes) return;
        written = { revision: transaction.revision + 1, at: performance.now() };
        await transaction.write(changes);
      });
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      const wastedMs = performance.now() - written.at;
      if (wastedMs > BACKOFF_FROM_MS) this.#nextWriteAt = performance.now() + BACKOFF_FACTOR * wastedMs;
      this.#report(error.name);
      this.#host.drop_fetched();
      return outcome === undefined ? this.#run(text, null) : outcome;
    }
    if (written.revision) {
      this.#seenRevision = written.revision;
      this.#host.mark_saved();
      this.#report(null);
    }
    return outcome ?? null;
  }

  /** @param {Transaction} transaction */
  async #catchUp(transaction) {
    if (transaction.revision === this.#seenRevision) return;
    await this.#run(await transaction.newsSince(this.#seenRevision), transaction);
    this.#seenRevision = transaction.revision;
  }

  /** @param {string} event @param {Transaction | null} transaction @returns {Promise<Outcome | null>} */
  async #run(event, transaction) {
    for (;;) {
      const { need, ...outcome } = JSON.parse(this.#host.handle(event));
      if (!need) return outcome;
      if (need.turn && transaction) break;
      if (need.turn) continue;
      if (need.records) await this.#supply(need.records, transaction);
      else if (need.reviews) await this.#supplyReviews(need, transaction);
      else if (!transaction) this.#host.do_without_summaries();
      else {
        await this.#load(await transaction.summaries(need), transaction);
        if ("after" in need) break;
      }
    }
    this.#host.drop_fetched();
    return null;
  }

  /** @param {string} summaries @param {Transaction} transaction */
  async #load(summaries, transaction) {
    for (;;) {
      const { need } = JSON.parse(this.#host.load(summaries));
      if (!need) return;
      await this.#supply(need.records, transaction);
    }
  }

  /** @param {string[]} ids @param {Transaction | null} transaction */
  async #supply(ids, transaction) {
    this.#host.supply(JSON.stringify(transaction ? await transaction.read(ids) : unread(ids)));
  }

  /** @param {ReviewsNeed} need @param {Transaction | null} transaction */
  async #supplyReviews(need, transaction) {
    const fetched = transaction ? await transaction.reviews(need) : unread(need.reviews);
    this.#host.supply_reviews(JSON.stringify(fetched));
  }
}

/** @param {string[]} ids */
function unread(ids) {
  return Object.fromEntries(ids.map((id) => [id, null]));
}
