// What the status line says of a win that has earlier ones to stand among.

import { ngettext, seconds } from "../lib/words.js";
import { ordinal, whole } from "./parts.js";

/** @import { WinResult } from "../transport/protocol.js" */

const LIST = new Intl.ListFormat("en-GB");

/** @param {WinResult} result */
function recordNames({ broken, bbbv }) {
  const names = {
    time: "time",
    speed: "3BV/s",
    efficiency: "efficiency",
    no_flag: "no-flag time",
    bbbv: `time at 3BV\u00a0${bbbv}`,
    streak: "win streak",
    mastery: "mastery",
  };
  // The best time of all is also the best at its 3BV.
  return broken.filter((kind) => kind !== "bbbv" || !broken.includes("time")).map((kind) => names[kind]);
}

/**
 * The fullest comes first, and the status line shows the first that fits.
 * @param {WinResult} result @param {number} timeMs @param {string} plain What it says without them.
 */
export function resultWordings(result, timeMs, plain) {
  const names = recordNames(result);
  const [time, place, wins] = [seconds(timeMs), ordinal(result.place), whole(result.wins)];
  const values = { time, place, wins, list: LIST.format(names), plain };
  /** @param {string} singular @param {string} plural */
  const say = (singular, plural, count = names.length) => ngettext(singular, plural, count, values);

  if (names.length === 0) {
    return [
      `${plain} That is your ${place} best of ${wins} wins.`,
      `Won in ${time}, your ${place} best of ${wins}.`,
      `${time}: ${place} of ${wins}.`,
    ];
  }
  if (!result.broken.includes("time")) {
    return [
      say(
        "You won in {time}, your {place} best of {wins}. New record for {list}!",
        "You won in {time}, your {place} best of {wins}. New records for {list}!",
      ),
      say("{time}, {place} of {wins}. Record: {list}!", "{time}, {place} of {wins}. Records: {list}!"),
      say("New record! {time}, {place} of {wins}.", "{count} records! {time}, {place} of {wins}."),
    ];
  }
  const others = names.slice(1);
  if (others.length === 0)
    return [`${plain} It is the best of your ${wins} wins.`, plain, `${time}: New best time!`];
  return [
    ngettext("{plain} Also a record for {list}.", "{plain} Also records for {list}.", others.length, {
      plain,
      list: LIST.format(others),
    }),
    `Won in ${time}. New records for ${values.list}!`,
    say(
      "{time}: New best time, and {count} more record!",
      "{time}: New best time, and {count} more records!",
      others.length,
    ),
    `${time}: ${names.length} new records!`,
  ];
}
