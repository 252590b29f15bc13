// What the static site adds to the page. The local server has none of this folder.

import { el } from "../lib/dom.js";
import { showNote, showNotice } from "./notices.js";
import { PythonTransport } from "./python-transport.js";
import { keepUpToDate } from "./updates.js";

/** @import { Session } from "../game/session.js" */

/** The rest of the bar is Python's own start, which reports no progress. */
const DOWNLOAD_SHARE = 0.9;
/** By then the first moves have been made, and the device has time to spare. */
const WARM_UP_AFTER_MS = 5000;

/** @type {Record<string, string>} */
const STORAGE_ERRORS = {
  QuotaExceededError: "This browser's storage is full.",
  VersionError: "Your history belongs to a newer Demine. Reload to get it.",
};

const python = new PythonTransport();
let hasSaved = false;
export const transport = python.transport;

watchStorage();
// From the offline copy Python can start at once. On a first visit its download would hold up the board.
if (isOfflineCopy()) python.start();

/** Call it once the board is on the screen. @param {Session} session */
export function start(session) {
  const hideProgress = showProgress();
  const stopWaiting = session.changed.listen(() => {
    if (session.rules === null) return;
    stopWaiting();
    hideProgress();
    keepUpToDate(session);
    setTimeout(() => python.jobs.warmUp(), WARM_UP_AFTER_MS);
  });
  python.failed.listen(() => {
    hideProgress();
    showNotice("The game could not be loaded. Check the connection, or try a newer browser.", {
      "Try again": () => location.reload(),
    });
  });
  askToPersist(session);
  python.start();
  session.changed.emit();
}

/**
 * Without this, a browser that is short of room may delete the history. Firefox asks the player in a popup,
 * so it waits until something has been saved and no game is on.
 * @param {Session} session
 */
function askToPersist(session) {
  const stopWaiting = session.changed.listen(() => {
    if (!hasSaved || !(session.phase === "ready" || session.phase === "over")) return;
    stopWaiting();
    navigator.storage?.persist?.().catch(() => {});
  });
}

function isOfflineCopy() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

function showProgress() {
  const bar = el("progress", { value: 0, "aria-label": "Getting ready" });
  python.progressed.listen((fraction) => {
    bar.value = fraction * DOWNLOAD_SHARE;
  });
  return showNote("starting", el("p", { "aria-hidden": true }, "Getting ready…"), bar);
}

function watchStorage() {
  let hideWarning = () => {};
  python.storageChanged.listen((error) => {
    hideWarning();
    hasSaved ||= error === null;
    if (error === null) return;
    const cause = STORAGE_ERRORS[error] ?? "This browser does not let Demine save.";
    hideWarning = showNotice(`${cause} You can play on, but new games last only until this tab closes.`, {
      OK: () => {},
    });
  });
}
