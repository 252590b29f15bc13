// One level and rule set in depth: its figures, charts and top times.

import { el } from "../lib/dom.js";
import { dateLabel, seconds } from "../lib/words.js";
import { table } from "../windows/controls.js";
import { dropDown, levelsLabel, nothingHere, percent, refill, speed, whole } from "./parts.js";

/** @import { Context } from "../programs/programs.js" */
/** @import { Message } from "../transport/link.js" */
/** @import { Game } from "./game-table.js" */
/** @import { Category, Page, Query } from "./history.js" */
/** @typedef {typeof import("./win-charts.js")} WinCharts */

/** @param {Context} context @param {Query} query @returns {Page & {choose(category: Category): void}} */
export function progressPage({ desktop }, query) {
  /** @type {{size?: string, rules?: string}} With neither, Python takes the level last played. */
  let chosen = {};
  const level = dropDown("Level and rules", () => {
    chosen = JSON.parse(level.select.value);
    refresh();
  });
  const content = el("div", { class: "stack" });

  async function refresh() {
    const drawing = await import("./win-charts.js");
    await query("history_progress", chosen, (reply) => show(reply, drawing));
  }

  /** @param {Message} reply @param {WinCharts} drawing */
  function show(reply, drawing) {
    /** @type {Category[]} */
    const categories = reply.categories;
    level.element.hidden = categories.length === 0;
    if (categories.length === 0) return refill(content, nothingHere("No games yet."));
    level.offer(categories.map((each) => [key(each), `${levelsLabel(each.levels)} · ${each.rules_label}`]));
    level.select.value = key(reply);
    refill(content, figures(reply), reply.points.length ? charts(reply, drawing) : noWins());
  }

  /** @param {Message} reply @param {WinCharts} drawing */
  function charts({ points, distribution, best }, { timeChart, distributionChart, speedChart }) {
    const cards = [timeChart(points), distributionChart(distribution), speedChart(points), topTimes(best)];
    return el("div", { class: "cards" }, ...cards);
  }

  /** @param {Game[]} best */
  function topTimes(best) {
    const rows = best.map((game, place) => [
      `${place + 1}`,
      el(
        "button",
        { type: "button", "data-key": game.id, onclick: () => desktop.open("review", { game: game.id }) },
        el("span", { class: "unseen" }, "Review: "),
        el("span", { class: "day" }, seconds(game.time_ms)),
      ),
      speed(game.bbbv_per_second),
      dateLabel(game.started_at),
    ]);
    const list = rows.length
      ? table(["Place", "Time", "3BV/s", "Date"], rows)
      : el("p", { class: "note" }, "Imported games never become your best times.");
    return el("div", { class: "top-times" }, el("h3", {}, "Top times"), el("div", { class: "well" }, list));
  }

  return {
    element: el("div", { class: "stack progress-page" }, level.element, content),
    refresh,
    choose({ size, rules }) {
      chosen = { size, rules };
    },
  };
}

/** @param {Message} category */
function key({ size, rules }) {
  return JSON.stringify({ size, rules });
}

/** @param {Message} standing */
function figures({ won, lost, abandoned, win_rate, streak, best_streak }) {
  const tiles = {
    Won: whole(won),
    Lost: whole(lost),
    Abandoned: whole(abandoned),
    "Win rate": percent(win_rate, 1),
    Streak: whole(streak),
    "Longest streak": whole(best_streak),
  };
  const tile = (/** @type {string[]} */ [name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, value));
  return el("dl", { class: "tiles" }, ...Object.entries(tiles).map(tile));
}

function noWins() {
  return nothingHere("The charts begin with a win on a new board, without help.");
}
