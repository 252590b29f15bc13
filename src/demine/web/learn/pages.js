// The pages of the Learn window. An entry here gives a page its tab.

/** @import { Context } from "../programs/programs.js" */

/**
 * @typedef {object} Page
 * @property {HTMLElement} element It fills the tab's panel, which is a flex column.
 * @property {(request: Record<string, any>) => unknown} [shown] Called each time that its tab is chosen or the
 *   window is opened at it, with the request of `desktop.open("learn", request)`, or else with `{}`.
 * @property {() => void} [hidden] Another tab was chosen, or the window was closed.
 */
/**
 * @typedef {object} PageEntry
 * @property {string} id For `desktop.open("learn", { page: id })`.
 * @property {string} title
 * @property {() => Promise<{create: (context: Context) => Page}>} load Called when it is first shown.
 * @property {string[]} [styles] Its style sheets, beyond those of the window.
 */

/** @type {PageEntry[]} */
export const PAGES = [
  { id: "lessons", title: "Lessons", load: () => import("./lessons.js"), styles: ["learn/lessons.css"] },
  { id: "patterns", title: "Patterns", load: () => import("./patterns.js"), styles: ["learn/patterns.css"] },
  { id: "puzzles", title: "Puzzles", load: () => import("./puzzles.js"), styles: ["learn/puzzles.css"] },
  {
    id: "weak-spots",
    title: "Weak spots",
    load: () => import("./weak-spots.js"),
    styles: ["learn/weak-spots.css"],
  },
];
