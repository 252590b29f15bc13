// A web worker for long work. It does one job at a time.

import { startPython } from "./python.js";

const jobs = startPython().then((python) => python.pyimport("demine.app.jobs"));
/** @type {any} */
let worker = null;
let currentJob = -1;

// An error that reaches the page tells it to discard this worker.
jobs.catch(reportError);

self.onmessage = async ({ data: { job, text } }) => {
  const module = await jobs;
  try {
    if (job !== currentJob) {
      worker?.destroy();
      worker = module.Worker((/** @type {string} */ reply) => postMessage({ job, text: reply }));
      currentJob = job;
    }
    worker.handle(text);
  } catch (error) {
    reportError(error);
  }
};
