// The history in IndexedDB. Players keep it for years: a change here needs a new version and an upgrade.
//
// records    id -> the game's record: the bytes of its JSON, through zlib
// journal    [id, number] -> an event that came after that record was written, so that a move costs little
// summaries  {id, revision, summary, ranks}, derived from the record. The summary is JSON text, and each
//            rank is a key [ranking, group, ...order] by which play finds its few games among many
// state      "head" -> {revision, deletedAt, settings}
//            "progress" -> {kind: its table, as JSON text}
//            ["review", id] -> what is kept of a game's review, as JSON text
//
// A new key in "state" needs no new version, so a tab of an older Demine can stay open and go on saving.
// Each write raises the revision, so a tab finds what others have changed without reading the rest.

import { begin, journalOf, resultOf, topOfEachGroup } from "./connection.js";

const STORES = ["records", "journal", "summaries", "state"];
const MOST_ARGUMENTS = 8192;

/** @typedef {{revision: number, deletedAt: number, settings: object}} Head */
/** @typedef {{summary: string, ranks: IDBValidKey[]}} Entry */
/** @typedef {{id?: string, ranking?: string, after?: string, count?: number}} SummariesNeed */
/** @typedef {{reviews: string[], doubtful: string[]}} ReviewsNeed */
/**
 * @typedef {object} Changes
 * @property {Record<string, Entry & {document: string | null, journal: [number, string][]}>} games
 * @property {string[]} deleted
 * @property {object} settings
 * @property {Record<string, string>} progress
 * @property {Record<string, string | null>} reviews Null deletes one.
 * @property {Record<string, Entry>} rebuilt Summaries rebuilt from records that have not changed.
 */

/**
 * Runs `work` while no other tab can write, and settles once what it wrote is stored.
 * @param {(transaction: Transaction) => Promise<void>} work It may wait only for the transaction's own methods.
 */
export async function transact(work) {
  // Relaxed: a commit survives a crash of the tab or the browser, and does not wait for the disk.
  const transaction = await begin(STORES, "readwrite", { durability: "relaxed" });
  /** @type {Promise<DOMException | null>} */
  const failure = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new DOMException("Not saved.", "AbortError"));
  });
  try {
    const head = await resultOf(transaction.objectStore("state").get("head"));
    await work(new Transaction(transaction, head ?? { revision: 0, deletedAt: 0, settings: {} }));
    transaction.commit();
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw error;
  }
  if (await failure) throw await failure;
}

export class Transaction {
  #head;
  #state;
  #records;
  #journal;
  #summaries;

  /** @param {IDBTransaction} transaction @param {Head} head */
  constructor(transaction, head) {
    this.#head = head;
    this.#state = transaction.objectStore("state");
    this.#records = transaction.objectStore("records");
    this.#journal = transaction.objectStore("journal");
    this.#summaries = transaction.objectStore("summaries");
  }

  get revision() {
    return this.#head.revision;
  }

  /**
   * What has been stored since that revision, as the JSON text of a "stored" event.
   * @param {number | null} seen Null if the tab has read nothing yet, and so has nothing to bring up to date.
   */
  async newsSince(seen) {
    const news = {
      type: "stored",
      settings: this.#head.settings,
      progress: await this.#progress(),
      ids: null,
    };
    if (seen === null) return withSummaries(news, []);
    // The revision falls only if the browser has wiped the database.
    const isWiped = this.revision < seen;
    const later = IDBKeyRange.lowerBound(seen, true);
    const rows = await resultOf(
      isWiped ? this.#summaries.getAll() : this.#summaries.index("revision").getAll(later),
    );
    const hasDeletions = isWiped || this.#head.deletedAt > seen;
    const ids = hasDeletions ? await resultOf(this.#summaries.getAllKeys()) : null;
    return withSummaries({ ...news, ids }, rows);
  }

  /** One game's summary, the top of a ranking, or a slice of them all, as JSON text. @param {SummariesNeed} need */
  async summaries(need) {
    const { id, ranking, after, count } = need;
    const rows = ranking
      ? await topOfEachGroup(this.#summaries.index("ranks"), ranking, count)
      : await resultOf(this.#summaries.getAll(id ?? IDBKeyRange.lowerBound(after, true), count));
    return withSummaries({ need }, rows);
  }

  /** Each game's record, in Base64, followed by its journal; or null if it is not there. @param {string[]} ids */
  async read(ids) {
    const entries = ids.map(async (id) => {
      const [document, journal] = await Promise.all([
        resultOf(this.#records.get(id)),
        resultOf(this.#journal.getAll(journalOf(id))),
      ]);
      return [id, document ? [toBase64(document), ...journal] : null];
    });
    return Object.fromEntries(await Promise.all(entries));
  }

  /** Each game's kept review, or null. One whose game is doubtful and has gone is deleted. @param {ReviewsNeed} need */
  async reviews({ reviews: ids, doubtful }) {
    const keys = await Promise.all(doubtful.map((id) => resultOf(this.#summaries.getKey(id))));
    for (const id of doubtful.filter((_, index) => !keys[index])) this.#state.delete(["review", id]);
    const texts = await Promise.all(ids.map((id) => resultOf(this.#state.get(["review", id]))));
    return Object.fromEntries(ids.map((id, index) => [id, texts[index] ?? null]));
  }

  /** @returns {Promise<Record<string, string>>} */
  async #progress() {
    return { ...(await resultOf(this.#state.get("progress"))) };
  }

  /** @param {Changes} changes */
  async write({ games, deleted, settings, progress, reviews, rebuilt }) {
    const revision = this.revision + 1;
    if (Object.keys(progress).length > 0)
      this.#state.put({ ...(await this.#progress()), ...progress }, "progress");
    for (const [id, review] of Object.entries(reviews)) {
      if (review === null) this.#state.delete(["review", id]);
      else this.#state.put(review, ["review", id]);
    }
    // Revision 0 hides these from other tabs: one of another version would rebuild them again in its own format.
    for (const [id, entry] of Object.entries(rebuilt)) this.#summaries.put({ id, revision: 0, ...entry });
    for (const [id, { document, journal, ...entry }] of Object.entries(games)) {
      if (document !== null) {
        this.#records.put(fromBase64(document), id);
        this.#journal.delete(journalOf(id));
      }
      for (const [number, event] of journal) this.#journal.put(event, [id, number]);
      this.#summaries.put({ id, revision, ...entry });
    }
    for (const id of deleted) {
      this.#records.delete(id);
      this.#journal.delete(journalOf(id));
      this.#summaries.delete(id);
    }
    this.#head = {
      revision,
      deletedAt: deleted.length > 0 ? revision : this.#head.deletedAt,
      settings: { ...this.#head.settings, ...settings },
    };
    this.#state.put(this.#head, "head");
  }
}

/** Summaries are JSON text already, and are passed on as they are. @param {object} rest @param {any[]} rows */
function withSummaries(rest, rows) {
  const summaries = rows.map((row) => `${JSON.stringify(row.id)}:${validJson(row.summary)}`).join();
  return `{"summaries":{${summaries}},${JSON.stringify(rest).slice(1)}`;
}

/** One garbled summary would spoil the whole message. Python rebuilds one that is null. @param {string} text */
function validJson(text) {
  try {
    JSON.parse(text);
    return text;
  } catch {
    return "null";
  }
}

/** @param {string} text */
function fromBase64(text) {
  const characters = atob(text);
  return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  let characters = "";
  for (let start = 0; start < bytes.length; start += MOST_ARGUMENTS) {
    characters += String.fromCharCode(...bytes.slice(start, start + MOST_ARGUMENTS));
  }
  return btoa(characters);
}
