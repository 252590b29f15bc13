// Pan and pinch. Neither ever makes a move.

import { LARGEST_CELL } from "../board/field.js";
import { display } from "../lib/display.js";
import { clamp } from "../lib/dom.js";

/** @import { Field, Point } from "../board/field.js" */

/** The share of a fling's speed that is left after a millisecond. */
const GLIDE = 0.995;
const SLOWEST_GLIDE = 0.05;
/** A finger that rests this long before lifting starts no glide. */
const REST_MS = 60;

export class Camera {
  #field;
  /** In pixels a millisecond. */
  #speed = { x: 0, y: 0 };
  #lastPan = 0;
  /** The fraction of a pixel left over from the last scroll. */
  #remainder = { x: 0, y: 0 };
  #glideFrame = 0;
  /** @type {{spot: Point, start: Point, gap: number, size: number, at: Point} | null} */
  #pinch = null;

  /** @param {Field} field */
  constructor(field) {
    this.#field = field;
  }

  /** Stops a glide. @returns {boolean} Whether there was one. */
  halt() {
    const wasGliding = this.#glideFrame !== 0;
    cancelAnimationFrame(this.#glideFrame);
    this.#glideFrame = 0;
    this.#speed = { x: 0, y: 0 };
    return wasGliding;
  }

  /** @param {Point} from @param {Point} to @param {number} timestamp */
  pan(from, to, timestamp) {
    const elapsed = clamp(timestamp - this.#lastPan, 8, 100);
    this.#lastPan = timestamp;
    this.#speed = {
      x: 0.4 * this.#speed.x + (0.6 * (from.x - to.x)) / elapsed,
      y: 0.4 * this.#speed.y + (0.6 * (from.y - to.y)) / elapsed,
    };
    this.#scroll(from.x - to.x, from.y - to.y);
  }

  /** @param {number} timestamp */
  fling(timestamp) {
    // A board that fits stays where it is put: a glide would only throw it out of sight.
    if (this.#field.showsAll) return this.#field.centre({ ifNear: true });
    if (timestamp - this.#lastPan > REST_MS || display.wantsNoMotion) return;
    let last = performance.now();
    const glide = () => {
      const elapsed = Math.min(performance.now() - last, 50);
      last = performance.now();
      const { x, y } = this.#speed;
      const isStuck = !this.#scroll(x * elapsed, y * elapsed) && elapsed * Math.hypot(x, y) > 2;
      this.#speed = { x: x * GLIDE ** elapsed, y: y * GLIDE ** elapsed };
      this.#glideFrame = isStuck || Math.hypot(x, y) < SLOWEST_GLIDE ? 0 : requestAnimationFrame(glide);
    };
    glide();
  }

  /** While the fingers are down the board is only stretched, which is smooth. @param {Point} one @param {Point} other */
  pinch(one, other) {
    const field = this.#field;
    const at = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
    const gap = Math.max(1, Math.hypot(one.x - other.x, one.y - other.y));
    const pinch = this.#pinch ?? { spot: field.spotAt(at), start: at, gap, size: field.cellSize, at };
    const size = clamp((field.cellSize * gap) / pinch.gap, 0.8 * field.fittingSize, LARGEST_CELL);
    this.#pinch = { ...pinch, size, at };
    Object.assign(field.board.element.style, {
      transformOrigin: `${pinch.spot.x * field.cellSize}px ${pinch.spot.y * field.cellSize}px`,
      transform: `translate(${at.x - pinch.start.x}px, ${at.y - pinch.start.y}px) scale(${size / field.cellSize})`,
      willChange: "transform",
    });
  }

  /** Draws the board crisply at the size that the pinch reached. */
  endPinch() {
    if (!this.#pinch) return;
    const { size, spot, at } = this.#pinch;
    this.#pinch = null;
    Object.assign(this.#field.board.element.style, { transformOrigin: "", transform: "", willChange: "" });
    this.#field.zoomTo(size > 1.05 * this.#field.fittingSize ? size : null, spot, at);
  }

  /** @param {number} right @param {number} down */
  #scroll(right, down) {
    const x = this.#remainder.x + right;
    const y = this.#remainder.y + down;
    this.#remainder = { x: x % 1, y: y % 1 };
    return this.#field.scrollBy(Math.trunc(x), Math.trunc(y));
  }
}
