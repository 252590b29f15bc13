// The mouse, with all the behaviour of the classic game. Mouse events are used rather than pointer events,
// because they report the press and release of a second button as such.

import { isNumber } from "../board/faces.js";
import { prefs } from "../lib/prefs.js";
import { Press, tapFlags } from "./player.js";

/** @import { Field } from "../board/field.js" */
/** @import { Player } from "./player.js" */

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
/** From `event.button` to its bit in `event.buttons`. */
const BITS = [LEFT, MIDDLE, RIGHT];

const isMac = /Mac/.test(navigator.platform);

/** @param {Field} field @param {Player} player */
export function attachMouse(field, player) {
  const { board } = field;
  const press = new Press(board, player);
  /** The buttons that went down on the board and are still down. */
  let held = 0;
  /** The held buttons have already made their move, so releasing them does nothing. */
  let isSpent = false;
  /** @type {number | null} A right press on an open cell: a wasted click, unless it becomes a chord. */
  let idleRightPress = null;
  let lastRelease = Number.NEGATIVE_INFINITY;
  /** @type {number | null} */
  let releasedCell = null;

  function intent() {
    if (isSpent) return null;
    if (held & MIDDLE || held === (LEFT | RIGHT)) return "chord";
    if (held !== LEFT) return null;
    return prefs.leftChord && !player.rules?.()?.competition ? "sweep" : "open";
  }

  /** @param {MouseEvent} event @param {number | null} cell */
  function leftFlags(event, cell) {
    const isFlagMode = tapFlags(player) && cell !== null && !isNumber(board.faces[cell]);
    return event.shiftKey || (isMac && event.ctrlKey) || isFlagMode;
  }

  /** @param {MouseEvent} event */
  function onDown(event) {
    const button = BITS[event.button];
    const cell = field.cellUnder(event);
    held &= event.buttons & ~button;
    if (!button || (cell === null && !held)) return;
    // No text selection, and no autoscroll from the middle button.
    event.preventDefault();
    const flags = !held && (button === RIGHT || (button === LEFT && leftFlags(event, cell)));
    held |= button;
    isSpent = flags;
    idleRightPress = null;
    if (cell !== null) {
      board.setCursor(cell);
      board.focus();
      if (flags && button === RIGHT && isNumber(board.faces[cell])) idleRightPress = cell;
      else if (flags) press.make("flag", cell, event.timeStamp);
    }
    press.aim(intent(), cell);
  }

  /** @param {MouseEvent} event */
  function onUp(event) {
    const button = BITS[event.button];
    if (!(held & button)) return;
    const wanted = intent();
    const cell = field.cellUnder(event);
    if (wanted && cell !== null) press.make(wanted, cell, event.timeStamp);
    else if (idleRightPress !== null) press.make("flag", idleRightPress, event.timeStamp);
    held &= ~button;
    isSpent = true;
    idleRightPress = null;
    lastRelease = event.timeStamp;
    releasedCell = cell;
    press.cancel();
  }

  /** @param {MouseEvent} event */
  function onMove(event) {
    if (!held) return;
    // A release may send no event, for example over the browser's own menu.
    if (held & ~event.buttons) cancel();
    else press.aim(intent(), field.cellUnder(event));
  }

  function cancel() {
    held = 0;
    idleRightPress = null;
    press.cancel();
  }

  /** @param {MouseEvent} event */
  function onContextMenu(event) {
    // Windows opens the menu on the release, wherever the pointer has got to by then.
    const isOurs = held || event.timeStamp - lastRelease < 100;
    if (isOurs || (event.target instanceof Node && field.element.contains(event.target)))
      event.preventDefault();
  }

  /** Some screen readers activate a cell with a click alone. @param {MouseEvent} event */
  function onClick(event) {
    const cell = board.cellOf(event.target);
    const followsRelease = cell === releasedCell && event.timeStamp - lastRelease < 100;
    if (cell === null || event.detail > 0 || followsRelease) return;
    press.make(leftFlags(event, cell) ? "flag" : "sweep", cell, event.timeStamp);
  }

  addEventListener("mousedown", onDown);
  addEventListener("mouseup", onUp);
  addEventListener("mousemove", onMove);
  addEventListener("contextmenu", onContextMenu);
  addEventListener("blur", cancel);
  board.element.addEventListener("click", onClick);
  board.element.addEventListener("auxclick", (event) => event.preventDefault());
  return { cancel };
}
