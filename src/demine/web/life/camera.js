// Which part of the plane the canvas shows. Lengths on the canvas are in device pixels.

import { clamp } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";

/** @import { Box } from "./frame.js" */
/** @typedef {Box & {halvings: number}} View */

const LARGEST_CELL = 64;
const LARGEST_FITTED_CELL = 18;
const MOST_HALVINGS = 24;
const REACH = 1e9;

export class Camera {
  /** The point of the plane in the middle of the canvas. */
  x = 0;
  y = 0;
  width = 1;
  height = 1;
  moved = new Signal();

  /** CSS pixels a cell, as requested. What is drawn is the nearest size that keeps cells crisp. */
  #zoom = 8;

  /** Far out, a dot stands for 2 ** halvings cells a side. */
  get halvings() {
    return Math.max(0, Math.ceil(Math.log2(1 / this.#zoom) - 1e-9));
  }

  /** The side of a drawn dot: always whole pixels. */
  get dot() {
    const smallest = Math.max(1, Math.floor(devicePixelRatio));
    return Math.max(smallest, Math.floor(this.#zoom * devicePixelRatio + 1e-9));
  }

  /** Pixels a cell. */
  get scale() {
    return this.dot / 2 ** this.halvings;
  }

  /** Where the plane's origin is on the canvas. */
  get origin() {
    return {
      x: Math.round(this.width / 2 - this.x * this.scale),
      y: Math.round(this.height / 2 - this.y * this.scale),
    };
  }

  /** The dots on the canvas, and so many more on each side. @returns {View} */
  view(margin = 0) {
    const { dot, origin, halvings } = this;
    return {
      left: Math.floor(-origin.x / dot) - margin,
      top: Math.floor(-origin.y / dot) - margin,
      width: Math.ceil(this.width / dot) + 1 + 2 * margin,
      height: Math.ceil(this.height / dot) + 1 + 2 * margin,
      halvings,
    };
  }

  /** @param {number} x @param {number} y On the canvas. */
  cellAt(x, y) {
    const { origin, scale } = this;
    return { x: Math.floor((x - origin.x) / scale), y: Math.floor((y - origin.y) / scale) };
  }

  /** @param {number} right @param {number} down How far the picture moves. */
  pan(right, down) {
    this.#centre(this.x - right / this.scale, this.y - down / this.scale);
  }

  /** Zooms, keeping a point of the canvas over the same cell. @param {number} factor */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    const before = this.scale;
    this.#zoom = clamp(this.#zoom * factor, 2 ** -MOST_HALVINGS, LARGEST_CELL);
    const shift = 1 / before - 1 / this.scale;
    this.#centre(this.x + (x - this.width / 2) * shift, this.y + (y - this.height / 2) * shift);
  }

  /** One press of a zoom button. It always makes a visible change. @param {1 | -1} direction */
  zoomStep(direction) {
    const before = this.scale;
    for (let tries = 0; tries < 3 && this.scale === before; tries++) this.zoomBy(1.5 ** direction);
  }

  /** Shows all of a box. @param {Box} box @param {number} room At least so many cells are shown each way. */
  fit({ left, top, width, height }, room = 1) {
    const largest = Math.min(
      this.width / Math.max(width + 4, room),
      this.height / Math.max(height + 4, room),
    );
    this.#zoom = clamp(largest / devicePixelRatio, 2 ** -MOST_HALVINGS, LARGEST_FITTED_CELL);
    this.#centre(left + width / 2, top + height / 2);
  }

  /** Moves no more than it takes to show a cell, at a size that can be seen. @param {{x: number, y: number}} cell */
  reveal({ x, y }) {
    if (this.halvings > 0) this.#zoom = 8;
    const [across, down] = [this.width, this.height].map((side) => Math.max(0, side / this.scale / 2 - 1.5));
    this.#centre(
      clamp(this.x, x + 0.5 - across, x + 0.5 + across),
      clamp(this.y, y + 0.5 - down, y + 0.5 + down),
    );
  }

  /** @param {number} x @param {number} y */
  #centre(x, y) {
    this.x = clamp(x, -REACH, REACH);
    this.y = clamp(y, -REACH, REACH);
    this.moved.emit();
  }
}
