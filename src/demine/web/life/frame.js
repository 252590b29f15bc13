// One generation as Python described it: its figures, and the tiles that are in view.

/** @import { Generation } from "../transport/protocol.js" */
/** @typedef {{left: number, top: number, width: number, height: number}} Box */

/** A tile's layout, as in life/tiles.py. */
export const TILE_SIDE = 64;
const ROW_BYTES = 10;
const TILE_BYTES = TILE_SIDE * ROW_BYTES;

export class Frame {
  /** @type {[number, number][]} */
  #places;
  #bytes;

  /** @param {Generation} fields */
  constructor(fields) {
    this.name = fields.name;
    this.rule = fields.rule;
    this.torus = fields.torus;
    this.bounds = fields.bounds;
    this.generation = fields.generation;
    this.population = fields.population;
    this.isStart = fields.is_start;
    this.isExtinct = fields.is_extinct;
    /** @type {number} Each dot stands for 2 ** halvings cells a side. */
    this.halvings = fields.halvings;
    this.#places = fields.places;
    this.#bytes = atob(fields.tiles);
  }

  /** @param {number} x @param {number} y */
  isAlive(x, y) {
    const [column, row] = [Math.floor(x / TILE_SIDE), Math.floor(y / TILE_SIDE)];
    const index = this.#places.findIndex((place) => place[0] === column && place[1] === row);
    const byte = this.#bytes.charCodeAt(index * TILE_BYTES + (y & 63) * ROW_BYTES + ((x & 63) >> 3));
    return index >= 0 && Boolean(byte & (1 << (x & 7)));
  }

  /** Sets a flag for each live dot in a box. @param {Box} box @param {Uint8Array} dots @param {number} flag */
  mark({ left, top, width, height }, dots, flag) {
    for (const [index, [column, row]] of this.#places.entries()) {
      const [tileX, tileY] = [column * TILE_SIDE - left, row * TILE_SIDE - top];
      for (let y = Math.max(0, tileY); y < Math.min(height, tileY + TILE_SIDE); y++) {
        const start = index * TILE_BYTES + (y - tileY) * ROW_BYTES;
        for (let byte = 0; byte < TILE_SIDE / 8; byte++) {
          for (let bits = this.#bytes.charCodeAt(start + byte), x = tileX + 8 * byte; bits; bits >>= 1, x++) {
            if (bits & 1 && x >= 0 && x < width) dots[y * width + x] |= flag;
          }
        }
      }
    }
  }
}
