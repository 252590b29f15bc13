/** @import { Fields, Link, Reply } from "./link.js" */
/** @import { Failure, Requests } from "./protocol.js" */

/** A series of requests of which only the newest matters. Each cancels the one before. */
export class Latest {
  #link;
  #current = new AbortController();

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /**
   * @template {keyof Requests} Type
   * @param {Type} type @param {Fields<Type>} fields @param {(fraction: number) => void} [onProgress]
   * @returns {Promise<Reply<Type> | Failure | null>} Null if the answer is no longer wanted.
   */
  async ask(type, fields, onProgress) {
    this.cancel();
    const { signal } = this.#current;
    const answer = await this.#link.ask(type, fields, { signal, onProgress });
    return signal.aborted || (answer.type === "failure" && answer.cause === "cancelled") ? null : answer;
  }

  cancel() {
    this.#current.abort();
    this.#current = new AbortController();
  }
}
