// One level's records, each of which opens its game.

import { el } from "../lib/dom.js";
import { dateLabel, seconds } from "../lib/words.js";
import { NO_FIGURE, ordinal, percent, speed, whole } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { GameRow, Held, LevelRecords, PersonalRecords, WinResult } from "../transport/protocol.js" */
/**
 * @typedef {object} View
 * @property {string} game The one on the board.
 * @property {(game: string) => unknown} review
 */

const MASTERY_GAMES = 100;

/** @param {PersonalRecords} records @returns {[string, string, string, Held | null, (value: number) => string][]} */
function rows({ games, time_ms, bbbv_per_second, efficiency, no_flag_ms, streak, mastery }) {
  const share = (/** @type {number} */ wins) => `${wins} of ${Math.min(games, MASTERY_GAMES)}`;
  return [
    ["time", "Time", "Your fastest win", time_ms, seconds],
    ["speed", "3BV/s", "Needed clicks a second", bbbv_per_second, speed],
    ["efficiency", "Efficiency", "Needed clicks per click", efficiency, percent],
    ["no_flag", "No flags", "Fastest without a flag", no_flag_ms, seconds],
    ["streak", "Win streak", "Most wins in a row", streak, whole],
    ["mastery", "Mastery", "Most wins in 100 games", mastery, share],
  ];
}

/** @param {LevelRecords} reply @param {View} view */
export function recordList({ records, result }, view) {
  const items = rows(records).map(([kind, name, meaning, held, format]) => {
    const term = [name, isBroken(result, kind) && newMark(), el("span", { class: "note" }, meaning)];
    if (!held) return el("li", {}, el("div", { class: "record" }, el("span", {}, ...term), NO_FIGURE));
    const figure = [el("strong", { class: "link" }, format(held.value)), " ", when(held.game, held.started_at, view)];
    const parts = [el("span", {}, ...term), " ", el("span", { class: "held" }, ...figure)];
    return el("li", {}, replayButton(held.game, view, { class: "record", "data-key": kind }, ...parts));
  });
  return el("ul", { class: "record-list" }, ...items);
}

/** @param {WinResult | null} result */
export function standing(result) {
  if (!result || result.wins < 2) return null;
  const [place, wins] = [ordinal(result.place), whole(result.wins)];
  const text =
    result.place === 1
      ? `This game is the fastest of your ${wins} wins.`
      : `This game is the ${place} fastest of your ${wins} wins.`;
  return el("p", { class: "standing" }, text);
}

/** @param {GameRow[]} wins @param {View} view */
export function topTimes(wins, view) {
  const items = wins.map((win, place) => {
    const time = el("span", { class: "link" }, seconds(win.time_ms));
    const parts = [el("span", {}, `${place + 1}.`), " ", time, " ", when(win.id, win.started_at, view)];
    return el("li", {}, replayButton(win.id, view, { class: "top-time", "data-key": win.id }, ...parts));
  });
  return el("ol", {}, ...items);
}

/** @param {LevelRecords} reply @param {View} view */
export function timesByBbbv({ records, result }, view) {
  const items = records.by_bbbv.map(({ bbbv, time_ms, game }) => {
    const isNew = game === view.game && isBroken(result, "bbbv");
    const name = el("span", { class: "note" }, `3BV ${bbbv}`, isNew && newMark());
    const time = el("span", { class: "link" }, seconds(time_ms));
    return el("li", {}, replayButton(game, view, { "data-key": `3BV ${bbbv}` }, name, " ", time));
  });
  return [
    el("p", { class: "note" }, "A board's 3BV is the fewest clicks that clear it without flags."),
    el("ul", { class: "by-bbbv" }, ...items),
  ];
}

/** @param {WinResult | null} result @param {string} kind */
export function isBroken(result, kind) {
  return result?.broken.some((each) => each === kind) ?? false;
}

export function newMark() {
  return el("span", {}, " ", el("mark", {}, "New"));
}

/** @param {string} game @param {number} startedAt @param {View} view */
function when(game, startedAt, view) {
  return el("span", { class: "note" }, game === view.game ? "This game" : dateLabel(startedAt));
}

/** @param {string} game @param {View} view @param {Record<string, string>} attributes @param {...Child} content */
function replayButton(game, view, attributes, ...content) {
  const onclick = () => view.review(game);
  return el("button", { type: "button", title: "Watch the replay", onclick, ...attributes }, ...content);
}
