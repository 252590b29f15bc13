// The world that a Python job computes. The job can vanish at any moment, so this keeps a packed copy and the
// orders given since, from which a new job catches up. The same record serves Undo, and outlasts a reload.

import { Signal } from "../lib/signal.js";
import { readObject, writeObject } from "../lib/storage.js";
import { Frame } from "./frame.js";
import { JobLine, LineLost } from "./job-line.js";

/** @import { Link, Message } from "../transport/link.js" */
/** @import { View } from "./camera.js" */
/** @typedef {{kept: string[], journal: Message[]}} Memory */

const KEY = "demine.life";
const LONGEST_JOURNAL = 50;
const LONGEST_CATCH_UP_MS = 2000;
const MOST_UNDOS = 50;
const MOST_UNDO_CHARACTERS = 50e6;

export class World {
  /** @type {Frame | null} */
  frame = null;
  framed = new Signal();

  #line;
  #view;
  /** @type {Memory} */
  #memory = recall();
  /** @type {Memory[]} */
  #undos = [];
  #catchUpMs = 0;
  #isJobCurrent = false;
  /** @type {Promise<Message> | null} */
  #nextLook = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Link} link @param {() => View} view What the next frame should show. */
  constructor(link, view) {
    this.#view = view;
    this.#line = new JobLine(link, () => {
      this.#isJobCurrent = false;
    });
    /** Whether this tab had a world before it was reloaded. */
    this.isRecalled = this.#memory.kept.length > 0;
    addEventListener("pagehide", () => writeObject("sessionStorage", KEY, this.#memory));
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
      const answer = await this.#order({ do: "advance", steps, is_hurried: true, keep: this.#isKeepDue });
      if (answer.kept || !answer.steps) return answer;
      const { kept, journal } = this.#memory;
      const before = journal.at(-1)?.steps ?? 0;
      const entry = { do: "advance", steps: before + answer.steps };
      this.#memory = { kept, journal: [...(before ? journal.slice(0, -1) : journal), entry] };
      this.#catchUpMs += performance.now() - began;
      return answer;
    });
  }

  /** Gives an order that can be undone. @param {Message} order @param {Uint8Array} [file] What it works on. */
  change(order, file) {
    return this.#enqueue(async () => {
      const before = this.#memory;
      const upload = file && (await this.#line.upload(file));
      if (upload?.refusal) return upload;
      const answer = await this.#order({ ...order, keep: order.do !== "paint" || this.#isKeepDue });
      if (answer.refusal) return answer;
      if (!answer.kept) this.#memory = { kept: before.kept, journal: [...before.journal, order] };
      this.#undos.push(before);
      this.#trimUndos();
      return answer;
    });
  }

  undo() {
    this.#queue = this.#queue.then(() => {
      this.#memory = this.#undos.pop() ?? this.#memory;
      this.#isJobCurrent = false;
    });
    return this.#enqueue(() => this.#order({ do: "look" }));
  }

  /** @returns {Promise<Message>} With the present generation as `rle`. */
  save() {
    return this.#enqueue(() => this.#order({ do: "save" }));
  }

  /** Ends the job once it has carried out what was ordered. A later order starts another. */
  rest() {
    this.#queue = this.#queue.then(() => this.#line.end());
  }

  get #isKeepDue() {
    return this.#memory.journal.length >= LONGEST_JOURNAL || this.#catchUpMs > LONGEST_CATCH_UP_MS;
  }

  #trimUndos() {
    const size = () =>
      [...new Set(this.#undos.map(({ kept }) => kept))].flat().reduce((sum, text) => sum + text.length, 0);
    while (this.#undos.length > MOST_UNDOS || (this.#undos.length > 1 && size() > MOST_UNDO_CHARACTERS))
      this.#undos.shift();
  }

  /** Runs tasks one at a time, and again after a lost connection. @param {() => Promise<Message>} task */
  #enqueue(task) {
    /** @returns {Promise<Message>} */
    const attempt = async () => {
      try {
        if (!this.#isJobCurrent) await this.#catchUp();
        return await task();
      } catch (error) {
        if (error instanceof LineLost) return attempt();
        return { refusal: /** @type {Error} */ (error).message };
      }
    };
    const done = this.#queue.then(attempt);
    this.#queue = done;
    return done;
  }

  async #catchUp() {
    const begun = await this.#line.ask({ do: "begin", keep: true });
    if (!(await this.#replay())) {
      await this.#line.ask({ do: "begin" });
      this.#memory = { kept: begun.kept, journal: [] };
    }
    this.#isJobCurrent = true;
  }

  /** Whether there was a sound memory to give the job. */
  async #replay() {
    const { kept, journal } = this.#memory;
    for (const [index, text] of kept.entries()) {
      await this.#line.upload(new TextEncoder().encode(text));
      if ((await this.#line.ask({ do: "restore", is_now: index > 0 })).refusal) return false;
    }
    for (const order of journal) await this.#line.ask(order);
    return kept.length > 0;
  }

  /** @param {Message} order */
  async #order(order) {
    const answer = await this.#line.ask({ ...order, view: this.#view() });
    if (answer.kept) {
      this.#memory = { kept: answer.kept, journal: [] };
      this.#catchUpMs = 0;
    }
    if (answer.frame) {
      this.frame = new Frame(answer.frame);
      this.framed.emit();
    }
    return answer;
  }
}

/** @returns {Memory} */
function recall() {
  const { kept, journal } = readObject("sessionStorage", KEY);
  return Array.isArray(kept) && Array.isArray(journal) ? { kept, journal } : { kept: [], journal: [] };
}
