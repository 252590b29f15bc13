// The rules of an ordinary board. rules/game.py is the authority, and a differential test holds this to it.

/** @typedef {{width: number, height: number, mines: number}} Size */
/** @typedef {{flags_win: boolean, question_marks: boolean, no_flags: boolean}} Rules */

const [COVERED, FLAG, QUESTION, MINE, EXPLODED, WRONG_FLAG] = ".F?*!X";

export class Board {
  /** @type {"ready" | "playing" | "won" | "lost"} */
  state = "ready";
  /** @type {Set<number> | null} Cells are numbered in reading order. */
  mines = null;
  flags = 0;
  /** How many safe cells are not open yet. */
  safeLeft;

  /** @param {Size} size @param {Rules} rules */
  constructor(size, rules) {
    this.size = size;
    this.rules = rules;
    /** @type {string[]} */
    this.faces = Array(size.width * size.height).fill(COVERED);
    this.safeLeft = this.faces.length - size.mines;
  }

  get isOver() {
    return this.state === "won" || this.state === "lost";
  }

  /** @param {number} cell */
  isOpen(cell) {
    return /\d/.test(this.faces[cell]);
  }

  /** @param {number} cell */
  canOpen(cell) {
    return this.faces[cell] === COVERED || this.faces[cell] === QUESTION;
  }

  /** @param {string} action @param {number} cell */
  play(action, cell) {
    if (this.isOver) return;
    if (action === "flag") this.#cycleMark(cell);
    else if (action === "open") this.#open([cell]);
    else if (this.isOpen(cell)) this.#chord(cell);
    this.#endIfDecided();
  }

  /** @param {number} cell */
  #cycleMark(cell) {
    if (this.rules.no_flags || this.isOpen(cell)) return;
    const face = this.faces[cell];
    const afterFlag = this.rules.question_marks ? QUESTION : COVERED;
    this.faces[cell] = face === COVERED ? FLAG : face === FLAG ? afterFlag : COVERED;
    this.flags += Number(face === COVERED) - Number(face === FLAG);
  }

  /** @param {number} cell */
  #chord(cell) {
    const around = neighbours(this.size, cell);
    const flags = around.filter((each) => this.faces[each] === FLAG);
    if (flags.length === Number(this.faces[cell])) this.#open(around);
  }

  /** @param {number[]} cells Grows as the opening spreads. */
  #open(cells) {
    for (const cell of cells) {
      if (!this.canOpen(cell)) continue;
      if (this.state === "ready") this.state = "playing";
      if (this.mines?.has(cell)) {
        this.faces[cell] = EXPLODED;
        this.state = "lost";
        continue;
      }
      const around = neighbours(this.size, cell);
      const number = around.filter((each) => this.mines?.has(each)).length;
      this.faces[cell] = `${number}`;
      this.safeLeft--;
      if (number === 0) cells.push(...around.filter((each) => this.canOpen(each)));
    }
  }

  #endIfDecided() {
    const { faces, mines } = this;
    if (!mines || this.state === "ready") return;
    if (this.state === "lost") {
      faces.forEach((face, cell) => {
        if (mines.has(cell) && this.canOpen(cell)) faces[cell] = MINE;
        else if (face === FLAG && !mines.has(cell)) faces[cell] = WRONG_FLAG;
      });
      return;
    }
    const mayWinByFlags = this.rules.flags_win && this.flags === mines.size;
    if (this.safeLeft > 0 && !(mayWinByFlags && [...mines].every((cell) => faces[cell] === FLAG))) return;
    this.state = "won";
    this.flags = mines.size;
    for (const cell of mines) faces[cell] = FLAG;
  }
}

/**
 * Mines drawn uniformly among the layouts that honour a first click.
 * @param {Size} size @param {number} start @param {string} firstClick
 * @param {() => number} random32 A whole number below 2 ** 32.
 */
export function deal(size, start, firstClick, random32) {
  const count = size.width * size.height;
  const opening = [start, ...neighbours(size, start)];
  const spared = firstClick === "opening" && count - opening.length >= size.mines ? opening : [start];
  const room = [...Array(count).keys()].filter((cell) => !spared.includes(cell));
  for (let laid = 0; laid < size.mines; laid++) {
    const drawn = laid + below(room.length - laid, random32);
    [room[laid], room[drawn]] = [room[drawn], room[laid]];
  }
  return new Set(room.slice(0, size.mines));
}

/** Draws again past the last whole multiple, which would favour low numbers. @param {number} limit @param {() => number} random32 */
function below(limit, random32) {
  for (;;) {
    const drawn = random32();
    if (drawn < 2 ** 32 - (2 ** 32 % limit)) return drawn % limit;
  }
}

/** @param {Size} size @param {number} cell */
function neighbours({ width, height }, cell) {
  const [row, col] = [Math.floor(cell / width), cell % width];
  const found = [];
  for (let down = Math.max(row - 1, 0); down <= Math.min(row + 1, height - 1); down++) {
    for (let across = Math.max(col - 1, 0); across <= Math.min(col + 1, width - 1); across++) {
      if (down !== row || across !== col) found.push(down * width + across);
    }
  }
  return found;
}
