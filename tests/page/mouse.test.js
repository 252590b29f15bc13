import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { fire, media, view } from "./support/dom.js";
import { OFF_THE_BOARD, Screen, wait } from "./support/screen.js";

const BOARD = "F.... .1... ..... .....";
const AROUND_THE_ONE = "0,1 0,2 1,0 1,2 2,0 2,1 2,2";
const OTHER = { left: "right", right: "left" };

function pointingAt(row, col, options) {
  const screen = new Screen(BOARD, options);
  screen.point(screen.at(row, col));
  return screen;
}

test("a press sinks the cell, a drag moves it, and it stays sunk until the release is answered", async () => {
  const screen = pointingAt(0, 1);
  let answer;
  screen.answer = new Promise((resolve) => {
    answer = resolve;
  });
  screen.down();
  assert.deepEqual([screen.sunk, screen.isHeld], ["0,1", true]);
  screen.point(screen.at(0, 2));
  assert.deepEqual([screen.sunk, screen.moves], ["0,2", []]);
  screen.up();
  await setImmediate();
  assert.deepEqual([screen.sunk, screen.isHeld, screen.moves], ["0,2", true, ["sweep 0,2"]]);
  answer();
  await setImmediate();
  assert.deepEqual([screen.sunk, screen.isHeld], ["", false]);
});

for (const [way, cancel] of Object.entries({
  "leaving the board": (screen) => screen.point(OFF_THE_BOARD),
  "losing the focus": () => fire(view, "blur"),
  "a release that went unseen": (screen) => screen.point(screen.at(0, 2), { buttons: 0 }),
})) {
  test(`a press is cancelled by ${way}`, () => {
    const screen = pointingAt(0, 1);
    screen.down();
    cancel(screen);
    assert.deepEqual([screen.sunk, screen.isHeld], ["", false]);
    screen.up();
    screen.click(screen.at(3, 3), "right");
    assert.deepEqual(screen.moves, ["flag 3,3"]);
  });
}

test("a press that begins off the board makes no move on it", () => {
  const screen = new Screen(BOARD);
  assert.equal(screen.down().defaultPrevented, false);
  screen.point(screen.at(0, 1));
  screen.up();
  assert.deepEqual(screen.moves, []);
});

test("a board that takes no moves neither sinks nor moves", () => {
  const screen = pointingAt(0, 1);
  screen.takesMoves = false;
  screen.down();
  assert.equal(screen.sunk, "");
  screen.up();
  screen.click(screen.at(0, 2), "right");
  assert.deepEqual(screen.moves, []);
});

test("two fast clicks are two clicks", () => {
  const screen = new Screen(BOARD);
  for (const button of ["left", "right"]) {
    for (const detail of [1, 2]) screen.click(screen.at(3, 0), button, { detail });
  }
  assert.deepEqual(screen.moves, ["sweep 3,0", "sweep 3,0", "flag 3,0", "flag 3,0"]);
});

test("a flag lands on the press, by the right button or with Shift", () => {
  for (const [button, keys] of [["right"], ["left", { shiftKey: true }]]) {
    const screen = pointingAt(0, 4);
    screen.down(button, keys);
    assert.deepEqual([screen.moves, screen.sunk], [["flag 0,4"], ""]);
    screen.up(button, keys);
    assert.deepEqual(screen.moves, ["flag 0,4"]);
  }
});

test("a right click on a number counts on the release, as it may yet become a chord", () => {
  const screen = pointingAt(1, 1);
  screen.down("right");
  assert.deepEqual(screen.moves, []);
  screen.up("right");
  assert.deepEqual(screen.moves, ["flag 1,1"]);
});

test("Ctrl and a click flag on a Mac alone", async () => {
  for (const [platform, intents] of Object.entries({ MacIntel: ["flag"], Win32: ["sweep"] })) {
    Object.defineProperty(navigator, "platform", { value: platform, configurable: true });
    const { attachMouse } = await import(`../../src/demine/web/input/mouse.js?${platform}`);
    const screen = new Screen(BOARD);
    const made = [];
    attachMouse(screen.field, { takesMoves: () => true, move: (intent) => made.push(intent) });
    screen.click(screen.at(0, 1), "left", { ctrlKey: true });
    assert.deepEqual(made, intents);
  }
});

for (const [button, intent] of Object.entries({ left: "sweep", middle: "chord" })) {
  test(`the ${button} button chords, and sinks the neighbours that are not flagged`, () => {
    const screen = pointingAt(1, 1);
    screen.down(button);
    assert.equal(screen.sunk, AROUND_THE_ONE);
    screen.up(button);
    assert.deepEqual(screen.moves, [`${intent} 1,1`]);
  });
}

test("the left button's chord can be turned off", () => {
  const screen = pointingAt(1, 1, { prefs: { leftChord: false } });
  screen.down();
  assert.equal(screen.sunk, "");
  screen.up();
  assert.deepEqual(screen.moves, ["open 1,1"]);
});

for (const firstDown of ["left", "right"]) {
  for (const firstUp of ["left", "right"]) {
    test(`both buttons chord on the first release alone: ${firstDown} down first, ${firstUp} up first`, () => {
      const screen = pointingAt(1, 1);
      screen.down(firstDown);
      screen.down(OTHER[firstDown]);
      screen.point(screen.at(3, 4));
      assert.equal(screen.sunk, "2,3 2,4 3,3 3,4");
      screen.point(screen.at(1, 1));
      screen.up(firstUp);
      assert.deepEqual(screen.moves, ["chord 1,1"]);
      screen.point(screen.at(3, 0));
      screen.up(OTHER[firstUp]);
      screen.click(screen.at(3, 4), "right");
      assert.deepEqual(screen.moves, ["chord 1,1", "flag 3,4"]);
    });
  }
}

test("the one-and-a-half click flags and chords", () => {
  const screen = pointingAt(0, 1);
  screen.down("right");
  screen.point(screen.at(1, 1));
  screen.down();
  screen.up();
  screen.up("right");
  assert.deepEqual(screen.moves, ["flag 0,1", "chord 1,1"]);
});

test("the context menu is held back on the board, and off it just after a release", () => {
  const screen = pointingAt(0, 1);
  const opens = () => !screen.mouseEvent("contextmenu").defaultPrevented;
  assert.equal(opens(), false);
  screen.down("right");
  screen.point(OFF_THE_BOARD);
  screen.up("right");
  wait(99);
  assert.equal(opens(), false);
  wait(1);
  assert.equal(opens(), true);
});

test("a click with no press, as a screen reader sends, opens the cell, but not twice", () => {
  const screen = new Screen(BOARD);
  fire(screen.cell(0, 1), "click", { detail: 0 });
  screen.click(screen.at(0, 2), "left", { detail: 0 });
  assert.deepEqual(screen.moves, ["sweep 0,1", "sweep 0,2"]);
});

test("the Flag switch holds for the mouse only where it is on the screen, and numbers still chord", () => {
  const screen = new Screen(BOARD, { prefs: { tapFlags: true } });
  screen.click(screen.at(0, 1));
  media.add("(any-pointer: coarse)");
  screen.click(screen.at(0, 2));
  screen.click(screen.at(1, 1));
  assert.deepEqual(screen.moves, ["sweep 0,1", "flag 0,2", "sweep 1,1"]);
});
