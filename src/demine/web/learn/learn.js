// The Learn window: the home of the course.
//
// `desktop.open("learn", { page: "puzzles" })` opens a page, `{ lesson: "1-2-1" }` a lesson, and
// `{ lesson: "1-2-1", drill: true }` its exercises without end. A lesson leads back to the page that was in sight.

import { pagedWindow } from "../windows/paged.js";
import { PAGES } from "./pages.js";

/** @import { Content, Context } from "../programs/programs.js" */

/** @param {Context} context @returns {Content} */
export function create(context) {
  return pagedWindow(
    context,
    PAGES,
    "learn-page",
    (request) => ("lesson" in request ? "lessons" : undefined),
    () => context.window.element.removeAttribute("data-in-exercise"),
  );
}
