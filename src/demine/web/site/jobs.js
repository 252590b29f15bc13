// Runs each job in a web worker of its own. Python takes a while to start, so one worker is kept in reserve.

/** @typedef {{worker: Worker, job: number | null, unanswered: number}} Runner */

export class Jobs {
  /** @type {Map<number, Runner>} */
  #running = new Map();
  /** @type {Runner | null} */
  #spare = null;
  #tell;

  /** @param {(event: {type: string, job: number, text?: string}) => void} tell Passes an event to the host. */
  constructor(tell) {
    this.#tell = tell;
  }

  warmUp() {
    this.#spare ??= this.#newRunner();
  }

  /** A background job leaves the reserve for a hint or a deal. @param {number} job @param {string} text */
  ask(job, text, isBackground = false) {
    const runner = this.#running.get(job) ?? (isBackground ? null : this.#spare) ?? this.#newRunner();
    if (runner === this.#spare) this.#spare = null;
    this.#running.set(job, runner);
    runner.job = job;
    runner.unanswered++;
    runner.worker.postMessage({ job, text });
  }

  /** A worker that is busy can only be stopped by ending it. An idle one is reused. @param {number} job */
  end(job) {
    const runner = this.#running.get(job);
    if (!runner) return;
    this.#running.delete(job);
    runner.job = null;
    if (runner.unanswered === 0 && !this.#spare) this.#spare = runner;
    else runner.worker.terminate();
    this.warmUp();
  }

  endAll() {
    for (const { worker } of this.#running.values()) worker.terminate();
    this.#running.clear();
  }

  #newRunner() {
    // The page starts it, not the host's worker: some browsers keep a worker's worker from the offline copy.
    const worker = new Worker(new URL("workers/job.js", import.meta.url), { type: "module" });
    /** @type {Runner} */
    const runner = { worker, job: null, unanswered: 0 };
    worker.onmessage = ({ data: { job, text } }) => {
      if (!text.startsWith("progress")) runner.unanswered--;
      this.#tell({ type: "job_replied", job, text });
    };
    worker.onerror = () => {
      worker.terminate();
      if (runner === this.#spare) this.#spare = null;
      if (runner.job === null) return;
      this.#running.delete(runner.job);
      this.#tell({ type: "job_died", job: runner.job });
    };
    return runner;
  }
}
