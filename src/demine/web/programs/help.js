import { boardPicture } from "../board/picture.js";
import { openTutorial } from "../game/tutorial.js";
import { COMMANDS, keyLabel, keysOf } from "../input/keys.js";
import { display } from "../lib/display.js";
import { button, el, fill, icon } from "../lib/dom.js";
import { prefsChanged, setPrefs } from "../lib/prefs.js";
import { addressedTabs, table } from "../windows/controls.js";

/** @import { Content, Context } from "./programs.js" */

/** @param {Context} context @returns {Content} */
export function create({ window, session, desktop }) {
  const startTutorial = async () => {
    if (await openTutorial({ session, desktop })) desktop.close(window);
  };
  const offer = button("Learn by playing the tutorial", startTutorial, { class: "button default" });
  const pages = addressedTabs(window, {
    basics: ["Basics", el("div", { class: "stack" }, offer, basics())],
    mouse: ["Mouse", mouse()],
    touch: ["Touch", touch()],
    keys: ["Keys", keys()],
  });
  window.body.append(pages.element);
  return {
    opened(request) {
      pages.open(request);
      setPrefs({ helpOffered: true });
    },
    focus: pages.focus,
  };
}

/** @param {[Node, string, string][]} entries A picture, a heading and its text. */
function tips(entries) {
  const items = entries.map(([picture, heading, text]) =>
    el("div", { class: "tip" }, picture, el("div", {}, el("h3", {}, heading), el("p", {}, text))),
  );
  return el("div", { class: "tips" }, ...items);
}

function basics() {
  const { hasTouch } = display;
  return tips([
    [
      boardPicture("001. 012. 01..", "An open area with numbers along its edge"),
      "Open every cell that has no mine",
      hasTouch
        ? "Tap a cell to open it. The first is always safe. Open a mine and the game is lost."
        : "Click a cell to open it. The first is always safe. Open a mine and the game is lost.",
    ],
    [
      boardPicture("11*1 1221 1*10", "Each number beside the mines that it counts"),
      "Read the numbers",
      "A number tells you how many mines touch it. Corners count too.",
    ],
    [
      boardPicture("0000 0111 01F.", "A corner 1 whose only covered neighbour is flagged"),
      "Flag the mines",
      hasTouch
        ? "The corner 1 touches only one covered cell, so that is a mine. Hold a finger on a cell to flag it."
        : "The corner 1 touches only one covered cell, so that is a mine. Right-click a cell to flag it.",
    ],
    [
      boardPicture("01.. 01F. 011.", "A 1 with its flag placed and safe cells beside it"),
      "Clear around a number",
      hasTouch
        ? "Once a number has all its flags, the other cells around it are safe. Tap the number to open them all."
        : "Once a number has all its flags, the other cells around it are safe. Click the number to open them all.",
    ],
    [
      boardPicture("1F10 1121 001F", "A cleared board with both mines flagged"),
      "Win",
      "Open every safe cell. With “Flags can win”, as on the casual levels, you also win if you flag every mine and nothing else.",
    ],
  ]);
}

function mouse() {
  return tips([
    [
      icon("mouse-left"),
      "Left-click to open",
      "The cell opens when you let go. Slide off the board to change your mind.",
    ],
    [
      icon("mouse-right"),
      "Right-click to flag",
      "Shift+click works too, and so does Ctrl+click on a Mac. Do it again to take the flag away.",
    ],
    [
      icon("mouse-both"),
      "Chord on a number",
      "When a number has all its flags, click it to open the other cells around it. The middle button works too, and so do both buttons together. Careful: a wrong flag makes it open a mine.",
    ],
    [
      icon("face-smile"),
      "The face starts a new game",
      "One counter shows how many mines are left to flag. The other shows your time.",
    ],
  ]);
}

function touch() {
  return tips([
    [
      icon("finger-tap"),
      "Tap to open",
      "When a number has all its flags, tap it to open the other cells around it.",
    ],
    [
      icon("finger-hold"),
      "Hold to flag",
      "The flag shows while your finger is still down. Slide away to take it back. You can change the hold time in Settings.",
    ],
    [
      icon("dig"),
      "Dig or Flag",
      "The switch under your thumb swaps tap and hold. When a tap flags, the board has a coloured frame.",
    ],
    [
      icon("finger-pinch"),
      "Pinch to zoom, drag to look around",
      "These never open a cell. When the cells are too small to hit, a tap zooms in instead.",
    ],
  ]);
}

function keys() {
  const page = el("div");
  const show = () => {
    const rows = Object.entries(COMMANDS).map(([command, { label }]) => {
      const caps = keysOf(command)
        .filter(Boolean)
        .map((key) => el("kbd", {}, keyLabel(key)));
      return [label, el("span", { class: "key-caps" }, ...caps)];
    });
    const advice =
      "Keys act on the outlined cell, or on the cell that you point at with the mouse. You can change them in Settings.";
    fill(page, el("p", {}, advice), table(["Action", "Keys"], rows));
  };
  prefsChanged.listen(({ keys }) => keys && show());
  show();
  return page;
}
