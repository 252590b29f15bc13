// The conversation with Python, over any transport: numbers each message, and sends it until it is answered.

import { Signal } from "../lib/signal.js";
import { uuid } from "../lib/uuid.js";

/** @typedef {Record<string, any>} Message */
/** @typedef {{opened(): void, received(text: string): void, closed(): void}} TransportEvents */
/** @typedef {(events: TransportEvents) => {send(text: string): void}} Transport Reopens by itself. */

export class Link {
  /** @type {"starting" | "open" | "lost"} */
  state = "starting";
  stateChanged = new Signal();
  /** @type {Signal<Message>} Every message from Python, replies included, in order. */
  received = new Signal();
  /** Python is of another version than the page. */
  outdated = new Signal();

  #client = uuid();
  #lastNumber = 0;
  /** @type {Map<number, {text: string, resolve: (reply: Message) => void, signal?: AbortSignal}>} */
  #unanswered = new Map();
  #transport;
  #own;
  /** @type {{send(text: string): void} | null} */
  #line = null;

  /** @param {Transport} transport @param {{protocol: number, version: string}} own The page's. */
  constructor(transport, own) {
    this.#own = own;
    this.#transport = transport;
  }

  /** The number that the next message will carry. */
  get nextNumber() {
    return this.#lastNumber + 1;
  }

  /** @param {() => Message} greeting What to say first, each time that the line opens. */
  open(greeting) {
    this.#line = this.#transport({
      opened: () => {
        this.#line?.send(this.#encode({ type: "hello", protocol: this.#own.protocol, ...greeting() }, 0));
        for (const { text } of this.#unanswered.values()) this.#line?.send(text);
        this.#enter("open");
      },
      received: (text) => this.#receive(JSON.parse(text)),
      closed: () => this.#enter("lost"),
    });
  }

  /**
   * Sends a message, now or once the line is open.
   * @param {string} type @param {Message} fields
   * @param {AbortSignal} [signal] Once it is aborted the message is not sent again, and may get "withdrawn".
   * @returns {Promise<Message>} The reply. A refusal has the type "error" and a `text`.
   */
  ask(type, fields = {}, signal = undefined) {
    const number = ++this.#lastNumber;
    const text = this.#encode({ type, ...fields }, number);
    if (this.state === "open") this.#line?.send(text);
    signal?.addEventListener("abort", () => this.#withdrawAborted());
    return new Promise((resolve) => this.#unanswered.set(number, { text, resolve, signal }));
  }

  /** On an open connection a message has gone already, and its answer counts. */
  #withdrawAborted() {
    if (this.state === "open") return;
    for (const [number, { signal, resolve }] of this.#unanswered) {
      if (!signal?.aborted) continue;
      this.#unanswered.delete(number);
      resolve({ type: "withdrawn" });
    }
  }

  /** @param {Message} message @param {number} n */
  #encode(message, n) {
    return JSON.stringify({ ...message, client: this.#client, n });
  }

  /** @param {Message} message */
  #receive(message) {
    const isOutdated = message.protocol !== this.#own.protocol || message.version !== this.#own.version;
    if (message.type === "welcome" && isOutdated) {
      this.outdated.emit();
      return;
    }
    const request = this.#unanswered.get(message.n);
    this.#unanswered.delete(message.n);
    request?.resolve(message);
    this.received.emit(message);
  }

  /** @param {Link["state"]} state */
  #enter(state) {
    if (this.state === state) return;
    this.state = state;
    this.#withdrawAborted();
    this.stateChanged.emit();
  }
}
