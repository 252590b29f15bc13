import { display } from "../lib/display.js";
import { button, el } from "../lib/dom.js";
import { table } from "../windows/controls.js";
import { showDialog } from "../windows/dialog.js";

const RULE =
  "Each cell has eight neighbours. A dead cell with three live neighbours comes to life. A live cell survives if it has two or three, and dies if it does not. Everything you see comes from these rules.";

const BY_TOUCH = [
  ["Draw", "Tap or drag"],
  ["Erase", "Start on a live cell"],
  ["Look around and zoom", "Two fingers"],
];

const BY_MOUSE_AND_KEYS = [
  ["Draw", "Left button"],
  ["Erase", "Right button"],
  ["Look around", "Shift+drag"],
  ["Zoom", "Mouse wheel"],
  ["Move the cursor", "Arrows (Shift: ten cells)"],
  ["Change its cell", "Space"],
  ["Run or pause", "Enter or P"],
  ["Take one step", "N"],
  ["Go slower or faster", "[ and ]"],
  ["Read the status", "T"],
  ["Open a pattern", "Drop or paste it"],
];

export function showHelp() {
  const rows = [...(display.hasTouch ? BY_TOUCH : []), ...(display.isCompact ? [] : BY_MOUSE_AND_KEYS)];
  const dialog = showDialog(
    "Conway's Game of Life",
    el("p", {}, RULE),
    table(["Action", "How"], rows.length ? rows : BY_MOUSE_AND_KEYS),
    el(
      "div",
      { class: "buttons" },
      button("OK", () => dialog.close(), { autofocus: true }),
    ),
  );
}
