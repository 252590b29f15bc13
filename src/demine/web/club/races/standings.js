// Who is where in a round. While it runs, the page ranks the racers as the server will at its end.

/** @import { Racer } from "../../transport/protocol.js" */
/** @typedef {Racer & {place: number}} Placed */

export const PENALTY_MS = 10_000;

/** Finishers stand by time, and the rest by cells cleared. @param {Racer} racer */
function lag({ state, time_ms, cleared }) {
  return state === "finished" ? (time_ms ?? 0) - Number.MAX_SAFE_INTEGER : -cleared;
}

/** The racers by place. Equals share one, and keep their order. @param {Racer[]} racers @returns {Placed[]} */
export function standings(racers) {
  const lags = racers.map(lag);
  return racers
    .map((racer, index) => ({
      ...racer,
      place: racer.place ?? 1 + lags.filter((other) => other < lags[index]).length,
    }))
    .sort((one, other) => one.place - other.place);
}

/**
 * Those who matter most to one racer, where there is no room for all: the leader, and their own neighbours.
 * @param {Placed[]} placed @param {number | null} you @param {number} count At least 3.
 */
export function nearest(placed, you, count) {
  const own = placed.findIndex(({ id }) => id === you);
  return own < count ? placed.slice(0, count) : [placed[0], ...placed.slice(own - count + 2, own + 1)];
}

/** Whether the racer has anything to show for a place. @param {Racer} racer */
export function hasScored({ state, cleared }) {
  return state === "finished" || cleared > 0;
}
