// The figures of this tab's game: the live ones while it is played, and all of them once it is over.

import { prefsChanged } from "../lib/prefs.js";
import { Latest } from "../transport/latest.js";
import { readingAfter } from "./figures.js";

/** @import { Reading } from "./figures.js" */

const TICK_MS = 100;
/** Nearly every click is released by then. */
const PRESS_MS = 200;

/**
 * @param {import("../programs/programs.js").Services} services
 * @param {() => boolean} isWanted Nothing is asked or drawn while it is not. @param {(reading: Reading) => void} show
 * @returns {() => void} Call it when `isWanted` may have changed.
 */
export function followGame({ session, link }, isWanted, show) {
  const requests = new Latest(link);
  /** @type {{game: string, reading: Reading | null}} */
  let ended = { game: "", reading: null };
  let tick = 0;

  async function ask() {
    const asked = { game: session.id, reading: /** @type {Reading | null} */ (null) };
    ended = asked;
    // The last of the pointer's path is sent first.
    await Promise.resolve();
    const answer = await requests.ask("coach.get_figures", { game: asked.game });
    if (answer?.type !== "figures") return;
    asked.reading = readingAfter(answer, null);
    refresh();
  }

  function refresh() {
    clearTimeout(tick);
    if (!isWanted()) return;
    const { id, isOver, clock, clicks } = session;
    if (isOver && ended.game !== id) ask();
    const time_ms = clock.read();
    show((ended.game === id && ended.reading) || { ...clicks, time_ms, isLive: !isOver });
    if (clock.isRunning) tick = setTimeout(refresh, TICK_MS - (time_ms % TICK_MS));
  }

  /** A frame that the clock began now would make the answer to this input a frame late. @param {number} waitMs */
  function waitForAnswer(waitMs) {
    if (!session.clock.isRunning) return;
    clearTimeout(tick);
    tick = setTimeout(refresh, waitMs);
  }

  addEventListener("pointerdown", () => waitForAnswer(PRESS_MS));
  addEventListener("pointerup", () => waitForAnswer(TICK_MS / 2));
  // An answer that a lost connection took with it is asked for again.
  session.shown.listen(() => {
    if (!ended.reading) ended = { game: "", reading: null };
  });
  session.changed.listen(refresh);
  prefsChanged.listen(refresh);
  refresh();
  return refresh;
}
