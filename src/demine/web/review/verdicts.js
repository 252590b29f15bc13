// The coach's judgements of a game, in words.

import { placeOf } from "../coach/marks.js";
import { el } from "../lib/dom.js";
import { seconds } from "../lib/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { JudgedMove, Review } from "../transport/protocol.js" */

/** @type {Record<string, string>} */
const LABELS = {
  first_click: "First click",
  safe: "Proven safe",
  forced_guess: "Forced guess",
  needless_guess: "Needless guess",
  mine: "Provable mine",
  unknown: "Too tangled to judge",
};

/** A share as a percentage that rounding never turns into a certainty. @param {number} share */
export function percent(share) {
  if (share > 0 && share < 0.001) return "under 0.1%";
  return `${share < 1 ? Math.min(99.9, Math.round(1000 * share) / 10) : 100}%`;
}

/** @param {string} verdict */
export function verdictLabel(verdict) {
  return el(
    "span",
    { class: "verdict" },
    el("span", { class: "verdict-sign", "data-verdict": verdict }),
    LABELS[verdict],
  );
}

/** What there is to say about a move beyond its label. @param {JudgedMove} move @param {Board} board */
export function verdictDetail(move, board) {
  if (!move.risk) return "";
  const { verdict, chance, best_chance, safe_cell } = move.risk;
  const risk = percent(chance ?? 0);
  if (verdict === "forced_guess")
    return `Its risk was ${risk}; the coach’s choice had ${percent(best_chance ?? 0)}.`;
  if (!safe_cell) return "";
  if (verdict === "mine") return "The numbers proved it a mine, and the ticked cell safe.";
  return `Its risk was ${risk}, but another cell was safe: ${placeOf(board, safe_cell)}.`;
}

/** @param {JudgedMove[]} moves */
function lastMistake(moves) {
  return moves.findLast((move) => move.is_fault)?.verdict === "mine"
    ? "The numbers showed that the last move would hit a mine."
    : "The last move was a guess, although another cell was safe.";
}

/** @param {Review} review */
export function summary({ moves, accuracy, luck, pauses, is_lost_by_mistake }) {
  const counts = ["safe", "forced_guess", "needless_guess", "mine"].map((verdict) =>
    el(
      "li",
      {},
      verdictLabel(verdict),
      el("strong", {}, `${moves.filter((move) => move.verdict === verdict).length}`),
    ),
  );
  const longest = pauses.map(({ duration_ms }) => seconds(duration_ms)).join(", ");
  const hasGuessed = moves.some(({ verdict }) => verdict.endsWith("guess"));
  /** @param {string} figure @param {string} meaning */
  const score = (figure, meaning) =>
    el("p", {}, el("strong", {}, figure), el("span", { class: "note" }, meaning));
  return [
    is_lost_by_mistake
      ? score("Lost by a mistake", lastMistake(moves))
      : score(`Accuracy: ${percent(accuracy)}`, "Judged moves that were no mistake."),
    luck < 1
      ? score(`Luck: ${percent(luck)} to survive`, "The chance of getting through all the guesses made.")
      : score("Luck: none needed", hasGuessed ? "Mercy made every guess safe." : "No guess was made."),
    el("ul", { class: "counts" }, ...counts),
    longest && el("p", { class: "note" }, `Longest pauses, shaded on the timeline: ${longest}.`),
  ];
}
