// The Club window. `desktop.open("club", { page: "account" })` opens a page, and `{ room: "CODE" }` a room.

import { pagedWindow } from "../windows/paged.js";
import { PAGES } from "./pages.js";

/** @import { Content, Context } from "../programs/programs.js" */

/** @param {Context} context @returns {Content} */
export function create(context) {
  return pagedWindow(context, PAGES, "club-page", (request) => ("room" in request ? "races" : undefined));
}
