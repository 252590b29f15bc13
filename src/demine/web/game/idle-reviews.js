// Reviews recent games while the player rests, and stops as soon as play goes on.

/** @import { Services } from "../programs/programs.js" */

const REST_MS = 10_000;

/** @param {Services} services */
export function reviewWhileResting({ link, session }) {
  let rest = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let hasNewGames = true;

  async function review() {
    const { signal } = rest;
    // Without a connection this fails, and the next rest tries again.
    const module = await import("../learn/reviewing.js").catch(() => null);
    await module?.reviewInBackground(link, signal);
    if (module && !signal.aborted) hasNewGames = false;
  }

  function restart() {
    rest.abort();
    rest = new AbortController();
    clearTimeout(timer);
    const isResting = !document.hidden && ["ready", "over", "paused"].includes(session.phase);
    hasNewGames ||= session.phase === "playing";
    if (isResting && hasNewGames) timer = setTimeout(review, REST_MS);
  }

  session.changed.listen(restart);
  // A press comes before its move, which gives the worker time to stop.
  for (const type of ["visibilitychange", "pointerdown", "keydown"])
    document.addEventListener(type, restart, true);
  link.received.listen(({ type }) => {
    if (type !== "history_changed") return;
    hasNewGames = true;
    restart();
  });
}
