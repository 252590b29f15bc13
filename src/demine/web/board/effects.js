// The explosion and the celebration. They only decorate: the faces are already final, no cell moves, and
// nothing here takes a click.

import { display } from "../lib/display.js";
import { el } from "../lib/dom.js";
import { prefs } from "../lib/prefs.js";
import { EXPLODED, FLAG, MINE } from "./faces.js";

/** @import { Field } from "./field.js" */

const WAVE_MS = 600;
const MOST_MOVING_ICONS = 300;
const CONFETTI_COLOURS = ["#f43f5e", "#fbbf24", "#22c55e", "#38bdf8", "#a855f7", "#ffffff"];

export class Effects {
  #field;
  #layer = el("div", { class: "effects" });
  /** @type {Animation[]} */
  #running = [];

  /** @param {Field} field */
  constructor(field) {
    this.#field = field;
    field.element.append(this.#layer);
  }

  stop() {
    for (const animation of this.#running.splice(0)) animation.cancel();
    this.#layer.replaceChildren();
  }

  /** A wave runs out from the mine that was hit, and sets off the others as it reaches them. */
  explode() {
    const { board, cellSize } = this.#field;
    const hit = board.faces.indexOf(EXPLODED);
    const source = board.drawn.get(hit);
    if (!source || !isWanted()) return;
    const { x, y } = this.#placeInLayer(source);
    const reach = Math.min(Math.hypot(board.shape.across, board.shape.down), 60);
    const burst = [{ opacity: 0, scale: 0.2 }, { opacity: 1, scale: 1.5 }, { scale: 1 }];
    this.#ripple(MINE, hit, reach, burst);
    this.#ripple(EXPLODED, hit, reach, [{ scale: 1 }, { scale: 2 }, { scale: 1 }]);

    const radius = reach * cellSize;
    const ring = this.#piece("shockwave", x - radius, y - radius);
    ring.style.width = ring.style.height = `${2 * radius}px`;
    this.#play(ring, [{ scale: 0, opacity: 1 }, { opacity: 0.6 }, { scale: 1, opacity: 0 }], {
      duration: WAVE_MS,
    });
  }

  /** The flags hop in a wave, under confetti. @param {boolean} isRecord Adds more confetti. */
  celebrate(isRecord) {
    if (!isWanted()) return;
    const { board, element } = this.#field;
    const reach = Math.hypot(board.shape.across, board.shape.down);
    this.#ripple(FLAG, board.cursor, reach, [
      { translate: "0 0" },
      { translate: "0 -35%" },
      { translate: "0 0" },
    ]);

    const { clientWidth: width, clientHeight: height } = element;
    for (let count = 0; count < (isRecord ? 120 : 40); count++) {
      const piece = this.#piece("confetti", width / 2, height);
      piece.style.background = CONFETTI_COLOURS[count % CONFETTI_COLOURS.length];
      const sideways = (Math.random() - 0.5) * width * 1.1;
      const peak = -height * (0.4 + 0.6 * Math.random());
      const flight = [
        { translate: "0 0", rotate: "0turn", opacity: 1, easing: "ease-out" },
        { translate: `${sideways * 0.7}px ${peak}px`, opacity: 1, offset: 0.4, easing: "ease-in" },
        { translate: `${sideways}px ${peak * 0.3}px`, rotate: `${4 * Math.random() - 2}turn`, opacity: 0 },
      ];
      this.#play(piece, flight, { duration: 1000 + 500 * Math.random(), delay: count * 3 });
    }
  }

  /**
   * Animates the icon of each cell with this face, later the farther it is from `centre`.
   * @param {string} face @param {number} centre @param {number} reach @param {Keyframe[]} keyframes
   */
  #ripple(face, centre, reach, keyframes) {
    const { shape, faces, drawn } = this.#field.board;
    const from = shape.placeOf(centre);
    const icons = [...drawn]
      .filter(([cell]) => faces[cell] === face)
      .map(([cell, element]) => {
        const { x, y } = shape.placeOf(cell);
        return { icon: element.firstElementChild, distance: Math.hypot(x - from.x, y - from.y) };
      })
      .sort((one, other) => one.distance - other.distance);
    for (const { icon, distance } of icons.slice(0, MOST_MOVING_ICONS)) {
      const delay = WAVE_MS * Math.min(1, distance / reach);
      if (icon) this.#running.push(icon.animate(keyframes, { delay, duration: 280, fill: "backwards" }));
    }
  }

  /** @param {string} kind @param {number} x @param {number} y */
  #piece(kind, x, y) {
    const piece = this.#layer.appendChild(el("div", { class: kind }));
    piece.style.left = `${x}px`;
    piece.style.top = `${y}px`;
    return piece;
  }

  /** @param {HTMLElement} piece @param {Keyframe[]} keyframes @param {KeyframeAnimationOptions} timing */
  #play(piece, keyframes, timing) {
    const animation = piece.animate(keyframes, timing);
    animation.onfinish = () => piece.remove();
    this.#running.push(animation);
  }

  /** @param {HTMLElement} cell */
  #placeInLayer(cell) {
    const { left, top, width, height } = cell.getBoundingClientRect();
    const layer = this.#layer.getBoundingClientRect();
    return { x: left + width / 2 - layer.left, y: top + height / 2 - layer.top };
  }
}

function isWanted() {
  return prefs.effects && !display.wantsNoMotion;
}
