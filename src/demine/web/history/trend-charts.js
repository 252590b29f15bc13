// The charts of a level's latest games, won or lost.

import { ngettext, say } from "../lib/words.js";
import { dates, figure, scale, series } from "./chart.js";

/** @import { Trend, TrendPoint } from "../transport/protocol.js" */
/**
 * @typedef {object} Measure
 * @property {string} title
 * @property {(point: TrendPoint) => number | null} value
 * @property {(value: number) => string} label
 * @property {number} top The chart reaches at least this high.
 * @property {[string, string]} latest About the latest game, or games.
 * @property {string} [note]
 * @property {string} [noWin] Said instead, if no game was won.
 */

/** @param {number} value */
const inPercent = (value) => `${Math.round(value)}%`;

/** @type {Measure[]} */
const MEASURES = [
  {
    title: "Board solved (%)",
    value: (point) => 100 * point.cleared,
    label: inPercent,
    top: 100,
    latest: [
      "You solved {value} of the board in your last game.",
      "You solved about {value} of the board in your last {count} games.",
    ],
  },
  {
    title: "Mistakes in a game",
    value: (point) => point.mistakes,
    label: (value) => `${Number(value.toFixed(1))}`,
    top: 2,
    note: "A guess that was not needed is a mistake, even if it worked.",
    latest: ["Mistakes in your last game: {value}.", "Mistakes in a game, lately: about {value}."],
  },
  {
    title: "Games won (%)",
    value: (point) => 100 * point.win_rate,
    label: inPercent,
    top: 20,
    latest: ["Your win rate after one game is {value}.", "You won {value} of your last {count} games."],
    noWin: "No win in these games yet. Your best try solved {value} of the board.",
  },
];

/** @param {Trend} trend */
export function trendCharts({ run, points: everyPoint, closest }) {
  return MEASURES.map(({ title, value, label, top, latest, noWin, note }) => {
    const points = everyPoint.flatMap((point) => {
      const figure = value(point);
      return figure === null ? [] : [{ ...point, figure }];
    });
    if (points.length === 0) return null;
    const [first, last] = [points[0], points[points.length - 1]];
    const y = scale([0, top, ...points.map((point) => point.figure)], 0.5);
    const gap = last.games - first.games;
    const sentences = [
      ngettext(...latest, Math.min(run, last.games), { value: label(last.figure) }),
      gap >= run &&
        first.games >= run &&
        ngettext("{count} game ago it was {value}.", "{count} games ago it was {value}.", gap, {
          value: label(first.figure),
        }),
      note,
    ];
    return figure({
      title,
      summary:
        noWin && closest !== null
          ? say(noWin, { value: `${Math.floor(100 * closest)}%` })
          : sentences.filter(Boolean).join(" "),
      y,
      labels: dates(points),
      marks: series(points, y, (point) => point.figure, label),
    });
  });
}
