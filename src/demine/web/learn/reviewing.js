// Has Python review the recent games that it has not reviewed yet.

/** @import { Link } from "../transport/link.js" */
/** @typedef {(done: number, total: number) => void} OnProgress Called at the start, and after each game. */

/** Fewer do not repay starting a background worker, and keep the ordinary one for only a moment. */
const FEWEST_IN_BACKGROUND = 3;
/** One game that fails must not hold up the rest, nor a host that fails be asked about them all. */
const MOST_FAILURES = 2;

/** @type {Promise<unknown>} There is one background worker, so those who ask take turns. */
let queue = Promise.resolve();
let untilWindowAsks = new AbortController();

/**
 * For a window that shows what the reviews found.
 * @param {Link} link @param {AbortSignal} signal @param {OnProgress} [onProgress]
 * @returns {Promise<number>} How many games it got through.
 */
export function reviewRecentGames(link, signal, onProgress) {
  untilWindowAsks.abort();
  return inTurn(async () => review(link, await unreviewed(link, signal), signal, onProgress));
}

/** For nobody: it leaves a few games for later, and gives way to a window. @param {Link} link @param {AbortSignal} signal */
export function reviewInBackground(link, signal) {
  const own = new AbortController();
  signal.addEventListener("abort", () => own.abort());
  untilWindowAsks = own;
  return inTurn(async () => {
    const games = signal.aborted ? [] : await unreviewed(link, own.signal);
    if (games.length >= FEWEST_IN_BACKGROUND) await review(link, games, own.signal);
  });
}

/** @template Result @param {() => Promise<Result>} work */
function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** @param {Link} link @param {AbortSignal} signal */
async function unreviewed(link, signal) {
  const answer = await link.ask("spots.list_unreviewed", {}, { signal });
  return answer.type === "failure" || signal.aborted ? [] : answer.games;
}

/** @param {Link} link @param {string[]} games @param {AbortSignal} signal @param {OnProgress} [onProgress] */
async function review(link, games, signal, onProgress) {
  const in_background = games.length >= FEWEST_IN_BACKGROUND;
  // Cancelling ends a worker, and the ordinary one would have to be started again.
  const options = in_background ? { signal } : {};
  let [done, failures] = [0, 0];
  if (games.length > 0) onProgress?.(done, games.length);
  for (const game of games) {
    const answer = await link.ask("spots.keep_review", { game, in_background }, options);
    if (signal.aborted || (answer.type === "failure" && ++failures > MOST_FAILURES)) break;
    onProgress?.(++done, games.length);
  }
  if (in_background) await link.ask("end_worker", { name: "reviews" });
  return done;
}
