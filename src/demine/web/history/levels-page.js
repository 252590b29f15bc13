// The player's figures for each level and rule set.

import { el } from "../lib/dom.js";
import { seconds } from "../lib/words.js";
import { table } from "../windows/controls.js";
import { levelsLabel, NO_FIGURE, nothingHere, percent, refill, whole } from "./parts.js";

/** @import { Category, Standing } from "../transport/protocol.js" */
/** @import { Page, Query } from "./history.js" */

const HEADINGS = ["Level", "Won", "Lost", "Abandoned", "Win rate", "Streak", "Longest", "Best time"];

/** @param {Query} query @param {(category: Category) => void} showProgress @returns {Page} */
export function levelsPage(query, showProgress) {
  const list = el("div", { class: "well level-list" });
  const note = el("p", { class: "note" }, "An abandoned game ends a streak, but is no part of the win rate.");

  /** @param {Standing} level */
  const row = (level) => [
    el(
      "button",
      { type: "button", "data-key": `${level.size} ${level.rules}`, onclick: () => showProgress(level) },
      el("span", { class: "day" }, levelsLabel(level.levels)),
      " ",
      el("span", { class: "aside" }, level.rules_label),
    ),
    ...[level.won, level.lost, level.abandoned].map(whole),
    percent(level.win_rate, 1),
    ...[level.streak, level.best_streak].map(whole),
    level.best.length ? seconds(level.best[0].time_ms) : NO_FIGURE,
  ];
  const refresh = () =>
    query("history.get_standings", {}, ({ levels }) =>
      refill(list, levels.length ? table(HEADINGS, levels.map(row)) : nothingHere("No games yet.")),
    );
  return { element: el("div", { class: "stack levels-page" }, list, note), refresh };
}
