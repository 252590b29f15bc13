// Every game, filtered and sorted, a page at a time.

import catalog from "../catalog.js";
import { chooseFiles } from "../files/menu.js";
import { announce } from "../lib/announce.js";
import { button, el, setAttribute, setText } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { showMessage } from "../windows/dialog.js";
import { describeGame, gameTable, RESULTS } from "./game-table.js";
import { dropDown, levelsLabel, refill, whole } from "./parts.js";
import { emptyState, playStep } from "./states.js";

/** @import { Context } from "../programs/programs.js" */
/** @import { Category, GameList, GameRow, Sort } from "../transport/protocol.js" */
/** @import { Page, Query } from "./history.js" */

const ALL = ["", "All"];

/** @param {Context} context @param {Query} query @returns {Page} */
export function gamesPage(context, query) {
  const { desktop } = context;
  /** @type {{sort: Sort, descending: boolean}} */
  let order = { sort: "date", descending: true };
  let page = 0;
  const [level, rules, result] = ["Level", "Rules", "Result"].map((label) =>
    dropDown(label, () => turnTo(0)),
  );
  level.offer([ALL]);
  rules.offer([ALL]);
  result.offer([ALL, ...Object.entries(RESULTS)]);
  const list = el("div", { class: "well game-list" });
  const extent = el("p");
  // These are never truly disabled, which would drop the focus at the last page.
  const [previous, next] = /** @type {const} */ ([
    ["Previous", -1],
    ["Next", 1],
  ]).map(([label, step]) => {
    const turner = button(label, () => turner.ariaDisabled !== "true" && turnTo(page + step));
    return turner;
  });
  const pager = el("div", { class: "pager", hidden: true }, extent, previous, next);

  function refresh() {
    const [size, ruleSet, outcome] = [level, rules, result].map(({ select }) => select.value || null);
    return query("history.list_games", { ...order, page, size, rules: ruleSet, result: outcome }, show, list);
  }

  /** @param {number} wanted */
  async function turnTo(wanted) {
    page = wanted;
    await refresh();
    list.scrollTop = 0;
    filters.scrollIntoView({ block: "nearest" });
    announce(pager.hidden ? "No games." : (extent.textContent ?? ""));
  }

  /** @param {GameList} reply */
  function show({ games, offset, total, categories, page: shown }) {
    const asked = [level.select.value, rules.select.value].join();
    level.offer([ALL, ...sizeOptions(categories)]);
    rules.offer([ALL, ...new Map(categories.map((each) => [each.rules, each.rules_label]))]);
    // The last game of the chosen kind has been deleted.
    if (asked !== [level.select.value, rules.select.value].join()) refresh();
    page = shown;
    pager.hidden = total === 0;
    setText(
      extent,
      say("{first}–{last} of {total}", {
        first: whole(offset + 1),
        last: whole(offset + games.length),
        total: whole(total),
      }),
    );
    setAttribute(previous, "aria-disabled", offset === 0);
    setAttribute(next, "aria-disabled", offset + games.length === total);
    filters.hidden = categories.length === 0;
    if (total) showTable(games);
    else if (categories.length === 0) refill(list, noGamesYet(context));
    else {
      const text = "None of your games fits all three choices above.";
      refill(list, emptyState("history", "No games like that", text, ["Show all games", showAll]));
    }
  }

  let tableContent = "";
  /** An unchanged table stays, since a dialog or a review that is open will give the focus back to its row. @param {GameRow[]} games */
  function showTable(games) {
    const content = JSON.stringify([games, order, new Date().toDateString()]);
    if (content === tableContent && list.querySelector("table")) return;
    tableContent = content;
    refill(list, gameTable(games, order, { open, remove, sortBy }));
  }

  function showAll() {
    for (const { select } of [level, rules, result]) select.value = "";
    level.select.focus();
    turnTo(0);
  }

  /** @param {GameRow} game */
  function open(game) {
    desktop.open("review", { game: game.id });
  }

  /** @param {GameRow} game */
  async function remove(game) {
    const question = say("Delete this game? You cannot get it back.\n{game}", { game: describeGame(game) });
    if ((await showMessage("Delete Game", question, { choices: ["Cancel", "Delete"] })) !== "Delete") return;
    await query("history.delete_game", { game: game.id }, () => {
      announce("Deleted.");
      refresh();
    });
  }

  /** The first click brings the best to the top. @param {Sort} sort */
  function sortBy(sort) {
    order = { sort, descending: sort === order.sort ? !order.descending : sort !== "time" };
    turnTo(0);
  }

  const filters = el("div", { class: "filters" }, level.element, rules.element, result.element);
  return { element: el("div", { class: "stack games-page" }, filters, list, pager), refresh };
}

/** Only WebKit has `navigator.standalone`, and it gives an installed site a storage of its own. @param {Context} context */
function noGamesYet(context) {
  const text =
    catalog.host === "site" && Reflect.get(navigator, "standalone")
      ? "This app keeps its history apart from Safari's. To bring your games across, open the site in Safari and choose History > Files > Export. Then choose Files > Import here."
      : "Every game that you finish is kept here, so that you can watch it again.";
  return emptyState("history", "No games yet", text, playStep(context), [
    "Import games…",
    () => chooseFiles(context),
  ]);
}

/** Levels that share a size share an entry, since only their rules tell them apart. @param {Category[]} categories */
function sizeOptions(categories) {
  /** @type {Map<string, string[]>} */
  const names = new Map();
  for (const { size, levels } of categories) names.set(size, [...(names.get(size) ?? []), ...levels]);
  return [...names].map(([size, levels]) => [size, levelsLabel(levels)]);
}
