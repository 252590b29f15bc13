// The counters in the game's own window, so that they are never behind it. Their room is fixed, so no
// figure moves the board.

import { display } from "../lib/display.js";
import { setAttribute } from "../lib/dom.js";
import { prefs, prefsChanged } from "../lib/prefs.js";
import { CounterList } from "./counter-list.js";
import { followGame } from "./follow-game.js";

/** @param {import("../game/game.js").Game} game */
export function showCounters(game) {
  const { window, desktop } = game;
  const list = new CounterList(() => desktop.open("statistics"));
  const { element } = list;

  function place() {
    const isNarrow = display.isCompact || window.element.closest("[data-narrow]");
    const shape = !prefs.showsCounters ? undefined : isNarrow ? "strip" : "column";
    if (shape === element.dataset.shape) return;
    element.hidden = !shape;
    setAttribute(element, "data-shape", shape);
    setAttribute(window.element, "data-counters", shape);
    if (shape === "strip") window.body.querySelector(".status")?.prepend(element);
    else window.body.append(element);
    display.changed.emit();
  }

  display.changed.listen(place);
  prefsChanged.listen(place);
  followGame(
    game,
    () => prefs.showsCounters,
    (reading) => list.show(reading),
  );
  place();
}
