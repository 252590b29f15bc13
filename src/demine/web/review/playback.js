// A finished game, wound forwards and backwards on a board.

import { COVERED } from "../board/faces.js";
import { Signal } from "../lib/signal.js";

/** @import { Field } from "../board/field.js" */
/** @import { Replay } from "../transport/protocol.js" */

export class Playback {
  /** How many moves have been made. */
  made = 0;
  timeMs = 0;
  speed = 1;
  changed = new Signal();

  #board;
  /** @type {[number, string][][]} For each move made, the faces that it replaced. */
  #undo = [];
  #frame = 0;

  /** @param {Field} field @param {Replay} replay */
  constructor(field, replay) {
    const { width, height } = replay.level;
    this.replay = replay;
    this.#board = field.board;
    field.show(width, height, Array(width * height).fill(COVERED), null);
  }

  get isPlaying() {
    return this.#frame !== 0;
  }

  get isAtEnd() {
    return this.made === this.replay.moves.length;
  }

  /** Stops just before this move, as the player saw the board when making it. @param {number} index */
  stopBefore(index) {
    this.#halt();
    this.#wind(index, this.replay.moves[index]?.time_ms ?? this.replay.time_ms);
  }

  /** @param {number} timeMs */
  seek(timeMs) {
    const { moves } = this.replay;
    // From where it stands, so that a frame costs only the moves that it passes.
    let made = this.made;
    while (made > 0 && moves[made - 1].time_ms > timeMs) made--;
    while (made < moves.length && moves[made].time_ms <= timeMs) made++;
    this.#wind(made, timeMs);
  }

  /** From the last move there is nothing left to watch, so it then starts again too. */
  play(fromStart = false) {
    this.#halt();
    if (fromStart || this.timeMs >= (this.replay.moves.at(-1)?.time_ms ?? 0)) this.#wind(0, 0);
    let last = performance.now();
    const advance = () => {
      // A hidden tab draws no frames, and should not skip ahead when it returns.
      const timeMs = Math.min(
        this.timeMs + Math.min(performance.now() - last, 250) * this.speed,
        this.replay.time_ms,
      );
      last = performance.now();
      this.#frame = timeMs < this.replay.time_ms ? requestAnimationFrame(advance) : 0;
      this.seek(timeMs);
    };
    advance();
  }

  pause() {
    this.#halt();
    this.changed.emit();
  }

  #halt() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** @param {number} made @param {number} timeMs */
  #wind(made, timeMs) {
    const { faces } = this.#board;
    const touched = new Set();
    for (; this.made > made; this.made--) {
      for (const [cell, face] of this.#undo.pop() ?? []) {
        faces[cell] = face;
        touched.add(cell);
      }
    }
    for (; this.made < made; this.made++) {
      /** @type {[number, string][]} */
      const replaced = [];
      for (const [first, run] of this.replay.moves[this.made].runs) {
        for (const [step, face] of [...run].entries()) {
          replaced.push([first + step, faces[first + step]]);
          faces[first + step] = face;
          touched.add(first + step);
        }
      }
      this.#undo.push(replaced);
    }
    this.timeMs = timeMs;
    this.#board.refresh(touched);
    this.changed.emit();
  }
}
