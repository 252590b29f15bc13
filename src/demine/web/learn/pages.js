// The pages of the Learn window. An entry here gives a page its tab.

/** @typedef {import("../windows/paged.js").Page} Page */
/** @typedef {import("../windows/paged.js").PageEntry} PageEntry */

/** @type {PageEntry[]} */
export const PAGES = [
  {
    id: "lessons",
    title: "Lessons",
    load: () => import("./lessons.js"),
    styles: ["history/states.css", "learn/lessons.css"],
  },
  { id: "patterns", title: "Patterns", load: () => import("./patterns.js"), styles: ["learn/patterns.css"] },
  { id: "puzzles", title: "Puzzles", load: () => import("./puzzles.js"), styles: ["learn/puzzles.css"] },
  {
    id: "weak-spots",
    title: "Weak spots",
    load: () => import("./weak-spots.js"),
    styles: ["history/states.css", "learn/weak-spots.css"],
  },
];
