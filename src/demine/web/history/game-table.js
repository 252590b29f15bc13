// A page of games as a table. Only one row is in the Tab order, and the arrow keys lead to the others.

import { el } from "../lib/dom.js";
import { dateLabel, levelLabel, seconds, titled } from "../lib/words.js";
import { NO_FIGURE, percent, speed } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { GameRow, Sort } from "../transport/protocol.js" */

/** @typedef {{open(game: GameRow): void, remove(game: GameRow): void, sortBy(sort: Sort): void}} Actions */

/** @type {({heading: string, meaning?: string} & ({name: Sort, isSortable: true} | {name: string, isSortable?: false}))[]} */
const COLUMNS = [
  { name: "date", heading: "Date", isSortable: true },
  { name: "level", heading: "Level" },
  { name: "result", heading: "Result" },
  { name: "time", heading: "Time", isSortable: true },
  { name: "bbbv", heading: "3BV", meaning: "The fewest left clicks that clear the board", isSortable: true },
  { name: "speed", heading: "3BV/s", meaning: "Solved 3BV per second", isSortable: true },
  { name: "efficiency", heading: "Efficiency", meaning: "Solved 3BV per click", isSortable: true },
];

/** @param {GameRow} game */
export function describeGame(game) {
  return `${levelLabel(game.level)}, ${game.result}, ${seconds(game.time_ms)}, ${dateLabel(game.started_at)}`;
}

/** @param {GameRow[]} games @param {{sort: string, descending: boolean}} order @param {Actions} actions */
export function gameTable(games, order, actions) {
  const headings = COLUMNS.map(({ name, heading, meaning, isSortable }) => {
    const direction = order.descending ? "descending" : "ascending";
    const sorter = {
      type: "button",
      title: meaning,
      "data-key": name,
      onclick: () => isSortable && actions.sortBy(name),
    };
    return el(
      "th",
      { scope: "col", class: name, "aria-sort": name === order.sort ? direction : null },
      isSortable ? el("button", sorter, heading) : heading,
    );
  });
  const last = el("th", { scope: "col", class: "remove" }, el("span", { class: "unseen" }, "Delete"));
  const body = el("tbody", {}, ...games.map((game, index) => gameRow(game, index, actions)));
  moveTabStop(body);
  return el("table", { "aria-label": "Games" }, el("thead", {}, el("tr", {}, ...headings, last)), body);
}

/** @param {GameRow} game @param {number} index @param {Actions} actions */
function gameRow(game, index, actions) {
  const clock = new Date(game.started_at).toTimeString().slice(0, 5);
  const note = [game.mark && titled(game.mark), game.player].filter(Boolean).join(" · ");
  const isWhole = game.bbbv === game.solved_bbbv;
  /** @param {string} name @param {...Child} content */
  const cell = (name, ...content) => el("td", { class: name }, ...content);
  const opener = el(
    "button",
    { type: "button", "data-key": `open ${index}` },
    el("span", { class: "unseen" }, "Review: "),
    el("span", { class: "day" }, dateLabel(game.started_at)),
    " ",
    el("span", { class: "aside" }, clock),
  );
  const remover = el(
    "button",
    {
      type: "button",
      title: "Delete",
      "aria-label": `Delete: ${describeGame(game)}`,
      "data-key": `remove ${index}`,
      onclick: (/** @type {Event} */ event) => {
        event.stopPropagation();
        actions.remove(game);
      },
    },
    "×",
  );
  return el(
    "tr",
    {
      onclick: () => actions.open(game),
      onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Delete" && actions.remove(game),
    },
    el("th", { scope: "row", class: "date" }, opener),
    el(
      "td",
      { class: "level", title: [game.rules_label, game.player].filter(Boolean).join(" · ") },
      el("span", {}, levelLabel(game.level)),
      " ",
      note && el("span", { class: "aside" }, note),
    ),
    cell("result", el("span", { class: game.result }, titled(game.result))),
    cell(
      "time",
      seconds(game.time_ms),
      " ",
      el("span", { class: `aside ${game.result}` }, titled(game.result)),
    ),
    cell(
      "bbbv",
      game.bbbv === null ? NO_FIGURE : isWhole ? `${game.bbbv}` : `${game.solved_bbbv}/${game.bbbv}`,
    ),
    cell("speed", speed(game.bbbv_per_second)),
    cell("efficiency", percent(game.efficiency)),
    cell("remove", remover),
  );
}

/** @param {HTMLTableSectionElement} body */
function moveTabStop(body) {
  const rows = [...body.rows].map((row) => [...row.querySelectorAll("button")]);
  /** @param {number} current */
  const stopAt = (current) => {
    for (const [index, buttons] of rows.entries()) {
      for (const each of buttons) each.tabIndex = index === current ? 0 : -1;
    }
  };
  /** @param {Event} event */
  const rowOf = ({ target }) => rows.findIndex((buttons) => buttons.some((each) => each === target));
  stopAt(0);
  body.addEventListener("focusin", (event) => stopAt(rowOf(event)));
  body.addEventListener("keydown", (event) => {
    const row = rowOf(event);
    const next = { ArrowUp: row - 1, ArrowDown: row + 1, Home: 0, End: rows.length - 1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    rows[next]?.[rows[row][0] === event.target ? 0 : 1].focus();
  });
}
