/**
 * The receiver of a board's input. The input modules know nothing else of a game.
 * @typedef {object} Player
 * @property {() => boolean} takesMoves
 * @property {(intent: Intent, cell: number, timestamp: number) => Promise<unknown> | void} move Settles once
 *   the board shows the result.
 * @property {boolean} [onlyPoints] A click just chooses the cell under it: nothing sinks, and aim is not helped.
 * @property {(isHeld: boolean) => void} [held] A cell is being held down, or no longer is.
 * @property {() => import("../transport/protocol.js").Options | null} [rules] Those that change what input does.
 * @property {(flags: number) => void} [countPending] The number of flags that are shown but not yet answered.
 */

import { COVERED, FLAG, isNumber, QUESTION } from "../board/faces.js";
import catalog from "../catalog.js";
import { display } from "../lib/display.js";
import { prefs } from "../lib/prefs.js";

/** @import { Board } from "../board/board.js" */
/** @import { Intent } from "../transport/protocol.js" */

/** Whether the Dig and Flag switch is on screen for this board, and set to Flag. @param {Player} player */
export function tapFlags(player) {
  return display.hasTouch && prefs.tapFlags && !player.onlyPoints && !player.rules?.()?.no_flags;
}

/** Shows a move being aimed, and makes it. */
export class Press {
  #board;
  #player;
  #letGo = () => {};
  #isAimed = false;
  #unanswered = 0;
  /** @type {Set<number>} */
  #previewed = new Set();

  /** @param {Board} board @param {Player} player */
  constructor(board, player) {
    this.#board = board;
    this.#player = player;
  }

  /** @param {Intent | null} intent @param {number | null} cell Null for either shows nothing. */
  aim(intent, cell) {
    const isAimed = intent !== null && cell !== null && this.#player.takesMoves();
    const cells = isAimed ? this.#sunkBy(intent, cell) : [];
    const letGoOfLast = this.#letGo;
    this.#letGo = this.#board.sink(cells);
    letGoOfLast();
    this.#isAimed = cells.length > 0;
    this.#tellHeld();
  }

  /**
   * Shows what flagging this cell would do, without making the move.
   * @param {number} cell @returns {() => void} Shows its real face again.
   */
  previewFlag(cell) {
    const before = this.#board.faces[cell];
    const afterFlag = this.#player.rules?.()?.question_marks ? QUESTION : COVERED;
    const after = before === COVERED ? FLAG : before === FLAG ? afterFlag : COVERED;
    const added = Number(after === FLAG) - Number(before === FLAG);
    const hide = this.#board.preview(cell, after);
    this.#player.countPending?.(added);
    this.#previewed.add(cell);
    return () => {
      this.#previewed.delete(cell);
      hide();
      this.#player.countPending?.(-added);
    };
  }

  cancel() {
    this.aim(null, null);
  }

  /**
   * The press shows until the answer arrives. So nothing flickers, and no frame is painted ahead of the answer.
   * @param {Intent} intent @param {number} cell @param {number} timestamp
   */
  async make(intent, cell, timestamp) {
    if (!this.#player.takesMoves()) return;
    const letGo = this.#board.sink(this.#sunkBy(intent, cell));
    // A club's answer crosses a network, and a player who saw no flag would click again and take it off.
    const isSlow = catalog.host === "club" && this.#player.countPending;
    const isForeseen = intent === "flag" && isSlow && !isNumber(this.#board.faces[cell]);
    const endPreview = isForeseen && !this.#previewed.has(cell) ? this.previewFlag(cell) : null;
    this.#board.setCursor(cell);
    if (this.#board.hasFocus) this.#board.focus();
    const wasAimed = Number(this.#isAimed);
    this.#unanswered += wasAimed;
    await this.#player.move(intent, cell, timestamp);
    this.#unanswered -= wasAimed;
    letGo();
    endPreview?.();
    this.#tellHeld();
  }

  #tellHeld() {
    this.#player.held?.(this.#isAimed || this.#unanswered > 0);
  }

  /** The cells that sink while this move is being made. @param {Intent} intent @param {number} cell */
  #sunkBy(intent, cell) {
    if (intent === "flag" || this.#player.onlyPoints) return [];
    const isChord = intent === "chord" || (intent === "sweep" && isNumber(this.#board.faces[cell]));
    return isChord ? [cell, ...this.#board.shape.neighbours(cell)] : [cell];
  }
}
