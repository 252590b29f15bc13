// Records the mouse's path over the board, for replays.

/** @import { Fields } from "../transport/link.js" */
/** @import { Game } from "./game.js" */

const PRESSES = /** @type {const} */ (["lc", "mc", "rc"]);
const RELEASES = /** @type {const} */ (["lr", "mr", "rr"]);
const SAMPLE_MS = 25;
const UNITS_TO_A_CELL = 16;
/** Small enough for Python to validate without delaying a click. */
const MOST_UNSENT = 2_500;

/** @param {Game} game */
export function logPointer({ session, field, link }) {
  /** @type {Fields<"trace">["pointer"]} */
  let unsent = [];
  let game = session.id;
  let lastSample = 0;
  /** @type {[number, number] | null} Where the mouse last clicked while the clock had not started. */
  let firstClick = null;

  /** @param {MouseEvent} event @returns {[number, number]} */
  function placeOf(event) {
    const { shape } = field.board;
    const { x, y } = field.spotAt({ x: event.clientX, y: event.clientY });
    const [across, down] = shape.isTurned ? [y, shape.height - x] : [x, y];
    return [Math.floor(across * UNITS_TO_A_CELL), Math.floor(down * UNITS_TO_A_CELL)];
  }

  /** @param {MouseEvent} event @param {typeof unsent[0][1]} kind */
  function note(event, kind) {
    if (kind !== "mv" && !session.isUnderway)
      firstClick = field.cellUnder(event) === null || !session.takesMoves ? null : placeOf(event);
    if (!session.clock.isRunning || session.isWaiting) return;
    game = session.id;
    if (firstClick) unsent.push([0, "mv", ...firstClick]);
    firstClick = null;
    unsent.push([session.clock.read(event.timeStamp), kind, ...placeOf(event)]);
    if (unsent.length >= MOST_UNSENT) send();
  }

  function send() {
    if (unsent.length > 0) link.ask("trace", { game, pointer: unsent });
    unsent = [];
  }

  addEventListener("mousemove", (event) => {
    if (event.timeStamp - lastSample < SAMPLE_MS) return;
    lastSample = event.timeStamp;
    note(event, "mv");
  });
  addEventListener("mousedown", (event) => event.button < 3 && note(event, PRESSES[event.button]));
  addEventListener("mouseup", (event) => event.button < 3 && note(event, RELEASES[event.button]));
  session.leaving.listen(() => {
    send();
    firstClick = null;
  });
  session.changed.listen(() => session.clock.isRunning || send());
}
