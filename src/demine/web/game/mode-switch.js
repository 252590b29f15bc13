import { packIcon } from "../board/faces.js";
import { el, icon, setAttribute } from "../lib/dom.js";
import { prefs, prefsChanged, setPrefs } from "../lib/prefs.js";

/** @import { Game } from "./game.js" */

/** The switch that decides what a tap does, on screens that can be touched. @param {Pick<Game, "field">} owner */
export function modeSwitch({ field }) {
  const dig = el(
    "button",
    { type: "button", class: "button", onclick: () => setPrefs({ tapFlags: false }) },
    icon("dig"),
    "Dig",
  );
  const flag = el(
    "button",
    { type: "button", class: "button", onclick: () => setPrefs({ tapFlags: true }) },
    packIcon("flag"),
    "Flag",
  );
  const show = () => {
    setAttribute(dig, "aria-pressed", !prefs.tapFlags);
    setAttribute(flag, "aria-pressed", prefs.tapFlags);
    setAttribute(field.element, "data-mode", prefs.tapFlags ? "flag" : "dig");
  };
  prefsChanged.listen(show);
  show();
  return el("div", { class: "mode-switch", role: "group", "aria-label": "What a tap does" }, dig, flag);
}
