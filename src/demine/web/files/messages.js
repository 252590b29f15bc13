// How work on files tells the player of its end.

import { showMessage } from "../windows/dialog.js";
import { Refusal } from "./file-task.js";

/** @param {number} count */
export function gamesLabel(count) {
  return `${count.toLocaleString("en-GB")} game${count === 1 ? "" : "s"}`;
}

/** @param {number} added @param {number} offered */
export function addedLabel(added, offered) {
  const known = offered - added;
  const old = `${gamesLabel(known)} ${known === 1 ? "was" : "were"} in the history already.`;
  return `Added ${gamesLabel(added)}.${known ? ` ${old}` : ""}`;
}

/** A handler for `catch` that shows a refusal. @param {string} title */
export function showRefusal(title) {
  return (/** @type {unknown} */ error) => {
    if (!(error instanceof Refusal)) throw error;
    showMessage(title, error.message);
  };
}

/** @param {string} text @param {string[]} [choices] */
export function showImportNews(text, choices) {
  return showMessage("Import", text, { choices, picture: "history" });
}
