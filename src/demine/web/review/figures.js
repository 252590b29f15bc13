// The figures of a game: the name of each, how it is written, and what it means. Python works them all out.

import { seconds } from "../lib/words.js";

/** @import { Counters, Figures } from "../transport/protocol.js" */
/** @typedef {Partial<Counters & Pick<Figures, "openings" | "islands" | "zini">> & {isLive?: boolean}} Reading */
/**
 * @typedef {object} Figure
 * @property {string} key It is stored, among the rows that the player chose.
 * @property {string} name
 * @property {(reading: Reading) => string | number | null | undefined} read
 * @property {string} meaning
 * @property {boolean} [isLive] It tells nothing of the board, so it shows during play.
 */

/** @param {number | null | undefined} share */
const percent = (share) => (share == null ? null : `${Math.round(100 * share)}%`);
/** Cut off like the game's clock, not rounded. @param {number} milliseconds */
const tenths = (milliseconds) => `${(Math.floor(milliseconds / 100) / 10).toFixed(1)}\u00a0s`;

/** @type {Figure[]} */
export const FIGURES = [
  {
    key: "time",
    name: "Time",
    read: ({ time_ms, isLive }) => (time_ms == null ? null : (isLive ? tenths : seconds)(time_ms)),
    meaning: "From the first opening, without pauses.",
    isLive: true,
  },
  {
    key: "bbbv",
    name: "3BV",
    read: (each) => each.bbbv && `${each.solved_bbbv}/${each.bbbv}`,
    meaning: "How much is solved, out of the fewest left clicks that clear this board.",
  },
  {
    key: "speed",
    name: "3BV/s",
    read: (each) => each.bbbv_per_second?.toFixed(2),
    meaning: "Your speed: solved 3BV a second. It compares easy and hard boards fairly.",
  },
  {
    key: "ioe",
    name: "IOE",
    read: (each) => percent(each.ioe),
    meaning: "Your efficiency: solved 3BV for each click. Good chords can take it past 100%.",
  },
  {
    key: "estimate",
    name: "Estimate",
    read: ({ estimated_ms }) => (estimated_ms ? seconds(estimated_ms) : null),
    meaning: "The time that the whole board takes at this pace.",
  },
  {
    key: "left",
    name: "Left",
    read: (each) => each.left,
    meaning: "Clicks to open a cell, wasted ones included.",
    isLive: true,
  },
  {
    key: "right",
    name: "Right",
    read: (each) => each.right,
    meaning: "Clicks to place or remove a mark, wasted ones included.",
    isLive: true,
  },
  {
    key: "chord",
    name: "Chords",
    read: (each) => each.chord,
    meaning: "Clicks on a number to open its neighbours, wasted ones included.",
    isLive: true,
  },
  {
    key: "click_rate",
    name: "Clicks/s",
    read: (each) => each.clicks_per_second?.toFixed(2),
    meaning: "How fast your hand is: clicks of any kind a second.",
    isLive: true,
  },
  {
    key: "effective",
    name: "Effective",
    read: (each) => each.effective_clicks,
    meaning: "Clicks that did some good: they opened a cell, or first flagged a mine.",
  },
  {
    key: "throughput",
    name: "Throughput",
    read: (each) => percent(each.throughput),
    meaning: "Solved 3BV for each effective click: your efficiency if no click were wasted.",
  },
  {
    key: "correctness",
    name: "Correctness",
    read: (each) => percent(each.correctness),
    meaning: "The share of your clicks that did some good.",
  },
  {
    key: "rqp",
    name: "RQP",
    read: (each) => (each.time_ms ? each.rqp?.toFixed(2) : null),
    meaning: "Your time divided by your 3BV/s. Lower is better, and takes both a short time and speed.",
  },
  {
    key: "stnb",
    name: "STNB",
    read: (each) => each.stnb?.toFixed(2),
    meaning:
      "A score for comparing levels. Higher is better. Only 8×8 Beginner, Intermediate and Expert have one.",
  },
  {
    key: "zini",
    name: "ZiNi",
    read: (each) => each.zini,
    meaning: "About the fewest clicks that clear this board when flags and chords are used too.",
  },
  {
    key: "path",
    name: "Path",
    read: (each) => each.path?.toFixed(0),
    meaning: "How far the mouse travelled over the board, counting 16 for each cell.",
  },
  {
    key: "openings",
    name: "Openings",
    read: (each) => each.openings,
    meaning: "Blank areas, each of which opens with one click.",
  },
  {
    key: "islands",
    name: "Islands",
    read: (each) => each.islands,
    meaning: "Groups of numbers that touch no blank area, and must be opened one by one.",
  },
  {
    key: "no_flag",
    name: "No flags",
    read: ({ no_flag }) => (no_flag == null ? null : no_flag ? "Yes" : "No"),
    meaning: "Whether the game was played without a single flag.",
  },
];

/** @param {Figure} figure @param {Reading} reading */
export function written(figure, reading) {
  return `${figure.read(reading) ?? "–"}`;
}

/** @param {Figures} figures @param {number | null} made So many moves, or null for the whole game. @returns {Reading} */
export function readingAfter({ final, steps, openings, islands, zini }, made) {
  const counters = made === null ? final : steps.findLast(([count]) => count <= made)?.[1];
  return { ...counters, openings, islands, zini };
}
