// The world that a Python job computes. The job can end at any moment, so this keeps a packed copy and the
// orders given since, from which a new job catches up. The same record serves Undo, and outlasts a reload.

import { Signal } from "../lib/signal.js";
import { readObject, writeObject } from "../lib/storage.js";
import { chunksOf } from "../transport/upload.js";
import { Frame } from "./frame.js";

/** @import { Fields, Link } from "../transport/link.js" */
/** @import { Failure, LifeAnswer, View } from "../transport/protocol.js" */
/** @typedef {Fields<"life.run">["order"]} Order */
/** @typedef {LifeAnswer | Failure} Answer A failure has changed nothing. */
/** @typedef {{kept: string[], journal: Order[]}} SavedState */

const KEY = "demine.life";
const LONGEST_JOURNAL = 50;
const LONGEST_CATCH_UP_MS = 2000;
const MOST_UNDOS = 50;
const MOST_UNDO_CHARACTERS = 50e6;

export class World {
  /** @type {Frame | null} */
  frame = null;
  frameChanged = new Signal();

  #link;
  #view;
  /** @type {SavedState} */
  #saved = savedState();
  /** @type {SavedState[]} */
  #undos = [];
  #catchUpMs = 0;
  #isJobCurrent = false;
  /** @type {Promise<Answer> | null} */
  #nextLook = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Link} link @param {() => View} view What the next frame should show. */
  constructor(link, view) {
    this.#view = view;
    this.#link = link;
    /** Whether this tab had a world before it was reloaded. */
    this.isRestored = this.#saved.kept.length > 0;
    addEventListener("pagehide", () => writeObject("sessionStorage", KEY, this.#saved));
  }

  get canUndo() {
    return this.#undos.length > 0;
  }

  /** Fetches a frame for the present view. */
  look() {
    if (this.#nextLook) return this.#nextLook;
    // Once it is under way its view is fixed, so a later call needs one of its own.
    this.#queue = this.#queue.then(() => {
      this.#nextLook = null;
    });
    this.#nextLook = this.#enqueue(() => this.#order({ do: "look" }));
    return this.#nextLook;
  }

  /** Goes fewer steps if they take long. @param {number} steps */
  advance(steps) {
    return this.#enqueue(async () => {
      const began = performance.now();
      const answer = await this.#order({ do: "advance", steps, is_hurried: true }, this.#isKeepDue);
      if (answer.type === "failure" || answer.kept || !answer.steps) return answer;
      const { kept, journal } = this.#saved;
      const last = journal.at(-1);
      const before = last?.do === "advance" ? last.steps : 0;
      /** @type {Order} */
      const entry = { do: "advance", steps: before + answer.steps };
      this.#saved = { kept, journal: [...(before ? journal.slice(0, -1) : journal), entry] };
      this.#catchUpMs += performance.now() - began;
      return answer;
    });
  }

  /** Gives an order that can be undone. @param {Order} order @param {Blob} [file] What it works on. */
  change(order, file) {
    return this.#enqueue(async () => {
      const before = this.#saved;
      const answer = await this.#order(order, order.do !== "paint" || this.#isKeepDue, file);
      if (answer.type === "failure") return answer;
      if (!answer.kept) this.#saved = { kept: before.kept, journal: [...before.journal, order] };
      this.#undos.push(before);
      this.#trimUndos();
      return answer;
    });
  }

  undo() {
    this.#queue = this.#queue.then(() => {
      this.#saved = this.#undos.pop() ?? this.#saved;
      this.#isJobCurrent = false;
    });
    return this.#enqueue(() => this.#order({ do: "look" }));
  }

  /** The answer has the present generation as `rle`. */
  save() {
    return this.#enqueue(() => this.#order({ do: "save" }));
  }

  /** Ends the job once it has carried out what was ordered. A later order starts another. */
  endJob() {
    this.#queue = this.#queue.then(() => {
      this.#isJobCurrent = false;
      this.#link.ask("end_worker", { name: "life" });
    });
  }

  get #isKeepDue() {
    return this.#saved.journal.length >= LONGEST_JOURNAL || this.#catchUpMs > LONGEST_CATCH_UP_MS;
  }

  #trimUndos() {
    const size = () =>
      [...new Set(this.#undos.map(({ kept }) => kept))].flat().reduce((sum, text) => sum + text.length, 0);
    while (this.#undos.length > MOST_UNDOS || (this.#undos.length > 1 && size() > MOST_UNDO_CHARACTERS))
      this.#undos.shift();
  }

  /** Runs tasks one at a time, and again if their worker was lost. @param {() => Promise<Answer>} task */
  #enqueue(task) {
    const done = this.#queue.then(async () => {
      for (;;) {
        const answer = (this.#isJobCurrent ? null : await this.#catchUp()) ?? (await task());
        if (answer.type !== "failure" || answer.cause === "refused") return answer;
        this.#isJobCurrent = false;
        if (answer.cause !== "lost") return answer;
      }
    });
    this.#queue = done;
    return done;
  }

  /** Replays the saved state in a new worker. @returns {Promise<Failure | null>} */
  async #catchUp() {
    const begun = await this.#ask({ order: { do: "begin" }, keep: true });
    if (begun.type === "failure") return begun;
    const failure = await this.#replay();
    if (failure && failure.cause !== "refused") return failure;
    if (failure || this.#saved.kept.length === 0) {
      await this.#ask({ order: { do: "begin" } });
      this.#saved = { kept: begun.kept ?? [], journal: [] };
    }
    this.#isJobCurrent = true;
    return null;
  }

  async #replay() {
    const { kept, journal } = this.#saved;
    for (const [index, text] of kept.entries()) {
      const answer = await this.#ask({ order: { do: "restore", is_now: index > 0 } }, new Blob([text]));
      if (answer.type === "failure") return answer;
    }
    for (const order of journal) {
      const answer = await this.#ask({ order });
      if (answer.type === "failure" && answer.cause !== "refused") return answer;
    }
    return null;
  }

  /** @param {Order} order @param {boolean} [keep] @param {Blob} [file] */
  async #order(order, keep = false, file = undefined) {
    const answer = await this.#ask({ order, keep, view: this.#view() }, file);
    if (answer.type === "failure") return answer;
    if (answer.kept) {
      this.#saved = { kept: answer.kept, journal: [] };
      this.#catchUpMs = 0;
    }
    if (answer.frame) {
      this.frame = new Frame(answer.frame);
      this.frameChanged.emit();
    }
    return answer;
  }

  /** @param {Fields<"life.run">} fields @param {Blob} [file] @returns {Promise<Answer>} */
  async #ask(fields, file) {
    for await (const chunk of file ? chunksOf(file) : []) {
      const answer = await this.#link.ask("life.run", { ...fields, chunk });
      if (chunk.is_last || answer.type === "failure") return answer;
    }
    return this.#link.ask("life.run", fields);
  }
}

/** @returns {SavedState} */
function savedState() {
  const { kept, journal } = readObject("sessionStorage", KEY);
  return Array.isArray(kept) && Array.isArray(journal) ? { kept, journal } : { kept: [], journal: [] };
}
