// The site's transport: a connection to Python in a web worker.

import { Signal } from "../lib/signal.js";
import { Jobs } from "./jobs.js";

/** @import { TransportEvents } from "../transport/link.js" */

export class PythonTransport {
  /** @type {Signal<number>} How much of Python has been downloaded, from 0 to 1. */
  progressed = new Signal();
  /** Python could not be started. */
  failed = new Signal();
  /** @type {Signal<string | null>} Saving works (null), or the name of the error that stops it. */
  storageChanged = new Signal();
  jobs = new Jobs((event) => this.#worker?.postMessage(event));

  /** @type {Worker | null} */
  #worker = null;
  /** @type {TransportEvents | null} */
  #events = null;
  #isReady = false;

  /** @type {import("../transport/link.js").Transport} */
  transport = (events) => {
    this.#events = events;
    return { send: (text) => this.#worker?.postMessage({ type: "message", text }) };
  };

  /** Starts Python, unless it is running. */
  start() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("workers/host.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.#recover();
    this.#worker.postMessage({ type: "start" });
  }

  /** @param {Record<string, any>} news */
  #hear(news) {
    if (news.type === "send") this.#events?.received(news.text);
    else if (news.type === "ask_job") this.jobs.ask(news.job, news.text, news.is_background);
    else if (news.type === "end_job") this.jobs.end(news.job);
    else if (news.type === "progress") this.progressed.emit(news.fraction);
    else if (news.type === "storage") this.storageChanged.emit(news.error);
    else if (news.type === "ready") {
      this.#isReady = true;
      this.#events?.opened();
    }
  }

  #recover() {
    this.#worker?.terminate();
    this.#worker = null;
    this.jobs.endAll();
    if (!this.#isReady) {
      this.failed.emit();
      return;
    }
    this.#isReady = false;
    this.#events?.closed();
    this.start();
  }
}
