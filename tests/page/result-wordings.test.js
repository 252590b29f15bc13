import assert from "node:assert/strict";
import { test } from "node:test";
import { resultWordings } from "../../src/demine/web/history/result-wordings.js";

function said(place, broken) {
  const wordings = resultWordings({ place, wins: 1200, bbbv: 14, broken }, 8500, "You won!");
  return wordings.map((wording) => wording.replaceAll("\u00a0", " "));
}

test("a win without a record gives its place", () => {
  assert.equal(said(22, [])[0], "You won! That is your 22nd best of 1,200 wins.");
  const shortest = [3, 11, 101, 1113].map((place) => said(place, []).at(-1));
  const places = ["3rd", "11th", "101st", "1,113th"].map((place) => `8.500 s: ${place} of 1,200.`);
  assert.deepEqual(shortest, places);
});

test("records are named, and counted where there is no room", () => {
  assert.deepEqual(said(2, ["efficiency", "bbbv"]), [
    "You won in 8.500 s, your 2nd best of 1,200. New records for efficiency and time at 3BV 14!",
    "8.500 s, 2nd of 1,200. Records: efficiency and time at 3BV 14!",
    "2 records! 8.500 s, 2nd of 1,200.",
  ]);
});

test("a best time is not counted again for its 3BV", () => {
  assert.equal(said(1, ["time", "bbbv"])[0], "You won! It is the best of your 1,200 wins.");
  const wordings = said(1, ["time", "speed", "bbbv"]);
  assert.deepEqual(
    [wordings[0], wordings.at(-1)],
    ["You won! Also a record for 3BV/s.", "8.500 s: 2 new records!"],
  );
});
