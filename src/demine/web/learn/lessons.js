// The Lessons page of the Learn window.

import { button, el } from "../lib/dom.js";

/** @import { Context } from "../programs/programs.js" */
/** @import { Page } from "./pages.js" */

/** @param {Context} context @returns {Page} */
export function create({ session, desktop }) {
  const start = async () => (await session.start({ level: "tutorial" })) && desktop.open("minesweeper");
  return { element: el("div", {}, button("Play the tutorial", start)) };
}
