// Has Python review the recent games that it has not reviewed yet.

/** @import { Link } from "../transport/link.js" */

/** A background worker costs more to start than this many reviews, which a window can well wait for. */
const FEWEST_IN_BACKGROUND = 3;
/** One game that fails must not hold up the rest, nor a host that fails be asked about them all. */
const MOST_FAILURES = 2;

/**
 * For a window that shows what the reviews found.
 * @param {Link} link @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} [onProgress] Called at the start, and after each game.
 * @returns {Promise<number>} How many games it got through.
 */
export async function reviewRecentGames(link, signal, onProgress) {
  return review(link, await unreviewed(link, signal), false, signal, onProgress);
}

/** The same in a worker of its own, which ends with the signal. @param {Link} link @param {AbortSignal} signal */
export async function reviewInBackground(link, signal) {
  const games = await unreviewed(link, signal);
  if (games.length < FEWEST_IN_BACKGROUND) return;
  await review(link, games, true, signal);
  await link.ask("end_worker", { name: "reviews" });
}

/** @param {Link} link @param {AbortSignal} signal */
async function unreviewed(link, signal) {
  const answer = await link.ask("spots.list_unreviewed", {}, { signal });
  return answer.type === "failure" || signal.aborted ? [] : answer.games;
}

/**
 * @param {Link} link @param {string[]} games @param {boolean} in_background @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} [onProgress]
 */
async function review(link, games, in_background, signal, onProgress) {
  let [done, failures] = [0, 0];
  if (games.length > 0) onProgress?.(done, games.length);
  for (const game of games) {
    // A review that a window asked for is left to finish, which spares its worker.
    const answer = await link.ask(
      "spots.keep_review",
      { game, in_background },
      in_background ? { signal } : {},
    );
    if (signal.aborted || (answer.type === "failure" && ++failures > MOST_FAILURES)) break;
    onProgress?.(++done, games.length);
  }
  return done;
}
