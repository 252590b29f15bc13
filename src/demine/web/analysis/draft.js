// The position on the analysis board, and the ways to change it. A draft is never changed in place.

import { COVERED, FLAG, isNumber } from "../board/faces.js";
import { Signal } from "../lib/signal.js";

/** @import { Picture } from "./picture.js" */
/** @import { GridPlace, PictureChecked, PictureRead, PositionRead, PositionShown, Side } from "../transport/protocol.js" */

/**
 * @typedef {object} Reading What ties a draft to the picture that it was read from.
 * @property {Picture} picture
 * @property {GridPlace} frame
 * @property {number | null} counter What the game's mine counter shows.
 * @property {number[]} groups For each cell, a number that it shares with those that look like it.
 * @property {number[]} unsure The cells whose look left doubt.
 * @property {Set<number>} checked The cells that the player has confirmed or corrected.
 */
/**
 * @typedef {object} Draft
 * @property {number} width
 * @property {number} height
 * @property {string[]} faces
 * @property {number | null} mines
 * @property {Side[]} cut
 * @property {PictureChecked["mines_from"]} [minesFrom] Until it is "given", the mines follow the reading.
 * @property {Reading} [reading]
 */

/** @type {Side[]} Clockwise. */
export const SIDES = ["top", "right", "bottom", "left"];
const MOST_UNDONE = 100;

export class Drafts {
  /** @type {Draft} */
  current = { width: 0, height: 0, faces: [], mines: null, cut: [] };
  /** @type {Signal<{isNew: boolean}>} */
  changed = new Signal();
  completed = new Signal();
  /** @type {Draft[]} */
  #earlier = [];

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** Another position. Undo goes back to the last one and no further, since pictures are large. @param {Draft} draft */
  open(draft) {
    this.#earlier = this.current.faces.length ? [this.current] : [];
    this.#show(draft, true);
  }

  /** @param {Partial<Draft>} changes */
  change(changes) {
    this.#earlier = [...this.#earlier.slice(-MOST_UNDONE), this.current];
    this.#show({ ...this.current, ...changes }, false);
  }

  /** Takes what follows from the last change, which Undo passes over. @param {Partial<Draft>} changes */
  complete(changes) {
    this.current = { ...this.current, ...changes };
    this.completed.emit();
  }

  undo() {
    const draft = this.#earlier.pop();
    if (draft) this.#show(draft, draft.reading?.frame !== this.current.reading?.frame);
  }

  /** @param {Draft} draft @param {boolean} isNew */
  #show(draft, isNew) {
    this.current = draft;
    this.changed.emit({ isNew });
  }
}

/** @param {PositionRead | PositionShown} position @returns {Draft} */
export function fromPosition({ type, faces, ...rest }) {
  return { cut: [], ...rest, faces: [...faces] };
}

/** @param {PictureRead} read @param {Picture} picture @returns {Draft} */
export function fromPicture({ frame, faces, cut, counter, groups, unsure }, picture) {
  const reading = { picture, frame, counter, groups, unsure, checked: new Set() };
  return {
    width: frame.width,
    height: frame.height,
    faces: [...faces],
    mines: null,
    cut,
    reading,
  };
}

/** @param {Draft} draft */
export function rowsOf({ width, faces }) {
  return faces.join("").match(new RegExp(`.{${width}}`, "g")) ?? [];
}

/** The text that Python reads. A lost game's mines are covered again. @param {Draft} draft */
export function textOf(draft) {
  const { width, height, mines, cut } = draft;
  const sides = cut.length ? ["/cut", ...SIDES.filter((side) => cut.includes(side))].join("-") : "";
  const rows = rowsOf(draft).map((row) => row.replace(/[*!]/g, COVERED).replaceAll("X", FLAG));
  return [`${width}x${height}/${mines ?? "?"}${sides}`, ...rows].join("\n");
}

/** The cell, and those that look like it in the picture. @param {Draft} draft @param {number} cell */
export function alike({ reading, faces }, cell) {
  if (!reading) return [cell];
  const { groups } = reading;
  return [...faces.keys()].filter((other) => groups[other] === groups[cell] && faces[other] === faces[cell]);
}

/** @param {Draft} draft @param {number} cell */
export function isDoubted({ reading }, cell) {
  return Boolean(reading?.unsure.includes(cell) && !reading.checked.has(cell));
}

/**
 * Whether this is the next move of the game rather than a correction: no other cell has then changed.
 * @param {Draft} draft @param {number} cell @param {string} face
 */
export function isMove(draft, cell, face) {
  return (
    !isDoubted(draft, cell) &&
    draft.faces[cell] === COVERED &&
    (face === FLAG || (isNumber(face) && face !== "0"))
  );
}

/** @param {Draft} draft @param {number[]} cells @param {string} face @returns {Partial<Draft>} */
export function painted(draft, cells, face) {
  const faces = [...draft.faces];
  for (const cell of cells) faces[cell] = face;
  return { faces, ...confirmed(draft, cells) };
}

/**
 * A move of the game. Unlike a correction, a new flag takes one from the counter, so the mines stay the same.
 * @param {Draft} draft @param {number} cell @param {string} face @returns {Partial<Draft>}
 */
export function played(draft, cell, face) {
  const { faces, reading } = painted(draft, [cell], face);
  if (!reading || reading.counter === null) return { faces, reading };
  const added = Number(face === FLAG) - Number("FX".includes(draft.faces[cell]));
  return { faces, reading: { ...reading, counter: reading.counter - added } };
}

/** @param {Draft} draft @param {number[]} cells @returns {Partial<Draft>} */
export function confirmed({ reading }, cells) {
  return reading ? { reading: { ...reading, checked: new Set([...reading.checked, ...cells]) } } : {};
}

/** The cells to compare with the picture, the unclear ones first. @param {Reading} reading @param {number[]} broken */
export function doubtsOf({ unsure, checked }, broken) {
  return [...new Set([...unsure, ...broken])].filter((cell) => !checked.has(cell));
}

/** @param {Draft} draft @param {number} width @param {number} height @returns {Partial<Draft>} */
export function resized(draft, width, height) {
  const faces = Array.from({ length: width * height }, (_, cell) => {
    const [row, col] = [Math.floor(cell / width), cell % width];
    return row < draft.height && col < draft.width ? draft.faces[row * draft.width + col] : COVERED;
  });
  return { width, height, faces };
}
