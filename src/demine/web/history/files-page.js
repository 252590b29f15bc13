// The page for importing, exporting and deleting games.

import { chooseFiles } from "../files/menu.js";
import { announce } from "../lib/announce.js";
import { button, el } from "../lib/dom.js";
import { showMessage } from "../windows/dialog.js";

/** @import { Context } from "../programs/programs.js" */
/** @import { Page, Query } from "./history.js" */

/** @param {Context} context @param {Query} query @returns {Page} */
export function filesPage(context, query) {
  /** @param {boolean} isCsv */
  const exporter = (isCsv) => async () =>
    (await import("../files/history-file.js")).exportHistory(context, { isCsv });

  async function deleteAll() {
    const question = [
      "Delete every finished game, with your best times, streaks and weak spots? This cannot be undone.",
      "Your stars from lessons, and your puzzle rating and scores, stay.",
    ].join("\n");
    const choices = ["Cancel", "Delete All"];
    if ((await showMessage("Delete All Games", question, { choices })) !== "Delete All") return;
    await query("history.clear", {}, () => announce("The history is empty."));
  }

  async function eraseProgress() {
    const question = [
      "Erase your stars from lessons, your puzzle rating and scores, and which mistakes you have solved? This cannot be undone.",
      "Your games stay.",
    ].join("\n");
    if ((await showMessage("Erase Progress", question, { choices: ["Cancel", "Erase"] })) !== "Erase") return;
    await query("history.erase_progress", {}, () => announce("Your learning progress is erased."));
  }

  /** @param {string} title @param {string} text @param {HTMLElement} action */
  const offer = (title, text, action) =>
    el(
      "div",
      { class: "offer" },
      el("div", {}, el("h3", {}, title), el("p", { class: "note" }, text)),
      action,
    );
  const element = el(
    "div",
    { class: "stack files-page" },
    offer(
      "Bring games in",
      "Add games that you saved on another device, or replays from other Minesweeper programs. Nothing is added twice.",
      button("Import…", () => chooseFiles(context)),
    ),
    offer(
      "Save a copy",
      "Put your games, your learning progress and your settings in one file, to keep safe or to take to another device.",
      button("Export", exporter(false)),
    ),
    offer(
      "Make a spreadsheet",
      "Save a table with a row of numbers for each game.",
      button("Export CSV", exporter(true)),
    ),
    offer(
      "Delete all games",
      "Delete every finished game. Your learning progress and your settings stay.",
      button("Delete All…", deleteAll, { class: "button danger" }),
    ),
    offer(
      "Start learning again",
      "Erase your stars, your puzzle rating and your scores. Your games stay.",
      button("Erase…", eraseProgress, { class: "button danger" }),
    ),
  );
  return { element };
}
