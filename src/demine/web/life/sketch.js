// What the player draws. A stroke shows at once, and goes to Python when it is finished.

import { Signal } from "../lib/signal.js";

/** @import { Answer, World } from "./world.js" */
/** @typedef {{x: number, y: number}} Cell */
/** @typedef {{cells: Map<string, Cell>, isAlive: boolean, last: Cell}} Stroke Its cells are keyed by "x y". */

/** The most cells that fit one message. */
const LONGEST_STROKE = 30_000;

export class Sketch {
  /** @type {Stroke[]} Oldest first. */
  strokes = [];
  changed = new Signal();
  /** @type {Signal<Answer>} */
  answered = new Signal();

  #world;
  /** @type {Stroke | null} */
  #open = null;

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /** @param {Cell} cell */
  isAlive({ x, y }) {
    const stroke = this.strokes.findLast(({ cells }) => cells.has(`${x} ${y}`));
    return stroke?.isAlive ?? this.#world.frame?.isAlive(x, y) ?? false;
  }

  /** @param {Cell} cell @param {boolean} isAlive */
  begin(cell, isAlive) {
    this.finish();
    this.#open = { cells: new Map(), isAlive, last: cell };
    this.strokes.push(this.#open);
    this.extend(cell);
  }

  /** Extends the stroke in a straight line, so that a fast drag leaves no gaps. @param {Cell} to */
  extend(to) {
    const stroke = this.#open;
    if (!stroke) return;
    const from = stroke.last;
    const length = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 1; step <= length && stroke.cells.size < LONGEST_STROKE; step++) {
      const x = from.x + Math.round(((to.x - from.x) * step) / length);
      const y = from.y + Math.round(((to.y - from.y) * step) / length);
      stroke.cells.set(`${x} ${y}`, { x, y });
    }
    stroke.last = to;
    this.changed.emit();
  }

  async finish() {
    const stroke = this.#open;
    if (!stroke) return;
    this.#open = null;
    const cells = [...stroke.cells.keys()].join("\n");
    const answer = await this.#world.change({ do: "paint", cells, alive: stroke.isAlive });
    this.#drop(stroke);
    this.answered.emit(answer);
  }

  cancel() {
    this.#drop(this.#open);
    this.#open = null;
  }

  /** @param {Stroke | null} stroke */
  #drop(stroke) {
    this.strokes = this.strokes.filter((other) => other !== stroke);
    this.changed.emit();
  }
}
