import { Field } from "../board/field.js";
import { attachKeyboard } from "../input/keyboard.js";
import { attachMouse } from "../input/mouse.js";
import { attachTouch } from "../input/touch.js";

/** @import { Intent } from "../transport/protocol.js" */

/**
 * A board for the coach's windows, with the game's own mouse, touch, keys and zoom, but no game behind it.
 * It turns on an upright phone as the game's board does, so a cell has the same name in both.
 * @param {string} label @param {(cell: number, intent: Intent) => void} [onChoose] Without it, it is only read.
 */
export function studyBoard(label, onChoose) {
  const field = new Field(label, { turns: true });
  attachInput(field, {
    takesMoves: () => Boolean(onChoose),
    move: (intent, cell) => onChoose?.(cell, intent),
    onlyPoints: true,
  });
  return field;
}

/** @param {Field} field @param {import("../input/player.js").Player} player @param {import("../input/keyboard.js").Commands} commands */
export function attachInput(field, player, commands = {}) {
  attachMouse(field, player);
  attachTouch(field, player);
  attachKeyboard(field.element, field, player, {
    zoomIn: () => field.zoomTo(field.cellSize * 1.25),
    zoomOut: () => field.zoomTo(field.cellSize / 1.25),
    fit: () => field.zoomTo(null),
    ...commands,
  });
}

/** A board as the text that Python reads. @param {number} width @param {number} mines @param {string[]} faces */
export function positionText(width, mines, faces) {
  const rows = faces.join("").match(new RegExp(`.{${width}}`, "g")) ?? [];
  return [`${width}x${rows.length}/${mines}`, ...rows].join("\n");
}
