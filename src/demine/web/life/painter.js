// Draws a frame: a picture with a pixel for each dot, enlarged, under a stencil that gives cells their shape.

import { el } from "../lib/dom.js";

/** @import { Camera } from "./camera.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Cell, Stroke } from "./sketch.js" */
/**
 * @typedef {object} Scene
 * @property {Frame | null} frame
 * @property {Frame | null} before The frame that it replaced, to show births and deaths.
 * @property {Stroke[]} strokes Drawn by the player, and not yet in the frame.
 * @property {Cell | null} cursor
 */

const [ALIVE, WAS_ALIVE] = [1, 2];
/** Below this many CSS pixels, grid lines would hide the cells. */
const SMALLEST_GRID = 4;

export class Painter {
  #canvas;
  #camera;
  #context;
  #picture = el("canvas");
  /** @type {Record<string, string>} */
  #style = {};
  /** Pixels, by a dot's flags. */
  #palette = new Uint32Array(4);
  /** @type {{dot: number, pattern: CanvasPattern} | null} */
  #stencil = null;

  /** @param {HTMLCanvasElement} canvas @param {Camera} camera */
  constructor(canvas, camera) {
    this.#canvas = canvas;
    this.#camera = camera;
    this.#context = contextOf(canvas, { alpha: false });
  }

  /** Takes its colours from the style sheet again. */
  restyle() {
    const computed = getComputedStyle(this.#canvas);
    for (const name of ["ground", "grid", "alive", "born", "died", "outside", "cursor", "roundness"])
      this.#style[name] = computed.getPropertyValue(`--life-${name}`).trim();
    const swatch = contextOf(el("canvas", { width: 4, height: 1 }));
    for (const [flags, name] of ["ground", "born", "died", "alive"].entries()) {
      swatch.fillStyle = this.#style[name];
      swatch.fillRect(flags, 0, 1, 1);
    }
    this.#palette = new Uint32Array(swatch.getImageData(0, 0, 4, 1).data.buffer);
    this.#stencil = null;
  }

  /** @param {Scene} scene */
  paint(scene) {
    const { width, height, dot, origin } = this.#camera;
    const context = this.#context;
    resize(this.#canvas, width, height);
    context.fillStyle = this.#style.ground;
    context.fillRect(0, 0, width, height);
    this.#paintDots(scene);
    if (dot >= SMALLEST_GRID * devicePixelRatio) {
      const stencil = this.#stencilFor(dot);
      stencil.setTransform(new DOMMatrix().translate(origin.x % dot, origin.y % dot));
      context.fillStyle = stencil;
      context.fillRect(0, 0, width, height);
    }
    if (scene.frame?.torus) this.#paintOutside(scene.frame.torus);
    if (scene.cursor) this.#paintCursor(scene.cursor);
  }

  /** @param {Scene} scene */
  #paintDots({ frame, before, strokes }) {
    const { origin, halvings } = this.#camera;
    // Until the frame for a new zoom arrives, the old one is stretched, unless that is a lot of work.
    const stretch = frame ? 2 ** (frame.halvings - halvings) : 1;
    if (stretch < 0.5) return;
    const dot = this.#camera.dot * stretch;
    const [left, top] = [Math.floor(-origin.x / dot), Math.floor(-origin.y / dot)];
    const [width, height] = [this.#camera.width, this.#camera.height].map(
      (side) => Math.ceil(side / dot) + 1,
    );
    const box = { left, top, width, height };
    const dots = new Uint8Array(width * height);
    const isComparable = before?.halvings === frame?.halvings && before !== null;
    frame?.mark(box, dots, isComparable ? ALIVE : ALIVE | WAS_ALIVE);
    if (isComparable) before.mark(box, dots, WAS_ALIVE);
    for (const { cells, isAlive } of frame?.halvings ? [] : strokes) {
      for (const { x, y } of cells.values()) {
        if (x >= left && x < left + width && y >= top && y < top + height)
          dots[(y - top) * width + x - left] = isAlive ? ALIVE | WAS_ALIVE : 0;
      }
    }
    const image = new ImageData(width, height);
    const [pixels, palette] = [new Uint32Array(image.data.buffer), this.#palette];
    for (let index = 0; index < dots.length; index++) pixels[index] = palette[dots[index]];
    resize(this.#picture, width, height);
    contextOf(this.#picture).putImageData(image, 0, 0);
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(
      this.#picture,
      origin.x + left * dot,
      origin.y + top * dot,
      width * dot,
      height * dot,
    );
  }

  /** One cell's square, with a hole for the cell. @param {number} dot */
  #stencilFor(dot) {
    if (this.#stencil?.dot === dot) return this.#stencil.pattern;
    const square = el("canvas", { width: dot, height: dot });
    const context = contextOf(square);
    const line = Math.max(1, Math.floor(Math.min(devicePixelRatio, dot / 8)));
    context.fillStyle = this.#style.grid;
    context.fillRect(0, 0, dot, dot);
    context.globalCompositeOperation = "destination-out";
    context.roundRect(line, line, dot - line, dot - line, Math.floor(dot * Number(this.#style.roundness)));
    context.fill();
    this.#stencil = {
      dot,
      pattern: /** @type {CanvasPattern} */ (this.#context.createPattern(square, "repeat")),
    };
    return this.#stencil.pattern;
  }

  /** @param {import("./frame.js").Box} torus */
  #paintOutside({ left, top, width, height }) {
    const { origin, scale } = this.#camera;
    const context = this.#context;
    const [x, y] = [origin.x + Math.floor(left * scale), origin.y + Math.floor(top * scale)];
    const inside = new Path2D();
    inside.rect(x - 1, y - 1, Math.ceil(width * scale) + 3, Math.ceil(height * scale) + 3);
    const outside = new Path2D(inside);
    outside.rect(0, 0, this.#camera.width, this.#camera.height);
    context.fillStyle = this.#style.outside;
    context.fill(outside, "evenodd");
    context.strokeStyle = this.#style.alive;
    context.lineWidth = 2;
    context.stroke(inside);
  }

  /** @param {Cell} cell */
  #paintCursor({ x, y }) {
    const { origin, scale, dot } = this.#camera;
    const context = this.#context;
    const line = 2 * Math.max(1, Math.round(devicePixelRatio));
    context.strokeStyle = this.#style.cursor;
    context.lineWidth = line;
    context.strokeRect(
      origin.x + x * scale - line / 2,
      origin.y + y * scale - line / 2,
      dot + line + 1,
      dot + line + 1,
    );
  }
}

/** @param {HTMLCanvasElement} canvas @param {CanvasRenderingContext2DSettings} [settings] */
function contextOf(canvas, settings) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}

/** Setting a size clears a canvas even if it is the same. @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
function resize(canvas, width, height) {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
