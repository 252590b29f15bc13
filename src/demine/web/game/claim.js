// Whether the board on the screen is the game that Python holds.

/**
 * unknown  Python has not answered, and the board cannot be foreseen, so it is covered.
 * assumed  Python has not answered, and a blank board stands in. Moves on it are kept.
 * held     Python has described it.
 * taken    Another tab has claimed it.
 * @typedef {"unknown" | "assumed" | "held" | "taken"} Claim
 */
/** @typedef {"foreseen" | "unforeseen" | "described" | "taken"} ClaimEvent */

/** @type {Record<Claim, Partial<Record<ClaimEvent, Claim>>>} An event that is not listed changes nothing. */
const TRANSITIONS = {
  unknown: { foreseen: "assumed", described: "held" },
  assumed: { unforeseen: "unknown", described: "held" },
  held: { taken: "taken" },
  taken: { described: "held" },
};

/** @param {Claim} claim @param {ClaimEvent} event */
export function claimAfter(claim, event) {
  return TRANSITIONS[claim][event] ?? claim;
}
