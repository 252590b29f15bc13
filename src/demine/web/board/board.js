// Draws faces as an ARIA grid. Only the cells inside a given span exist as elements.

import { el, holdsFocus, setAttribute } from "../lib/dom.js";
import { isOpenable, paintFace, spoken } from "./faces.js";
import { Shape } from "./shape.js";

/** @typedef {{left: number, right: number, top: number, bottom: number}} Span In cells; the ends are open. */

/** @typedef {(cell: number) => {value: string, spoken?: string} | null} Notes */

const NOTHING = { left: 0, right: 0, top: 0, bottom: 0 };

export class Board {
  shape = new Shape(1, 1);
  /** @type {string[]} */
  faces = [];
  /** The cell that keys act on, and the grid's one Tab stop. */
  cursor = 0;

  /** @type {Map<number, HTMLElement>} */
  #cells = new Map();
  /** @type {Map<number, HTMLElement>} */
  #rows = new Map();
  /** @type {Span} */
  #span = NOTHING;
  /** @type {Map<number, number>} How many presses each pressed cell has. */
  #sunk = new Map();
  /** @type {Map<number, string>} */
  #previews = new Map();
  /** @type {Map<string, Notes>} */
  #notes = new Map();

  /** @param {string} label */
  constructor(label) {
    this.element = el("div", { class: "board", role: "grid", "aria-label": label, tabindex: -1 });
    // A screen reader moves the focus by itself.
    this.element.addEventListener("focusin", (event) =>
      this.setCursor(this.cellOf(event.target) ?? this.cursor),
    );
  }

  /** The elements that exist now, by cell. @returns {ReadonlyMap<number, HTMLElement>} */
  get drawn() {
    return this.#cells;
  }

  get hasFocus() {
    return holdsFocus(this.element);
  }

  /** Shows these faces. Another shape leaves the board empty until the next `draw`. @param {Shape} shape @param {string[]} faces */
  show(shape, faces) {
    if (!shape.equals(this.shape) || faces.length !== this.faces.length) {
      this.draw(NOTHING);
      if (shape.width !== this.shape.width || shape.height !== this.shape.height) {
        this.cursor = Math.floor(shape.height / 2) * shape.width + Math.floor(shape.width / 2);
      }
      this.shape = shape;
      this.element.style.setProperty("--across", `${shape.across}`);
      this.element.style.setProperty("--down", `${shape.down}`);
      setAttribute(this.element, "aria-colcount", shape.across);
      setAttribute(this.element, "aria-rowcount", shape.down);
    }
    this.faces = faces;
    this.refresh(this.#cells.keys());
  }

  /** Repaints cells whose faces have changed. @param {Iterable<number>} cells */
  refresh(cells) {
    for (const cell of cells) {
      const element = this.#cells.get(cell);
      if (element) this.#paint(element, cell);
    }
  }

  /**
   * Gives cells a `data-NAME` attribute for style sheets to draw, and words to follow their names.
   * @param {string} name @param {Notes} notes
   */
  annotate(name, notes) {
    this.#notes.set(name, notes);
    this.refresh(this.#cells.keys());
  }

  /** Draws as pressed those of the cells that a click could open. @param {number[]} cells @returns {() => void} Releases them. */
  sink(cells) {
    /** @param {number} step */
    const count = (step) => {
      for (const cell of cells) {
        const presses = (this.#sunk.get(cell) ?? 0) + step;
        if (presses > 0) this.#sunk.set(cell, presses);
        else this.#sunk.delete(cell);
      }
      this.refresh(cells);
    };
    count(1);
    return () => count(-1);
  }

  /** Draws a cell with another face for a while. @param {number} cell @param {string} face @returns {() => void} Restores its face. */
  preview(cell, face) {
    this.#previews.set(cell, face);
    this.refresh([cell]);
    return () => {
      this.#previews.delete(cell);
      this.refresh([cell]);
    };
  }

  /** @param {number} cell */
  setCursor(cell) {
    const left = this.cursor;
    this.cursor = cell;
    this.refresh([left, cell]);
    this.#keepTabStop();
  }

  focus() {
    (this.#cells.get(this.cursor) ?? this.element).focus({ preventScroll: true });
  }

  /** The cell that an event's target belongs to. @param {EventTarget | null} target */
  cellOf(target) {
    const element = target instanceof Element && target.closest(".cell");
    if (!(element instanceof HTMLElement && this.element.contains(element))) return null;
    return Number(element.dataset.row) * this.shape.width + Number(element.dataset.col);
  }

  /** Adds and removes elements until exactly this span exists. @param {Span} span */
  draw(span) {
    const hadFocus = this.hasFocus;
    const old = this.#span;
    const overlaps = span.left < old.right && old.left < span.right;
    for (const [y, row] of this.#rows) {
      if (overlaps && y >= span.top && y < span.bottom) this.#slide(row, y, old, span);
      else this.#dropRow(row, y, old);
    }
    const firstKept = this.element.firstElementChild;
    for (let y = span.top; y < span.bottom; y++) {
      if (this.#rows.has(y)) continue;
      const row = el("div", { class: "row", role: "row", "aria-rowindex": y + 1 });
      row.style.top = `calc(${y} * var(--cell))`;
      row.style.paddingLeft = `calc(${span.left} * var(--cell))`;
      row.append(...this.#newCells(y, span.left, span.right));
      this.element.insertBefore(row, y < old.top ? firstKept : null);
      this.#rows.set(y, row);
    }
    this.#span = span;
    this.#keepTabStop();
    if (hadFocus && (!this.hasFocus || document.activeElement === this.element)) this.focus();
  }

  /** @param {HTMLElement} row @param {number} y @param {Span} old @param {Span} span */
  #slide(row, y, old, span) {
    this.#dropCells(y, old.left, span.left);
    this.#dropCells(y, span.right, old.right);
    row.prepend(...this.#newCells(y, span.left, old.left));
    row.append(...this.#newCells(y, old.right, span.right));
    if (span.left !== old.left) row.style.paddingLeft = `calc(${span.left} * var(--cell))`;
  }

  /** @param {HTMLElement} row @param {number} y @param {Span} old */
  #dropRow(row, y, old) {
    row.remove();
    this.#rows.delete(y);
    this.#dropCells(y, old.left, old.right);
  }

  /** @param {number} y @param {number} from @param {number} to */
  #dropCells(y, from, to) {
    for (let x = from; x < to; x++) {
      const cell = Number(this.shape.cellAt(x, y));
      this.#cells.get(cell)?.remove();
      this.#cells.delete(cell);
    }
  }

  /** @param {number} y @param {number} from @param {number} to */
  #newCells(y, from, to) {
    const made = [];
    for (let x = from; x < to; x++) {
      const cell = Number(this.shape.cellAt(x, y));
      const element = el("div", {
        class: "cell",
        role: "gridcell",
        "aria-colindex": x + 1,
        "data-row": Math.floor(cell / this.shape.width),
        "data-col": cell % this.shape.width,
      });
      this.#paint(element, cell);
      this.#cells.set(cell, element);
      made.push(element);
    }
    return made;
  }

  /** @param {HTMLElement} element @param {number} cell */
  #paint(element, cell) {
    const face = this.#previews.get(cell) ?? this.faces[cell];
    paintFace(element, face);
    let label = `${this.shape.describe(cell)}: ${spoken(face)}`;
    for (const [name, notes] of this.#notes) {
      const note = notes(cell);
      setAttribute(element, `data-${name}`, note?.value);
      if (note?.spoken) label += `, ${note.spoken}`;
    }
    setAttribute(element, "aria-label", label);
    setAttribute(element, "data-sunk", this.#sunk.has(cell) && isOpenable(face));
    setAttribute(element, "tabindex", cell === this.cursor ? 0 : -1);
  }

  /** While the cursor's cell has no element, the grid itself is the Tab stop. */
  #keepTabStop() {
    setAttribute(this.element, "tabindex", this.#cells.has(this.cursor) ? -1 : 0);
  }
}
