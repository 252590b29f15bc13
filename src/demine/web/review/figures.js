// A game's statistics, each explained on hover or focus. Whoever loads this loads figures.css too.

import { el, elementId, setText } from "../lib/dom.js";
import { seconds } from "../lib/words.js";

/** @import { Figures, Statistics } from "../transport/protocol.js" */

/** @type {[string, (figures: Statistics & {zini: number | null}) => string | number | null | undefined, string][]} */
const FIGURES = [
  ["Time", (each) => seconds(each.time_ms), "From the first opening to the last move, without pauses."],
  [
    "3BV",
    (each) => each.bbbv && `${each.solved_bbbv} of ${each.bbbv}`,
    "The fewest left clicks that clear this board, and how many of those you got through.",
  ],
  [
    "3BV/s",
    (each) => each.bbbv_per_second?.toFixed(2),
    "Your speed: solved 3BV a second. It compares easy and hard boards fairly.",
  ],
  ["Left clicks", (each) => each.left, "Clicks to open a cell, wasted ones included."],
  ["Right clicks", (each) => each.right, "Clicks to place or remove a mark, wasted ones included."],
  ["Chords", (each) => each.chord, "Clicks on a number to open its neighbours, wasted ones included."],
  [
    "Efficiency",
    (each) => (each.efficiency === null ? null : `${Math.round(100 * each.efficiency)}%`),
    "Solved 3BV for each click of any kind. Good chords can take it past 100%.",
  ],
  ["Openings", (each) => each.openings, "Blank areas, each of which opens with one click."],
  [
    "Islands",
    (each) => each.islands,
    "Groups of numbers that touch no blank area, and must be opened one by one.",
  ],
  [
    "ZiNi",
    (each) => each.zini,
    "About the fewest clicks that clear this board when flags and chords are used too.",
  ],
  ["No flags", (each) => (each.no_flag ? "Yes" : "No"), "Whether the game was played without a single flag."],
  [
    "Estimate",
    (each) => each.estimated_ms && seconds(each.estimated_ms),
    "The time that the whole board would have taken at the same pace.",
  ],
];

/** @param {Figures} counted */
export function figures({ statistics, zini }) {
  const explanation = el(
    "p",
    { class: "note explanation", "aria-hidden": true },
    "Choose a figure to see what it means.",
  );
  const entries = FIGURES.flatMap(([name, read, meaning]) => {
    const value = read({ ...statistics, zini });
    if (value == null) return [];
    const id = elementId();
    const explain = () => setText(explanation, `${name}: ${meaning}`);
    return el(
      "button",
      {
        type: "button",
        class: "figure",
        "aria-describedby": id,
        onfocus: explain,
        onmouseenter: explain,
        onclick: explain,
      },
      el("span", { class: "note" }, name),
      " ",
      el("strong", {}, `${value}`),
      el("span", { id, hidden: true }, meaning),
    );
  });
  return el("div", { class: "stack" }, el("div", { class: "figures" }, ...entries), explanation);
}
