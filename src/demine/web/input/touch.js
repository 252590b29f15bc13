// Fingers and pens: a tap, a hold, or a gesture for the camera.

import { isNumber, packIcon } from "../board/faces.js";
import { TOUCH_TARGET_SIZE } from "../board/field.js";
import { display } from "../lib/display.js";
import { el, icon } from "../lib/dom.js";
import { prefs } from "../lib/prefs.js";
import { cellToFlag } from "./aim.js";
import { Camera } from "./camera.js";
import { Press, tapFlags } from "./player.js";
import { isSecondHalf } from "./second-click.js";

/** @import { Field, Point } from "../board/field.js" */
/** @import { Player } from "./player.js" */

/** A finger that has slid farther than this, in pixels, makes no move. */
const SLOP = 9;
/** A finger that has crept farther than this may be starting a slow drag, so its hold waits a little. */
const CREEP = 4;
const CREEP_WAIT_MS = 150;
/** Where cells are too small to hit reliably, a tap zooms in to this size instead. */
const TAP_ZOOM_SIZE = 38;

/**
 * @typedef {object} Contact The only finger on the screen, for as long as it may still make a move.
 * @property {Point} landed
 * @property {Point} now
 * @property {boolean} flags Whether it flags or digs. A hold swaps that.
 * @property {() => void} [endPreview] Takes away the flag that a hold shows.
 */

/** @param {Point} one @param {Point} other */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * A move is made only when the finger lifts, since until then the touch may still become a drag or a pinch.
 * @param {Field} field @param {Player} player
 */
export function attachTouch(field, player) {
  const { board, element } = field;
  const press = new Press(board, player);
  const camera = new Camera(field);
  /** @type {Map<number, Point>} Every finger on the screen, since half of a pinch may be off the board. */
  const fingers = new Map();
  /** Whether one of them landed on this field. */
  let isOurs = false;
  /** @type {Contact | null} */
  let contact = null;
  let holdTimer = 0;

  /** @param {Contact} contact @returns {["flag" | "sweep", number] | null} */
  function moveOf({ landed, flags }) {
    const cell = flags && !player.onlyPoints ? cellToFlag(field, landed) : field.cellAt(landed);
    if (cell === null || field.cellSize < TOUCH_TARGET_SIZE || !player.takesMoves()) return null;
    return [flags && !isNumber(board.faces[cell]) ? "flag" : "sweep", cell];
  }

  /** @param {Contact} held @param {Point} from Where it was when the wait began. @param {number} delay */
  function waitForHold(held, from, delay) {
    holdTimer = setTimeout(() => {
      if (distance(from, held.now) > CREEP) waitForHold(held, held.now, CREEP_WAIT_MS);
      else hold(held);
    }, delay);
  }

  /** @param {Contact} held */
  function hold(held) {
    held.flags = !held.flags;
    const [intent = null, cell = null] = moveOf(held) ?? [];
    press.aim(intent, cell);
    // A hold on a number is just a slow tap, and needs no cue.
    if (cell === null || isNumber(board.faces[cell]) || player.rules?.()?.no_flags) return;
    if (intent === "flag") held.endPreview = press.previewFlag(cell);
    showHoldCue(held.landed, held.flags);
  }

  /** @param {Contact} lifted @param {number} timestamp */
  function lift(lifted, timestamp) {
    const { landed, endPreview } = lifted;
    const move = moveOf(lifted);
    if (move) {
      // The flag stays in sight until the answer brings the real one.
      lifted.endPreview = undefined;
      press.make(...move, timestamp).then(endPreview);
    } else if (player.takesMoves() && field.cellAt(landed) !== null) {
      field.zoomTo(TAP_ZOOM_SIZE, field.spotAt(landed), landed);
    }
  }

  function giveUpMove() {
    contact?.endPreview?.();
    contact = null;
    clearTimeout(holdTimer);
    press.cancel();
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    if (event.pointerType === "mouse") return;
    if (event.isPrimary) fingers.clear();
    const { target } = event;
    const isOnField = target instanceof Element && target.closest(".scroller")?.parentElement === element;
    const point = { x: event.clientX, y: event.clientY };
    isOurs = isOnField || (isOurs && fingers.size > 0);
    fingers.set(event.pointerId, point);
    if (!isOurs) return;
    // Otherwise the browser would follow up with mouse events.
    event.preventDefault();
    // The cell under the finger may lose its element in a scroll.
    element.setPointerCapture(event.pointerId);
    const stoppedGlide = camera.halt();
    giveUpMove();
    if (fingers.size === 2) pinch();
    if (fingers.size > 1 || stoppedGlide || isSecondHalf()) return;
    contact = { landed: point, now: point, flags: tapFlags(player) };
    waitForHold(contact, point, prefs.holdMs);
    const move = moveOf(contact);
    if (move) press.aim(...move);
  }

  function pinch() {
    const [one, other] = fingers.values();
    camera.pinch(one, other);
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    const point = { x: event.clientX, y: event.clientY };
    if (contact) {
      contact.now = point;
      if (distance(contact.landed, point) <= SLOP) return;
      giveUpMove();
    }
    fingers.set(event.pointerId, point);
    if (!isOurs) return;
    if (fingers.size > 1) pinch();
    else if (!field.isFramed) camera.pan(last, point, event.timeStamp);
  }

  /** @param {PointerEvent} event */
  function onEnd(event) {
    if (!fingers.delete(event.pointerId) || !isOurs) return;
    camera.endPinch();
    const hasLifted = event.type === "pointerup";
    if (contact && hasLifted) lift(contact, event.timeStamp);
    else if (fingers.size === 0 && hasLifted) camera.fling(event.timeStamp);
    giveUpMove();
  }

  /** @param {Event} event */
  function onTouchStart(event) {
    if (field.isFramed && fingers.size < 2) {
      // Such a touch only stops the gliding of the page around the frame.
      if (!event.cancelable) giveUpMove();
    } else if (event.cancelable) {
      // Stops Safari's magnifier and double-tap zoom, and the click that would follow a tap.
      event.preventDefault();
    }
  }

  addEventListener("pointerdown", onDown);
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onEnd);
  addEventListener("pointercancel", onEnd);
  element.firstElementChild?.addEventListener("touchstart", onTouchStart, { passive: false });
  addEventListener("blur", giveUpMove);
  return { cancel: giveUpMove };
}

/** A ring wider than a fingertip, with the tool above it. @param {Point} point @param {boolean} flags */
function showHoldCue({ x, y }, flags) {
  navigator.vibrate?.(20);
  const cue = el("div", { class: "hold-cue" }, el("div", {}, flags ? packIcon("flag") : icon("dig")));
  cue.style.left = `${x}px`;
  cue.style.top = `${y}px`;
  document.body.append(cue);
  const fade = [
    { opacity: 1, scale: display.wantsNoMotion ? 1 : 0.7 },
    { opacity: 1, scale: 1, offset: 0.3 },
    { opacity: 0 },
  ];
  cue.animate(fade, 550).onfinish = () => cue.remove();
}
