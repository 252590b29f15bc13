// The web worker that stands in for the server: takes events one at a time, and posts their effects to the page.

import { connect } from "./database.js";
import { Dispatcher } from "./dispatcher.js";
import { startPython } from "./python.js";
import { Tabs } from "./tabs.js";

/** @typedef {{type: string, text?: string, [field: string]: unknown}} HostEvent */

/** The history loads only once nothing has happened for this long, so that a run of clicks never meets it. */
const QUIET_MS = 400;

let isReady = false;
let eventsWaiting = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let quietTimer;
/** @type {HostEvent[]} Questions that wait for the whole history, while clicks go past them. */
const postponed = [];
/** @type {string | null | undefined} */
let storageTrouble;

const tabs = new Tabs({
  claimed: (game) => enqueue({ type: "claimed", game }),
  heard(text) {
    if (!isReady) return;
    postMessage({ type: "send", text });
    // Any event takes in what others have stored. This one keeps a long import from piling up for a click.
    enqueue({ type: "catch_up" });
  },
});
const dispatcher = startPython((fraction) => postMessage({ type: "progress", fraction })).then(
  (python) => new Dispatcher(python.pyimport("demine.hosts.site.host").Host(), noteSave),
);
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

// It opens while Python starts. The first event finds out if it could not.
connect().catch(() => {});
self.onmessage = ({ data }) => enqueue(data);

/** @param {HostEvent} event */
function enqueue(event) {
  eventsWaiting++;
  clearTimeout(quietTimer);
  queue = queue.then(async () => {
    await (event.type === "start" ? start(event) : handle(event));
    if (--eventsWaiting > 0 || !isReady) return;
    quietTimer = setTimeout(loadHistory, postponed.length > 0 ? 0 : QUIET_MS);
  });
}

/** Slice by slice, until it is all in or an event comes. */
function loadHistory() {
  queue = queue.then(async () => {
    try {
      do {
        if (eventsWaiting > 0) return;
      } while (await (await dispatcher).loadSlice());
    } catch (error) {
      console.error(error);
    }
    await answerPostponed();
  });
}

async function answerPostponed() {
  for (const event of postponed.splice(0)) await handle({ ...event, has_waited: true });
}

/** @param {HostEvent} event */
async function start(event) {
  try {
    const ready = await dispatcher;
    await ready.handle({ ...event, held_elsewhere: await tabs.heldGames() });
    isReady = true;
    postMessage({ type: "ready" });
  } catch (error) {
    reportError(error);
  }
}

/** @param {HostEvent} event */
async function handle(event) {
  try {
    const ready = await dispatcher;
    if (postponed.length > 0 && ready.hasAllRows) await answerPostponed();
    const { effects, held, is_postponed } = await ready.handle(event);
    if (is_postponed) postponed.push(event);
    tabs.hold(held);
    for (const effect of effects) {
      if (effect.type === "broadcast") tabs.broadcast(effect.text ?? "");
      else postMessage(effect);
    }
  } catch (error) {
    // Refused, so that the page does not send it again and again.
    const n = event.type === "message" ? JSON.parse(event.text ?? "").n : undefined;
    const text = "Something went wrong in Demine, and that was not done.";
    postMessage({
      type: "send",
      text: JSON.stringify(
        n === undefined ? { type: "trouble", text } : { type: "failure", cause: "refused", text, n },
      ),
    });
    // After an exception the controller has rolled back. After anything else Python must start anew.
    if (/** @type {Error} */ (error).name === "PythonError") console.error(error);
    else reportError(error);
  }
}

/** @param {string | null} trouble */
function noteSave(trouble) {
  if (trouble !== storageTrouble) postMessage({ type: "storage", trouble });
  storageTrouble = trouble;
}
