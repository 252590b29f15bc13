// The coach's judgement of one move, in words.

import { say } from "../lib/words.js";

/** @import { JudgedMove } from "../transport/protocol.js" */

/** @type {Record<string, string>} */
export const VERDICTS = {
  first_click: "First click",
  safe: "Safe move",
  forced_guess: "Forced guess",
  needless_guess: "Needless guess",
  mine: "Avoidable mine",
  unknown: "Too hard to judge",
};

/** A move that was not sure to be safe. @param {JudgedMove} move */
export const isGuess = ({ is_fault, verdict }) => is_fault || verdict === "forced_guess";

/** A share as a percentage that rounding never turns into a certainty. @param {number} share */
export function percent(share) {
  if (share > 0 && share < 0.001) return "under 0.1%";
  return `${share < 1 ? Math.min(99.9, Math.round(1000 * share) / 10) : 100}%`;
}

/** What there is to say about a move beyond its label. @param {JudgedMove} move @param {boolean} isChord */
export function verdictDetail({ verdict, risk }, isChord) {
  const values = { risk: percent(risk?.chance ?? 0), best: percent(risk?.best_chance ?? 0) };
  const sentences = {
    none: "",
    first_click: "There were no numbers to go on yet.",
    safe: "The numbers showed that this was safe.",
    unknown: "The coach could not work this one out.",
    mine: isChord
      ? "A wrong flag made this click open a mine."
      : risk?.safe_cell
        ? "The numbers showed a mine there, and that the ticked cell was safe."
        : "The numbers showed a mine there.",
    needless_guess: risk?.chance
      ? "Its risk was {risk}, but the ticked cell was sure to be safe."
      : "The ticked cell was sure to be safe.",
    forced_guess: risk?.safe_cell
      ? "Its risk of {risk} had to be taken sooner or later."
      : (risk?.best_chance ?? 1) + 0.01 < (risk?.chance ?? 0)
        ? "No cell was sure to be safe. Its risk was {risk}, and the cell with a question mark had only {best}."
        : "No cell was sure to be safe. Its risk was {risk}.",
  };
  return say(sentences[verdict], values);
}
