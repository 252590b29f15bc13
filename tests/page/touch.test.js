import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { fire, media, view } from "./support/dom.js";
import { OFF_THE_BOARD, Screen, wait } from "./support/screen.js";

const BOARD = "F.... .1... ..... .....";
const HOLD_MS = 250;

function phone({ picture = BOARD, mode = "Dig", ...options } = {}) {
  media.add("(any-pointer: coarse)");
  return new Screen(picture, { prefs: { tapFlags: mode === "Flag" }, ...options });
}

const hasCue = () => document.querySelector(".hold-cue") !== null;

test("a tap sinks the cell and digs on lifting, and on a number it chords", () => {
  const screen = phone();
  assert.equal(screen.touch(screen.at(0, 3)).defaultPrevented, true);
  wait(HOLD_MS - 1);
  assert.deepEqual([screen.sunk, screen.moves, hasCue()], ["0,3", [], false]);
  screen.lift();
  screen.tap(screen.at(1, 1));
  assert.deepEqual(screen.moves, ["sweep 0,3", "sweep 1,1"]);
});

test("a hold shows its flag at once, and makes the move on lifting", async () => {
  const screen = phone();
  const buzzes = [];
  navigator.vibrate = (length) => buzzes.push(length);
  screen.touch(screen.at(0, 3));
  wait(HOLD_MS);
  assert.deepEqual([screen.cell(0, 3).dataset.face, screen.pendingFlags, screen.moves], ["flag", 1, []]);
  assert.deepEqual([screen.sunk, hasCue(), buzzes.length], ["", true, 1]);
  screen.lift();
  assert.deepEqual([screen.cell(0, 3).dataset.face, screen.moves], ["flag", ["flag 0,3"]]);
  await setImmediate();
  assert.equal(screen.pendingFlags, 0);
});

test("a hold on a flag shows what comes after a flag", () => {
  for (const face of ["covered", "question"]) {
    const screen = phone({ player: { rules: () => ({ question_marks: face === "question" }) } });
    screen.touch(screen.at(0, 0));
    wait(HOLD_MS);
    assert.deepEqual([screen.cell(0, 0).dataset.face, screen.pendingFlags], [face, -1]);
    screen.lift();
  }
});

test("a hold on a number is a slow tap, with no cue", () => {
  const screen = phone();
  screen.tap(screen.at(1, 1), 1000);
  assert.deepEqual([screen.moves, hasCue()], [["sweep 1,1"], false]);
});

test("the length of a hold is a setting", () => {
  const screen = phone({ prefs: { holdMs: 600 } });
  screen.tap(screen.at(0, 2), 599);
  screen.tap(screen.at(0, 3), 600);
  assert.deepEqual(screen.moves, ["sweep 0,2", "flag 0,3"]);
});

test("the Flag switch swaps tap and hold, and a tap on a number still chords", () => {
  const screen = phone({ mode: "Flag" });
  screen.touch(screen.at(0, 1));
  assert.equal(screen.sunk, "");
  wait(HOLD_MS);
  assert.deepEqual([screen.sunk, screen.cell(0, 1).dataset.face, screen.moves], ["0,1", "covered", []]);
  screen.lift();
  screen.tap(screen.at(0, 2));
  screen.tap(screen.at(1, 1));
  assert.deepEqual(screen.moves, ["sweep 0,1", "flag 0,2", "sweep 1,1"]);
});

test("a finger that wobbles into the next cell opens where it began, and one that slides opens nothing", () => {
  const screen = phone();
  for (const pixels of [9, 10]) {
    screen.touch(screen.at(0, 3, -18));
    screen.slide(-pixels, 0);
    screen.lift();
  }
  assert.deepEqual(screen.moves, ["sweep 0,3"]);
});

test("a finger that creeps at 30 px/s pans, and never shows a flag", () => {
  const screen = phone();
  screen.touch(screen.at(2, 2));
  for (let frame = 0; frame < 60; frame++) screen.slide(0, 30 * 0.016);
  screen.lift();
  assert.deepEqual([screen.moves, hasCue(), screen.field.scrolled.y], [[], false, -28]);
});

test("a finger that creeps and then rests holds a little later", () => {
  const screen = phone();
  screen.touch(screen.at(2, 2));
  screen.slide(6, 0, 16);
  wait(HOLD_MS - 16 + 149);
  assert.equal(hasCue(), false);
  wait(1);
  screen.lift();
  assert.deepEqual(screen.moves, ["flag 2,2"]);
});

for (const mode of ["Dig", "Flag"]) {
  for (const [way, interrupt] of Object.entries({
    "a drag": (screen) => screen.slide(0, 14, 100),
    "a late second finger": (screen) => screen.touch(screen.at(3, 4), 1),
    "a second finger off the board": (screen) => screen.touch(OFF_THE_BOARD, 1),
    "losing the focus": () => fire(view, "blur"),
  })) {
    test(`with the switch at ${mode}, a hold is taken back by ${way}`, () => {
      const screen = phone({ mode });
      const shown = () => [screen.sunk, screen.cell(2, 2).dataset.face, screen.pendingFlags];
      screen.touch(screen.at(2, 2));
      wait(1000);
      assert.deepEqual(shown(), mode === "Dig" ? ["", "flag", 1] : ["2,2", "covered", 0]);
      interrupt(screen);
      assert.deepEqual(shown(), ["", "covered", 0]);
      screen.slide(0, 14, 100);
      screen.lift();
      if (way.includes("second")) screen.lift(1);
      assert.deepEqual(screen.moves, []);
      assert.ok(screen.field.zooms.length === 1 || screen.field.scrolled.y < 0);
    });
  }
}

test("a touch that the system takes away makes no move", () => {
  const screen = phone();
  screen.touch(screen.at(2, 2));
  screen.lift(0, "pointercancel");
  wait(HOLD_MS);
  assert.deepEqual([screen.moves, screen.sunk, hasCue()], [[], "", false]);
});

test("a finger that lands off the board is left to the browser", () => {
  const screen = phone();
  assert.equal(screen.touch(OFF_THE_BOARD).defaultPrevented, false);
  screen.slide(100, 100);
  screen.lift();
  assert.deepEqual([screen.moves, screen.field.scrolled], [[], { x: 0, y: 0 }]);
});

for (const [name, picture, right, down, move] of [
  ["is helped to a flag", "... .2. ...", 0, -15, "flag 0,1"],
  ["of more than 6 pixels is not", "... .2. ...", 0, -13, "sweep 1,1"],
  ["between several covered cells is not helped", "... .2. ...", 18, -18, "sweep 1,1"],
  ["on a number that can be chorded chords", "F.. .1. ...", 0, -18, "sweep 1,1"],
]) {
  test(`a near miss ${name}`, () => {
    const screen = phone({ picture });
    screen.tap(screen.at(1, 1, right, down), HOLD_MS);
    assert.deepEqual(screen.moves, [move]);
  });
}

test("a near miss is never helped to dig", () => {
  for (const [mode, milliseconds] of Object.entries({ Dig: 50, Flag: HOLD_MS })) {
    const screen = phone({ picture: "... .2. ...", mode });
    screen.tap(screen.at(1, 1, 0, -18), milliseconds);
    assert.deepEqual(screen.moves, ["sweep 1,1"]);
  }
});

test("where a touch only points, nothing sinks, aim is not helped and the switch does not count", () => {
  const screen = phone({ picture: "... .2. ...", mode: "Flag", player: { onlyPoints: true } });
  screen.touch(screen.at(0, 0));
  assert.equal(screen.sunk, "");
  screen.lift();
  screen.tap(screen.at(1, 1, 0, -18), HOLD_MS);
  assert.deepEqual(screen.moves, ["sweep 0,0", "sweep 1,1"]);
});

test("on tiny cells a tap zooms in, and the second half of a double tap does nothing", () => {
  const screen = phone({ cellSize: 19 });
  const at = screen.at(2, 2);
  screen.tap(at);
  screen.tap(at);
  assert.deepEqual([screen.field.zooms, screen.moves], [[{ size: 38, spot: { x: 2.5, y: 2.5 }, at }], []]);
  screen.tap(screen.at(2, 2));
  assert.deepEqual(screen.moves, ["sweep 2,2"]);
});

test("a pinch stretches the board, and zooms about the fingers when they lift", () => {
  const screen = phone();
  screen.touch({ x: 60, y: 80 });
  screen.touch({ x: 100, y: 80 }, 1);
  screen.slide(40, 0, 50, 1);
  assert.equal(screen.board.element.style.transform, "translate(20px, 0px) scale(2)");
  screen.lift(1);
  screen.lift();
  assert.deepEqual(screen.field.zooms, [{ size: 80, spot: { x: 2, y: 2 }, at: { x: 100, y: 80 } }]);
  assert.deepEqual([screen.board.element.style.transform, screen.moves], ["", []]);
});

test("a pinch stops at the largest cell, and one that ends near the fitting size fits the board", () => {
  const screen = phone();
  for (const spread of [1, 400]) {
    screen.touch({ x: 60, y: 80 });
    screen.touch({ x: 100, y: 80 }, 1);
    screen.slide(spread, 0, 16, 1);
    screen.lift(1);
    screen.lift();
  }
  assert.deepEqual(
    screen.field.zooms.map(({ size }) => size),
    [null, 96],
  );
});

/** Drags by 100 pixels, and returns how much farther the board has moved a while after the lift. */
function fling(screen, { restMs = 0, laterMs = 1500 } = {}) {
  screen.touch(screen.at(3, 2));
  screen.slide(0, -100, 100);
  wait(restMs);
  const before = screen.field.scrolled.y;
  screen.lift();
  wait(laterMs);
  return screen.field.scrolled.y - before;
}

test("a fling glides on and comes to rest", () => {
  const screen = phone();
  const glided = fling(screen);
  assert.ok(glided > 100, `${glided}`);
  screen.tap(screen.at(0, 1));
  assert.deepEqual(screen.moves, ["sweep 0,1"]);
});

test("a tap stops a glide, and makes no move", () => {
  const screen = phone();
  fling(screen, { laterMs: 100 });
  const { scrolled } = screen.field;
  screen.tap(screen.at(0, 1));
  wait(500);
  assert.deepEqual([screen.moves, screen.field.scrolled], [[], scrolled]);
});

test("nothing glides after a rest, on a board that fits, or where motion is unwanted", () => {
  const screen = phone();
  assert.equal(fling(screen, { restMs: 61 }), 0);
  screen.field.showsAll = true;
  assert.deepEqual([fling(screen), screen.field.centred], [0, { ifNear: true }]);
  screen.field.showsAll = false;
  media.add("(prefers-reduced-motion: reduce)");
  assert.equal(fling(screen), 0);
});
