// A real board with all its input, on a screen without layout. Time passes only when a test says so.

import { afterEach, mock } from "node:test";
import { fire, media, view } from "./dom.js";

// These look at the DOM as they load, so they must come after it.
const load = (path) => import(`../../../src/demine/web/${path}.js`);
const { Board } = await load("board/board");
const { Field } = await load("board/field");
const { Shape } = await load("board/shape");
const { attachKeyboard } = await load("input/keyboard");
const { attachMouse } = await load("input/mouse");
const { attachTouch } = await load("input/touch");
const { el } = await load("lib/dom");
const { prefs, setPrefs } = await load("lib/prefs");

const BUTTONS = { left: [0, 1], middle: [1, 4], right: [2, 2] };
export const OFF_THE_BOARD = { x: -50, y: -50 };

let now = 0;
performance.now = () => now;
mock.timers.enable({ apis: ["setTimeout"] });

export function wait(milliseconds) {
  for (const end = now + milliseconds; now < end; mock.timers.tick(1)) now++;
}

const usual = { prefs: { ...prefs }, listeners: [...view.listeners], elements: [...document.body.children] };

afterEach(() => media.clear());

function removeLastScreen() {
  wait(2000);
  setPrefs(usual.prefs);
  view.listeners = [...usual.listeners];
  document.body.listeners = [];
  document.body.replaceChildren(...usual.elements);
}

/** Has its corner at the screen's, and only notes how it is asked to scroll and zoom. */
class StillField {
  showsAll = false;
  scrolled = { x: 0, y: 0 };
  zooms = [];
  cellAt = Field.prototype.cellAt;
  cellUnder = Field.prototype.cellUnder;
  board = new Board("Minefield");
  element = el("div", { class: "field" }, el("div", { class: "scroller" }, this.board.element));

  constructor(cellSize) {
    this.cellSize = this.fittingSize = cellSize;
    this.element.setPointerCapture = () => {};
    Object.defineProperty(this.board.element, "clientWidth", { get: () => this.cellSize });
  }

  spotAt = ({ x, y }) => ({ x: x / this.cellSize, y: y / this.cellSize });
  reveal = (cell) => Object.assign(this, { revealed: cell });
  centre = (how) => Object.assign(this, { centred: how });

  zoomTo(size, spot, at) {
    this.zooms.push({ size, spot, at });
    this.cellSize = size ?? this.fittingSize;
  }

  scrollBy(right, down) {
    this.scrolled = { x: this.scrolled.x + right, y: this.scrolled.y + down };
    return true;
  }
}

export class Screen {
  /** Such as "flag 0,2", by row and column. */
  moves = [];
  takesMoves = true;
  /** What a move waits for. */
  answer = undefined;
  isHeld = false;
  pendingFlags = 0;
  /** An element that lies over everything. */
  cover = null;
  #mouse = { at: OFF_THE_BOARD, buttons: 0 };
  #fingers = new Map();

  /** `picture` has the faces, with a space between rows. */
  constructor(picture, { cellSize = 40, isTurned = false, prefs = {}, player = {}, commands } = {}) {
    removeLastScreen();
    setPrefs(prefs);
    const rows = picture.split(" ");
    const shape = new Shape(rows[0].length, rows.length, isTurned);
    this.field = new StillField(cellSize);
    this.board = this.field.board;
    this.board.show(shape, [...rows.join("")]);
    this.board.draw({ left: 0, right: shape.across, top: 0, bottom: shape.down });
    document.body.append(this.field.element);
    document.elementFromPoint = (x, y) => this.#under({ x, y });
    const listener = {
      takesMoves: () => this.takesMoves,
      move: (intent, cell) => this.moves.push(`${intent} ${this.#nameOf(cell)}`) && this.answer,
      held: (isHeld) => Object.assign(this, { isHeld }),
      countPending: (flags) => Object.assign(this, { pendingFlags: this.pendingFlags + flags }),
      ...player,
    };
    attachMouse(this.field, listener);
    attachTouch(this.field, listener);
    attachKeyboard(document.body, this.field, listener, commands);
  }

  get sunk() {
    const cells = [...this.board.drawn].filter(([, element]) => "sunk" in element.dataset);
    return cells.map(([cell]) => this.#nameOf(cell)).join(" ");
  }

  get focusedName() {
    return document.activeElement.getAttribute("aria-label");
  }

  get said() {
    return document.querySelector(".unseen").textContent.trim();
  }

  cell(row, col) {
    return this.board.drawn.get(row * this.board.shape.width + col);
  }

  /** The middle of a cell on the screen, or a point so many pixels from it. */
  at(row, col, right = 0, down = 0) {
    const { x, y } = this.board.shape.placeOf(row * this.board.shape.width + col);
    return { x: (x + 0.5) * this.field.cellSize + right, y: (y + 0.5) * this.field.cellSize + down };
  }

  /** Lays an element over the board, until a click on it takes it away. */
  coverWith(element) {
    this.cover = element;
    document.body.append(element);
    element.addEventListener("click", () => {
      element.remove();
      this.cover = null;
    });
  }

  point(at, more) {
    this.#mouse.at = at;
    this.mouseEvent("mousemove", more);
  }

  down(name = "left", more = {}) {
    const [button, bit] = BUTTONS[name];
    if (!this.#mouse.buttons) this.mouseEvent("pointerdown", { button });
    this.#mouse.buttons |= bit;
    return this.mouseEvent("mousedown", { button, detail: 1, ...more });
  }

  up(name = "left", more = {}) {
    const [button, bit] = BUTTONS[name];
    this.#mouse.buttons &= ~bit;
    if (!this.#mouse.buttons) this.mouseEvent("pointerup", { button });
    this.mouseEvent("mouseup", { button });
    return this.mouseEvent(button === 0 ? "click" : "auxclick", { button, detail: 1, ...more });
  }

  click(at, name = "left", more = {}) {
    this.point(at);
    this.down(name, more);
    return this.up(name, more);
  }

  mouseEvent(type, more) {
    const { at, buttons } = this.#mouse;
    const pointer = { pointerType: "mouse", pointerId: -1, isPrimary: true };
    return fire(this.#under(at), type, { clientX: at.x, clientY: at.y, buttons, ...pointer, ...more });
  }

  touch(at, finger = 0) {
    this.#fingers.set(finger, { at, isPrimary: this.#fingers.size === 0 });
    return this.#fingerEvent("pointerdown", finger);
  }

  /** Moves a finger at a steady speed, with an event in every frame. */
  slide(right, down, milliseconds = 16, finger = 0) {
    const state = this.#fingers.get(finger);
    const { x, y } = state.at;
    const frames = Math.ceil(milliseconds / 16);
    for (let frame = 1; frame <= frames; frame++) {
      wait(16);
      state.at = { x: x + (right * frame) / frames, y: y + (down * frame) / frames };
      this.#fingerEvent("pointermove", finger);
    }
  }

  lift(finger = 0, type = "pointerup") {
    this.#fingerEvent(type, finger);
    this.#fingers.delete(finger);
  }

  tap(at, milliseconds = 50) {
    const { target, defaultPrevented } = this.touch(at);
    wait(milliseconds);
    this.lift();
    return defaultPrevented ? null : fire(target, "click", { detail: 1 });
  }

  /** Presses keys of a US keyboard, and returns the last event. */
  press(keys, more = {}) {
    const send = (key) => fire(document.activeElement, "keydown", { key, code: "", ...more });
    return keys
      .split(" ")
      .map((key) => send(key === "Space" ? " " : key))
      .at(-1);
  }

  #fingerEvent(type, pointerId) {
    const { at, isPrimary } = this.#fingers.get(pointerId);
    const pointer = { pointerType: "touch", pointerId, isPrimary, button: 0 };
    return fire(this.#under(at), type, { clientX: at.x, clientY: at.y, ...pointer });
  }

  #under(point) {
    return this.cover ?? this.board.drawn.get(this.field.cellAt(point)) ?? document.body;
  }

  #nameOf(cell) {
    const { width } = this.board.shape;
    return `${Math.floor(cell / width)},${cell % width}`;
  }
}
