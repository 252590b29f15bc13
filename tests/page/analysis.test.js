import assert from "node:assert/strict";
import { test } from "node:test";
import * as draft from "../../src/demine/web/analysis/draft.js";
import { verdict } from "../../src/demine/web/analysis/findings.js";

const { alike, confirmed, Drafts, doubtsOf, fromPicture, isMove, painted, played, textOf } = draft;

/** The first two 1s look alike, and are in doubt. The third looks different. */
function read(faces = "111..F*X") {
  const [frame, groups] = [{ width: 4, height: 2 }, [0, 0, 1, 2, 2, 3, 4, 5]];
  return fromPicture({ frame, faces, cut: [], counter: 7, groups, unsure: [0, 1] }, null);
}

test("the text covers a lost game's mines again, and names the cut sides in order", () => {
  assert.equal(textOf(read()), "4x2/?\n111.\n.F.F");
  assert.equal(textOf({ ...read(), mines: 0, cut: ["left", "top"] }), "4x2/0/cut-top-left\n111.\n.F.F");
});

test("a correction reaches the cells that look alike, but not one that was corrected alone", () => {
  const before = read();
  assert.deepEqual(alike(before, 1), [0, 1]);
  const after = { ...before, ...painted(before, [1], "2") };
  assert.deepEqual([alike(after, 0), alike(after, 1)], [[0], [1]]);
  assert.equal(before.faces[1], "1");
});

test("a doubt stays until its cell is confirmed or corrected", () => {
  const before = read();
  assert.deepEqual(doubtsOf(before.reading, [2, 1]), [0, 1, 2]);
  assert.deepEqual(doubtsOf(confirmed(before, [0, 1]).reading, [2]), [2]);
  assert.deepEqual(doubtsOf(painted(before, [0], "2").reading, []), [1]);
});

test("opening or flagging a clearly covered cell is a move, and anything else a correction", () => {
  const moves = (position, cell) => [..."30F."].filter((face) => isMove(position, cell, face)).join("");
  assert.deepEqual([moves(read(), 3), moves(read(), 2), moves(read("..1..F*X"), 0)], ["3F", "", ""]);
});

test("a flag that is played moves the counter, and one that is corrected does not", () => {
  const changes = [
    played(read(), 3, "F"),
    played(read(), 5, "."),
    played(read(), 3, "2"),
    painted(read(), [3], "F"),
  ];
  assert.deepEqual(
    changes.map(({ reading }) => reading.counter),
    [6, 8, 7, 7],
  );
});

test("undo goes back through each change, and to the position before this one but no further", () => {
  const drafts = new Drafts();
  const [first, second, third] = [read(), read(), read()];
  for (const each of [first, second, third]) drafts.open(each);
  drafts.change({ mines: 3 });
  for (const expected of [third, second, second]) {
    drafts.undo();
    assert.equal(drafts.current, expected);
  }
});

test("the verdict claims no more than was proven", () => {
  const [whole, exact] = [{ ...read(), mines: 3 }, { isExact: true }];
  assert.equal(verdict(whole, [3, 5], exact), "2 cells are safe. 1 flag is wrong.");
  assert.equal(verdict(whole, [], exact), "No cell is sure to be safe.");
  assert.equal(verdict(whole, [], { isExact: false }), "No safe cell was found.");
  for (const partial of [read(), { ...whole, cut: ["top"] }])
    assert.equal(verdict(partial, [], exact), "The numbers alone show no safe cell.");
});
