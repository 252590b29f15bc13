// A page of games as a table. Only one row is in the Tab order, and the arrow keys lead to the others.

import { packIcon } from "../board/faces.js";
import { el, icon } from "../lib/dom.js";
import { dateLabel, levelLabel, say, seconds } from "../lib/words.js";
import { meter, NO_FIGURE, percent, speed } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { GameRow, Sort } from "../transport/protocol.js" */

/** @typedef {{open(game: GameRow): void, remove(game: GameRow): void, sortBy(sort: Sort): void}} Actions */

/** @type {({heading: string, meaning?: string} & ({name: Sort, isSortable: true} | {name: string, isSortable?: false}))[]} */
const COLUMNS = [
  { name: "level", heading: "Game" },
  { name: "date", heading: "Date", isSortable: true },
  { name: "cleared", heading: "Solved", meaning: "How much of the board’s 3BV was done" },
  { name: "time", heading: "Time", isSortable: true },
  {
    name: "bbbv",
    heading: "3BV",
    meaning: "The fewest clicks that clear the board without flags",
    isSortable: true,
  },
  { name: "speed", heading: "Speed", meaning: "How much 3BV was done each second", isSortable: true },
  {
    name: "efficiency",
    heading: "Efficiency",
    meaning: "How much 3BV each click got done",
    isSortable: true,
  },
];

/** @type {Record<string, string>} */
export const RESULTS = { won: "Won", lost: "Lost", abandoned: "Not finished" };
/** @type {Record<string, [label: string, meaning: string]>} Why a game cannot be a best time. */
const MARKS = {
  imported: ["Imported", "This game came from a file, so it cannot set a record."],
  helped: ["With help", "A game with help cannot set a record."],
  training: ["Training", "A training board cannot set a record."],
  paused: ["Paused", "Under competition rules, a paused game cannot set a record."],
  "low 3BV": ["Too easy", "Under competition rules, this board took too few clicks to set a record."],
  daily: ["Daily", "Everyone gets the same daily board, so it cannot set a record."],
  shared: ["Shared", "A shared board cannot set a record."],
  "known board": ["Seen before", "A board that you have seen before cannot set a record."],
};

/** @param {GameRow} game */
export function describeGame(game) {
  return [
    levelLabel(game.level),
    RESULTS[game.result],
    seconds(game.time_ms),
    dateLabel(game.started_at),
  ].join(" · ");
}

/** @param {number} unixMs */
function dayName(unixMs) {
  const yesterday = new Date();
  yesterday.setDate(yesterday.getDate() - 1);
  const day = dateLabel(unixMs);
  if (day === dateLabel(Date.now())) return "Today";
  return day === dateLabel(yesterday.getTime()) ? "Yesterday" : day;
}

/** @param {GameRow[]} games @param {{sort: string, descending: boolean}} order @param {Actions} actions */
export function gameTable(games, order, actions) {
  const headings = COLUMNS.map(({ name, heading, meaning, isSortable }) => {
    const direction = order.descending ? "descending" : "ascending";
    const sorter = {
      type: "button",
      "data-key": name,
      onclick: () => isSortable && actions.sortBy(name),
    };
    return el(
      "th",
      { scope: "col", class: name, title: meaning, "aria-sort": name === order.sort ? direction : null },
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
  const [mark, meaning] = MARKS[game.mark ?? ""] ?? [];
  const cleared =
    game.result === "won" ? 1 : game.bbbv ? Math.min(0.99, (game.solved_bbbv ?? 0) / game.bbbv) : null;
  const picture = game.result === "lost" ? packIcon("mine") : icon(game.result === "won" ? "check" : "pause");
  /** @param {string} name @param {...Child} content */
  const cell = (name, ...content) => el("td", { class: name }, ...content);
  const opener = el(
    "button",
    { type: "button", "data-key": `open ${index}`, title: game.rules_label },
    el("span", { class: "unseen" }, "Review: "),
    el("span", { class: "result-sign" }, picture),
    el("strong", {}, levelLabel(game.level)),
    " ",
    el(
      "span",
      { class: "outcome" },
      el("span", { class: "result" }, RESULTS[game.result]),
      " ",
      mark && el("span", { class: "tag", title: meaning }, [mark, game.player].filter(Boolean).join(" · ")),
    ),
  );
  const remover = el(
    "button",
    {
      type: "button",
      title: "Delete",
      "aria-label": say("Delete: {game}", { game: describeGame(game) }),
      "data-key": `remove ${index}`,
      onclick: (/** @type {Event} */ event) => {
        event.stopPropagation();
        actions.remove(game);
      },
    },
    icon("close"),
  );
  return el(
    "tr",
    {
      "data-result": game.result,
      onclick: () => actions.open(game),
      onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Delete" && actions.remove(game),
    },
    el("th", { scope: "row", class: "level" }, opener),
    cell("date", dayName(game.started_at), " ", el("span", { class: "note" }, clock)),
    cell("cleared", cleared !== null && meter(cleared), percent(cleared)),
    cell("time", seconds(game.time_ms)),
    cell("bbbv", `${game.bbbv ?? NO_FIGURE}`),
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
