// Gives the pending games to one worker's Python, and removes each once it is in the history.

export class Handover {
  #pending;
  /** @type {Map<string, string>} Each game as it was last given. */
  #given = new Map();
  /** @type {Map<string, string>} Those that Python has, and has not been able to store yet. */
  #unsaved = new Map();
  #canSave = true;
  /** @type {((result: boolean) => void)[]} The worker answers in order. */
  #asked = [];

  /** @param {import("./pending.js").Pending} pending */
  constructor(pending) {
    this.#pending = pending;
  }

  /**
   * Sends at once those that are new or have gone on. One that Python cannot read stays, for another version.
   * @param {Worker | null} worker @param {(id: string) => boolean} isMeant
   */
  give(worker, isMeant) {
    const due = [...this.#pending.texts()].filter(
      ([id, text]) => isMeant(id) && this.#given.get(id) !== text,
    );
    const answers = due.map(async ([id, entry]) => {
      this.#given.set(id, entry);
      if (await this.ask(worker, { type: "take_over", entry })) this.#unsaved.set(id, entry);
      this.noteSave(this.#canSave);
    });
    return Promise.all(answers);
  }

  /** @param {Worker | null} worker @param {object} event @returns {Promise<boolean>} */
  ask(worker, event) {
    worker?.postMessage(event);
    return new Promise((resolve) => this.#asked.push(resolve));
  }

  /** @param {boolean} result The answer to the oldest question. */
  hear(result) {
    this.#asked.shift()?.(result);
  }

  /** @param {boolean} isSaved Whether Python's last write worked. Each holds all that it has. */
  noteSave(isSaved) {
    this.#canSave = isSaved;
    if (!isSaved) return;
    for (const [id, entry] of this.#unsaved) this.#pending.remove(id, entry);
    this.#unsaved.clear();
  }
}
