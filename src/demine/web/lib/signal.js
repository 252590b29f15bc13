/**
 * Something that happens, and those who want to know.
 * @template [Detail=void]
 */
export class Signal {
  /** @type {Set<(detail: Detail) => void>} */
  #listeners = new Set();

  /** @type {Detail[] | null} */
  #unheard;

  /** @param {{waits?: boolean}} options Whether what happens before anyone listens is kept for the first who does. */
  constructor({ waits = false } = {}) {
    this.#unheard = waits ? [] : null;
  }

  /** @param {(detail: Detail) => void} listener @returns {() => void} Stops listening. */
  listen(listener) {
    this.#listeners.add(listener);
    for (const detail of this.#unheard ?? []) queueMicrotask(() => listener(detail));
    this.#unheard = null;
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
    this.#unheard?.push(detail);
    for (const listener of [...this.#listeners]) listener(detail);
  }
}
