import assert from "node:assert/strict";
import { test } from "node:test";
import { el } from "../../src/demine/web/lib/dom.js";
import { fire } from "./support/dom.js";
import { Screen, wait } from "./support/screen.js";

const BOARD = "..... ..... ..... .....";

/** The first half of a double click closes what lay over the board. */
function uncovered(way, cover = el("div", { class: "cover" })) {
  const screen = new Screen(BOARD);
  screen.coverWith(cover);
  screen[way](screen.at(1, 1));
  assert.equal(screen.cover, null);
  return screen;
}

for (const [way, reach] of Object.entries({ click: 8, tap: 32 })) {
  for (const [milliseconds, pixels, moves] of [
    [499, reach, 0],
    [500, 0, 1],
    [0, reach + 1, 1],
  ]) {
    test(`a ${way} ${milliseconds} ms later and ${pixels} px away makes ${moves ? "a" : "no"} move`, () => {
      const screen = uncovered(way);
      wait(milliseconds);
      screen[way](screen.at(1, 1, pixels));
      assert.equal(screen.moves.length, moves);
    });
  }

  test(`a menu and a dialog guard the board from a second ${way} too, and from a third`, () => {
    for (const cover of [el("div", { class: "menu" }), el("dialog")]) {
      const screen = uncovered(way, cover);
      screen[way](screen.at(1, 1));
      screen[way](screen.at(1, 1));
      assert.deepEqual(screen.moves, []);
    }
  });

  test(`a second ${way} does not press a button that has just appeared, unless it has the same words`, () => {
    for (const [words, isPressed] of Object.entries({ Delete: false, Next: true })) {
      const screen = uncovered(way, el("button", {}, "Next"));
      screen.coverWith(el("button", {}, words));
      screen[way](screen.at(1, 1), ...(way === "click" ? ["left", { detail: 2 }] : []));
      assert.equal(screen.cover === null, isPressed);
    }
  });
}

test("a slow double click is known by the system's count", () => {
  const screen = uncovered("click");
  wait(900);
  screen.click(screen.at(1, 1), "left", { detail: 2 });
  assert.deepEqual(screen.moves, []);
});

test("a right click and a screen reader's click are never a second half", () => {
  const screen = uncovered("click");
  screen.click(screen.at(1, 1));
  fire(screen.cell(0, 0), "click", { detail: 0 });
  screen.click(screen.at(1, 1), "right");
  assert.deepEqual(screen.moves, ["sweep 0,0", "flag 1,1"]);
});

test("the second half of a double tap may still drag", () => {
  const screen = uncovered("tap");
  screen.touch(screen.at(1, 1));
  screen.slide(0, 30);
  assert.equal(screen.field.scrolled.y, -30);
});

test("the second press of a key that pressed a button is no move, but a later one is", () => {
  const screen = new Screen(BOARD);
  const resume = el("button");
  document.body.append(resume);
  resume.focus();
  screen.press("Space");
  screen.board.focus();
  screen.press("Space");
  assert.deepEqual(screen.moves, []);
  wait(500);
  screen.press("Space");
  assert.deepEqual(screen.moves, ["sweep 2,2"]);
});

test("a click after a key or a link is no second half", () => {
  for (const type of ["keydown", "hashchange"]) {
    const screen = uncovered("click");
    fire(document.body, type, { key: "x", code: "KeyX" });
    screen.click(screen.at(1, 1));
    assert.deepEqual(screen.moves, ["sweep 1,1"]);
  }
});
