// The gallery of named patterns: a page of the Learn window.

import { boardPicture } from "../board/picture.js";
import { el, setAttribute } from "../lib/dom.js";
import { GALLERY } from "./pattern-list.js";

/** @import { Page } from "./pages.js" */
/** @import { Pattern } from "./pattern-list.js" */

/** @type {Record<string, string>} */
const MARKS = { S: "safe", M: "mine" };
/** @type {Record<string, string>} */
const SPOKEN = { S: "safe", M: "mine", F: "flag", ".": "covered", 0: "blank" };

/** @returns {Page} */
export function create() {
  const sections = GALLERY.map(({ title, text, patterns }) =>
    el(
      "section",
      {},
      el("h3", {}, title),
      el("p", { class: "note" }, text),
      el("ul", {}, ...patterns.map(card)),
    ),
  );
  const key = el(
    "ul",
    { class: "pattern-key" },
    keyEntry("1", "clue", "The pattern"),
    keyEntry(".", "safe", "Safe"),
    keyEntry(".", "mine", "Mine"),
  );
  return { element: el("div", { class: "gallery" }, key, ...sections) };
}

/** @param {Pattern} pattern */
function card(pattern) {
  const { name, text, lesson } = pattern;
  const link = el(
    "a",
    { class: "link", href: `#lesson=${lesson}`, "aria-label": `Learn it: ${name}` },
    "Learn it",
  );
  return el(
    "li",
    { class: "pattern" },
    el("h4", {}, name),
    picture(pattern),
    el("p", {}, ...unbroken(text)),
    link,
  );
}

/** Keeps a name such as 1-2-1 on one line. @param {string} text */
function unbroken(text) {
  return text.split(/(\d(?:-\d)+)/).map((part, index) => (index % 2 ? el("span", {}, part) : part));
}

/** @param {Pattern} pattern */
function picture({ rows, numbers, atEdge = false }) {
  const lines = rows.split(" ");
  const spoken = lines.map(
    (line, row) => `Row ${row + 1}: ${[...line].map((face) => SPOKEN[face] ?? face).join(", ")}.`,
  );
  const drawn = boardPicture(rows.replace(/[SM]/g, "."), spoken.join(" "));
  for (const [row, line] of lines.entries())
    for (const [col, face] of [...line].entries())
      setAttribute(drawn.children[row].children[col], "data-mark", MARKS[face]);
  for (const [row, col] of numbers) setAttribute(drawn.children[row].children[col], "data-mark", "clue");
  return el("div", { class: "excerpt", "data-at-edge": atEdge }, drawn);
}

/** @param {string} face @param {string} mark @param {string} meaning */
function keyEntry(face, mark, meaning) {
  const drawn = boardPicture(face, meaning);
  drawn.querySelector(".cell")?.setAttribute("data-mark", mark);
  drawn.ariaHidden = "true";
  return el("li", {}, drawn, meaning);
}
