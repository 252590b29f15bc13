// Choosing a level: the entries for menus, and the modern look's buttons.

import catalog from "../catalog.js";
import { el, setAttribute } from "../lib/dom.js";
import { sizeLabel, titled } from "../lib/words.js";
import { attachMenu, SEPARATOR } from "../windows/menu.js";
import { showCustomDialog } from "./custom.js";
import { boardDay } from "./postgame.js";

/** @import { Item } from "../windows/menu.js" */
/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */

const MAIN = ["beginner", "intermediate", "expert"];
const CASUAL = ["tutorial", "easy", "medium", "hard"];
const BIG = catalog.levels
  .map(({ name }) => name)
  .filter((name) => !MAIN.includes(name) && !CASUAL.includes(name));

/** @param {Session} session @param {string[]} names */
function namedLevels({ levels }, names) {
  return levels.filter((level) => names.includes(level.name));
}

/** @param {Session} session @param {string[]} names @returns {Item[]} */
function levelItems(session, names) {
  return namedLevels(session, names).map((level) => ({
    label: titled(level.name),
    hint: sizeLabel(level),
    isRadio: true,
    checked: session.level.name === level.name && !session.daily,
    action: () => session.start({ level: level.name }),
  }));
}

/** @param {Game} game */
function moreItems({ session, desktop }) {
  const daily = {
    label: "Daily Board",
    isRadio: true,
    checked: session.daily !== null && !session.isLate,
    action: () => session.start({ daily: boardDay() }),
  };
  const past = { label: "Past Daily Boards…", action: () => desktop.open("calendar") };
  return [daily, past, SEPARATOR, ...levelItems(session, CASUAL), SEPARATOR, ...levelItems(session, BIG)];
}

/** @param {Session} session @returns {Item} */
function customItem(session) {
  const checked = !catalog.levels.some((level) => level.name === session.level.name);
  return { label: "Custom…", isRadio: true, checked, action: () => showCustomDialog(session) };
}

/** @param {Game} game @returns {Item[]} */
export function levelMenu(game) {
  const { session } = game;
  return [
    ...levelItems(session, MAIN),
    customItem(session),
    { label: "More Levels", items: () => moreItems(game) },
  ];
}

/** @param {Game} game */
export function levelButtons(game) {
  const { session, focus } = game;
  const buttons = namedLevels(session, MAIN).map((level) => {
    const onclick = () => {
      focus();
      session.start({ level: level.name });
    };
    return el("button", { type: "button", "data-level": level.name, onclick }, titled(level.name));
  });
  const more = el("button", { type: "button", "data-level": "more" }, "More");
  attachMenu(more, {
    items: () => [...moreItems(game), SEPARATOR, customItem(session)],
    afterAction: focus,
  });

  const showCurrent = () => {
    const current = MAIN.includes(session.level.name) && !session.daily ? session.level.name : "more";
    for (const button of [...buttons, more])
      setAttribute(button, "aria-current", button.dataset.level === current || null);
  };
  const showSizes = () => {
    for (const [index, level] of namedLevels(session, MAIN).entries())
      buttons[index].title = sizeLabel(level);
  };
  for (const button of buttons) button.addEventListener("pointerenter", showSizes);
  showSizes();
  session.shown.listen(showCurrent);
  showCurrent();
  return el("div", { class: "levels", role: "group", "aria-label": "Level" }, ...buttons, more);
}
