// Finds the result card a place that is free of the board. The card is out of the flow, so it moves nothing.

import { display } from "../lib/display.js";
import { setAttribute, snap } from "../lib/dom.js";

/** @import { Game } from "../game/game.js" */

/** Of the card beside a classic window, in that look's pixels. */
const BESIDE = { width: 172, height: 232, gap: 6 };
/** Of the card under the modern look's figures. */
const UNDER = { lowest: 250, highest: 440, gap: 8 };

/** @param {Game} game @param {HTMLElement} card */
export function place(game, card) {
  const { element } = game.window;
  /** @param {string} selector */
  const boxOf = (selector) => element.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
  const frame = element.getBoundingClientRect();
  const column = game.desktop.hasFloatingWindows
    ? besideWindow(frame, boxOf(".play"), element.parentElement?.getBoundingClientRect() ?? frame)
    : underFigures(boxOf(".face"), boxOf(".dash"), boxOf(".field"));
  const box = column ?? overStatus(boxOf(".message"), boxOf(".status"), boxOf(".mode-switch"));
  setAttribute(element, "data-result", column ? "column" : "strip");
  setAttribute(card, "data-shape", column ? "column" : box.width > 8 * box.height ? "row" : "strip");
  const lengths = { left: box.x - frame.x, top: box.y - frame.y, width: box.width, height: box.height };
  for (const [name, length] of Object.entries(lengths)) card.style.setProperty(name, `${snap(length)}px`);
}

/** @param {DOMRect} frame @param {DOMRect} play @param {DOMRect} desktop */
function besideWindow(frame, play, desktop) {
  if (display.isCompact) return null;
  const unit = Number.parseFloat(document.documentElement.style.getPropertyValue("--u"));
  const [width, gap] = [BESIDE.width * unit, BESIDE.gap * unit];
  // A finger's three rows of controls are taller.
  const height = BESIDE.height * unit + (display.hasTouch ? 48 : 0);
  const left = [frame.right + gap, frame.left - gap - width].find(
    (x) => x >= desktop.left && x + width <= desktop.right,
  );
  const top = Math.min(play.top, desktop.bottom - height);
  return left === undefined || top < desktop.top ? null : new DOMRect(left, top, width, height);
}

/** @param {DOMRect} face @param {DOMRect} dash @param {DOMRect} field */
function underFigures(face, dash, field) {
  const top = face.bottom + UNDER.gap;
  const isBeside = dash.right <= field.left || dash.left >= field.right;
  const hasRoom = !display.isCompact && isBeside && dash.bottom - top >= UNDER.lowest;
  return hasRoom ? new DOMRect(dash.left, top, dash.width, Math.min(dash.bottom - top, UNDER.highest)) : null;
}

/** A game that is over needs no Dig and Flag. @param {DOMRect} message @param {DOMRect} status @param {DOMRect} modes */
function overStatus(message, status, modes) {
  return new DOMRect(
    status.left,
    message.top,
    status.width,
    Math.max(status.bottom, modes.bottom) - message.top,
  );
}
