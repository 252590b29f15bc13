import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { World } from "./support/world.js";

/** Mines at 0 and 3 of six cells in a row. */
const ROW = "6x1:u90";
const ROW_WITH_START = "6x1:1,0,u90";
const SLOW_DEAL = "200x200/8000";

let world;
beforeEach(async () => {
  world = await World.start();
});

async function playing(board = ROW) {
  const tab = await world.tab().connect();
  tab.session.start({ board });
  await world.settle();
  if (board === ROW) tab.click(1);
  await world.settle();
  return tab;
}

async function dealing() {
  const tab = await world.tab().connect();
  tab.session.setOptions({ no_guess: true });
  tab.session.start({ level: SLOW_DEAL });
  await world.settle();
  tab.click(205);
  tab.click(39_999, "flag");
  await world.settle();
  assert.equal(tab.session.phase, "dealing");
  return tab;
}

test("moves are timed from the first opening, and pauses are left out", async () => {
  const { session, click } = await playing();
  await world.wait(700);
  const release = session.hold();
  assert.equal(session.phase, "paused");
  click(2);
  await world.wait(5000);
  release();
  await world.wait(300);
  click(0, "flag");
  assert.deepEqual(await world.events(session.id), ["0 open 0 1", "700 pause", "1000 flag 0 0"]);
});

test("after a given start the clock waits for the player's first move", async () => {
  const { session, click } = await playing(ROW_WITH_START);
  await world.wait(9000);
  assert.deepEqual([session.state, session.clock.read()], ["playing", 0]);
  click(0, "flag");
  await world.wait(400);
  assert.equal(session.clock.read(), 400);
});

test("a pause by hand outlasts a dialog, and cannot be ended without a connection", async () => {
  const tab = await playing();
  tab.session.pause();
  tab.session.hold()();
  assert.equal(tab.session.phase, "paused");
  await tab.disconnect();
  tab.session.resume();
  await tab.connect();
  assert.equal(tab.session.phase, "paused");
  tab.session.resume();
  assert.equal(tab.session.phase, "playing");
});

test("a game that begins in a hidden tab waits", async () => {
  const tab = await world.tab().connect();
  tab.isHidden = true;
  tab.session.start({ board: ROW_WITH_START });
  await world.settle();
  assert.equal(tab.session.phase, "paused");
});

test("time that Python never heard of is there in the next tab", async () => {
  const first = await playing();
  await world.wait(12_000);
  await first.disconnect();
  const { session } = await world.tab().connect();
  assert.deepEqual([session.id, session.phase, session.clock.read()], [first.session.id, "paused", 12_000]);
  assert.deepEqual(await world.events(session.id), ["0 open 0 1", "12000 pause"]);
});

test("a move that a dead connection swallowed is sent again, once", async () => {
  const tab = await playing();
  tab.isStalled = true;
  tab.click(0, "flag");
  await tab.disconnect();
  await tab.connect();
  await tab.disconnect();
  await tab.connect();
  assert.equal(tab.picture(), "F1....");
});

test("before Python starts, a linked board has its own shape and keeps its clicks", async () => {
  const tab = world.tab();
  const widths = [];
  tab.session.shown.listen(() => widths.push(tab.session.level.width));
  tab.session.start({ board: ROW, keep: true });
  tab.click(1);
  tab.click(5);
  await tab.connect();
  assert.equal(tab.picture(), ".1..10");
  assert.deepEqual(new Set(widths), new Set([6]));
});

test("before Python starts, a board that may have open cells is covered", async () => {
  const reloaded = world.tab({ reloads: await playing() });
  const tutorial = world.tab({ level: "tutorial" });
  const linked = world.tab();
  linked.session.start({ board: ROW_WITH_START, keep: true });
  for (const { session } of [reloaded, tutorial, linked]) {
    assert.deepEqual([session.phase, session.takesMoves], ["loading", false]);
  }
  assert.equal((await reloaded.connect()).session.phase, "paused");
  assert.equal((await tutorial.connect()).session.phase, "playing");
  assert.equal((await linked.connect()).picture(), ".1....");
});

test("a click before Python starts is not lost to an unfinished game", async () => {
  await (await playing()).disconnect();
  const tab = world.tab();
  tab.click(40);
  await tab.connect();
  assert.deepEqual(await world.events(tab.session.id), ["0 open 4 4"]);
  assert.equal(tab.session.level.name, "beginner");
});

test("a refused link says why, and leaves the tab's own game", async () => {
  const tab = world.tab({ reloads: await playing() });
  tab.session.start({ board: "9x9:u00", keep: true });
  tab.click(0);
  await tab.connect();
  assert.match(tab.troubles[0], /21 hex digits/);
  assert.deepEqual([tab.picture(), tab.session.phase], [".1....", "paused"]);
});

test("a click that is ahead of a restart counts, but not one on a board of another shape", async () => {
  const { session, click } = await playing();
  click(0);
  await world.settle();
  session.restart();
  click(4, "flag");
  await world.settle();
  assert.deepEqual(await world.events(session.id), ["0 flag 0 4"]);
  session.start({ level: "expert" });
  click(4);
  await world.settle();
  assert.equal(session.state, "ready");
});

test("a click made while a slow deal runs is made after it", async () => {
  const { session } = await dealing();
  await world.runJobs();
  assert.deepEqual(await world.events(session.id), ["0 open 1 5", "0 flag 199 199"]);
});

for (const way of ["a lost connection", "a reload"]) {
  test(`the first click of a slow deal survives ${way}`, async () => {
    const tab = await dealing();
    await tab.disconnect();
    const { session } = await (way === "a reload" ? world.tab({ reloads: tab }) : tab).connect();
    await world.runJobs();
    assert.equal(session.faces[205], "0");
  });
}

test("a cancelled deal stays cancelled", async () => {
  const tab = await dealing();
  tab.session.cancelDeal();
  await world.settle();
  await tab.disconnect();
  await tab.connect();
  assert.deepEqual([tab.session.phase, await world.events(tab.session.id)], ["ready", null]);
});

test("only a restart ends a game that is underway without asking", async () => {
  const tab = await playing();
  const { session } = tab;
  const game = session.id;
  tab.agrees = false;
  for (const wish of [{ level: "beginner" }, { retry: true }, { daily: "2026-01-01" }, { board: ROW }]) {
    assert.equal(await session.start(wish), false);
  }
  assert.deepEqual([tab.questions, tab.troubles, await world.events(game)], [4, [], ["0 open 0 1"]]);
  session.restart();
  assert.deepEqual(await world.events(game), ["0 open 0 1", "0 abandon"]);
  session.start({ level: "expert" });
  await world.settle();
  assert.deepEqual([tab.questions, session.level.name], [4, "expert"]);
});

test("a new game that is cancelled before Python has it never starts", async () => {
  const tab = await playing();
  const cancel = new AbortController();
  tab.isStalled = true;
  const refusal = tab.session.tryStart({ level: "20x10/30" }, cancel.signal);
  await world.settle();
  cancel.abort();
  await tab.disconnect();
  await tab.connect();
  assert.deepEqual([await refusal, tab.picture(), tab.session.isWaiting], ["", ".1....", false]);
});

test("a link offers the way back until the player moves", async () => {
  const first = await playing();
  const game = first.session.id;
  for (const level of ["expert", "intermediate"]) {
    first.session.start({ level, keep: true });
    await world.settle();
  }
  await first.disconnect();
  const tab = await world.tab({ reloads: first }).connect();
  assert.equal(tab.session.keptGame, game);
  tab.click(0);
  await world.settle();
  assert.deepEqual([tab.session.keptGame, tab.saved.kept], [null, null]);
});

test("a tab whose game was taken does not take it back by reconnecting", async () => {
  const first = await playing();
  const second = await world.tab({ reloads: first }).connect();
  await first.disconnect();
  await first.connect();
  assert.deepEqual([first.session.phase, second.session.phase], ["taken", "paused"]);
  first.session.reclaim();
  await world.settle();
  assert.deepEqual([first.session.phase, second.session.phase], ["paused", "taken"]);
});

test("a best time set in another tab shows at once", async () => {
  const [watcher, winner] = [await world.tab().connect(), await world.tab().connect()];
  for (const { session } of [watcher, winner]) session.start({ level: "2x1/1" });
  await world.settle();
  winner.click(0);
  await world.settle();
  assert.deepEqual([winner.session.state, watcher.session.bestMs], ["won", 0]);
});
