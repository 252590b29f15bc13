// What can be read off the visible faces: for screen readers, and for aiming a finger.

import { ngettext } from "../lib/words.js";
import { FLAG, isNumber, isOpenable, spoken } from "./faces.js";

/** @import { Board } from "./board.js" */

const COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/** A number that still has a neighbour which is neither open nor flagged. @param {Board} board @param {number} cell */
export function isUnfinished({ faces, shape }, cell) {
  return isNumber(faces[cell]) && shape.neighbours(cell).some((other) => isOpenable(faces[other]));
}

/** An unfinished number with as many flags around it. @param {Board} board @param {number} cell */
export function looksChordable(board, cell) {
  const flags = board.shape.neighbours(cell).filter((other) => board.faces[other] === FLAG);
  return isUnfinished(board, cell) && flags.length === Number(board.faces[cell]);
}

/** The next unfinished number in the screen's reading order, wrapping at the end. @param {Board} board @param {number} from */
export function nextUnfinished(board, from) {
  const { across, down } = board.shape;
  const { x, y } = board.shape.placeOf(from);
  for (let step = 1; step <= across * down; step++) {
    const place = (y * across + x + step) % (across * down);
    const cell = Number(board.shape.cellAt(place % across, Math.floor(place / across)));
    if (isUnfinished(board, cell)) return cell;
  }
  return null;
}

/** Such as "3: one flag, four covered: north, east, south, west. Flagged: north-east." @param {Board} board @param {number} cell */
export function describeNeighbourhood({ faces, shape }, cell) {
  const around = shape.compass(cell);
  /** @param {(face: string) => boolean} isWanted */
  const where = (isWanted) => around.filter((other) => isWanted(faces[other.cell]));
  /** @param {typeof around} cells */
  const directions = (cells) => cells.map((other) => other.direction).join(", ");
  const flags = where((face) => face === FLAG);
  const covered = where(isOpenable);
  const numbers = isNumber(faces[cell]) ? [] : where(isNumber);
  const values = {
    face: spoken(faces[cell]),
    count: COUNTS[flags.length],
    covered: COUNTS[covered.length],
    list: directions(covered),
  };
  return [
    covered.length
      ? ngettext(
          "{face}: {count} flag, {covered} covered: {list}.",
          "{face}: {count} flags, {covered} covered: {list}.",
          flags.length,
          values,
        )
      : ngettext(
          "{face}: {count} flag, none covered.",
          "{face}: {count} flags, none covered.",
          flags.length,
          values,
        ),
    flags.length && `Flagged: ${directions(flags)}.`,
    numbers.length &&
      `Numbers: ${numbers.map((other) => `${other.direction} ${faces[other.cell]}`).join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
