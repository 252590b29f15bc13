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
    meaning: "The time since the first cell was opened. Pauses do not count.",
    isLive: true,
  },
  {
    key: "bbbv",
    name: "3BV",
    read: (each) => each.bbbv && `${each.solved_bbbv}/${each.bbbv}`,
    meaning:
      "The size of the job: the fewest clicks that clear this board without flags, and how many are done.",
  },
  {
    key: "speed",
    name: "3BV/s",
    read: (each) => each.bbbv_per_second?.toFixed(2),
    meaning: "Speed: how much 3BV is done each second. It is fair to easy and hard boards alike.",
  },
  {
    key: "ioe",
    name: "IOE",
    read: (each) => percent(each.ioe),
    meaning: "Efficiency: how much 3BV each click gets done. Clever chords can take it past 100%.",
  },
  {
    key: "estimate",
    name: "Estimate",
    read: ({ estimated_ms }) => (estimated_ms ? seconds(estimated_ms) : null),
    meaning: "How long the whole board would take at this speed.",
  },
  {
    key: "left",
    name: "Left",
    read: (each) => each.left,
    meaning: "Clicks to open a cell, even those that did nothing.",
    isLive: true,
  },
  {
    key: "right",
    name: "Right",
    read: (each) => each.right,
    meaning: "Clicks to place or remove a flag, even those that did nothing.",
    isLive: true,
  },
  {
    key: "chord",
    name: "Chords",
    read: (each) => each.chord,
    meaning: "Clicks on a number to open the cells around it, even those that did nothing.",
    isLive: true,
  },
  {
    key: "click_rate",
    name: "Clicks/s",
    read: (each) => each.clicks_per_second?.toFixed(2),
    meaning: "How fast the hand is: all the clicks made each second.",
    isLive: true,
  },
  {
    key: "effective",
    name: "Effective",
    read: (each) => each.effective_clicks,
    meaning: "Clicks that did some good: they opened a cell or flagged a new mine.",
  },
  {
    key: "throughput",
    name: "Throughput",
    read: (each) => percent(each.throughput),
    meaning: "What the efficiency would be if no click had been wasted.",
  },
  {
    key: "correctness",
    name: "Correctness",
    read: (each) => percent(each.correctness),
    meaning: "How many of the clicks did some good.",
  },
  {
    key: "rqp",
    name: "RQP",
    read: (each) => (each.time_ms ? each.rqp?.toFixed(2) : null),
    meaning: "A score for being quick: the time divided by the 3BV/s. Lower is better.",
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
    meaning: "How far the mouse travelled over the board. One cell counts as 16.",
  },
  {
    key: "openings",
    name: "Openings",
    read: (each) => each.openings,
    meaning: "Empty areas. One click opens a whole one.",
  },
  {
    key: "islands",
    name: "Islands",
    read: (each) => each.islands,
    meaning: "Groups of numbers that touch no empty area, so each must be opened by itself.",
  },
  {
    key: "no_flag",
    name: "Flags",
    read: ({ no_flag }) => (no_flag == null ? null : no_flag ? "None" : "Used"),
    meaning: "Some players never place a flag, and there is a record for that.",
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
