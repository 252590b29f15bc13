/**
 * An event and its listeners.
 * @template [Detail=void]
 */
export class Signal {
  /** @type {Set<(detail: Detail) => void>} */
  #listeners = new Set();

  /** @type {Detail[] | null} */
  #queued;

  /** @param {{waits?: boolean}} options Whether early events are queued for the first listener. */
  constructor({ waits = false } = {}) {
    this.#queued = waits ? [] : null;
  }

  /** @param {(detail: Detail) => void} listener @returns {() => void} Stops listening. */
  listen(listener) {
    this.#listeners.add(listener);
    for (const detail of this.#queued ?? []) queueMicrotask(() => listener(detail));
    this.#queued = null;
    return () => this.#listeners.delete(listener);
  }

  /** @returns {Promise<Detail>} Settles the next time that it happens. */
  next() {
    return new Promise((resolve) => {
      const stop = this.listen((detail) => {
        stop();
        resolve(detail);
      });
    });
  }

  /** @param {Detail} detail */
  emit(detail) {
    this.#queued?.push(detail);
    for (const listener of [...this.#listeners]) listener(detail);
  }
}
