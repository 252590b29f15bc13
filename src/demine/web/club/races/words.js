// How rooms and races are put into words.

import { levelLabel, ngettext, say } from "../../lib/words.js";
import { hasScored } from "./standings.js";

/** @import { Racer, RoomRules } from "../../transport/protocol.js" */
/** @import { Placed } from "./standings.js" */

export const STANDARD_LEVELS = ["beginner", "intermediate", "expert"];
export const BOT_SPEEDS = /** @type {const} */ (["slow", "medium", "fast"]);
export const BOT_LABELS = { slow: "Slow bot", medium: "Medium bot", fast: "Fast bot" };
export const SPEED_LABELS = { slow: "Slow", medium: "Medium", fast: "Fast" };
export const MINE_RULES = { out: "A mine puts you out", penalty: "A mine costs 10 seconds" };
export const DIFFICULTIES = {
  any: "Any logic",
  simple: "Simple logic",
  tricky: "Tricky logic",
  hard: "Deep logic",
};

/** Keeps a right-to-left name from turning the sentence around it. @param {string} name */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}

/** @param {string} code */
export function codeLabel(code) {
  return `${code.slice(0, 4)}\u00a0${code.slice(4)}`;
}

/** Minutes and seconds, rounded up as a countdown is. @param {number} milliseconds */
export function clockLabel(milliseconds) {
  const whole = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}

/** @param {number} milliseconds */
export function timeLabel(milliseconds) {
  return `${(milliseconds / 1000).toFixed(2)}\u00a0s`;
}

/** @param {number} seconds */
export function limitLabel(seconds) {
  return seconds % 60
    ? ngettext("{count} second", "{count} seconds", seconds)
    : ngettext("{count} minute", "{count} minutes", seconds / 60);
}

/** Only nothing is 0%, and only everything is 100%. @param {Racer} racer */
export function percentLabel({ cleared }) {
  return `${cleared && Math.max(1, Math.floor(cleared / 10))}%`;
}

/** @param {RoomRules} rules */
export function ruleLabels({ level, difficulty, on_mine, time_limit_s }) {
  const logic = difficulty === "any" ? [] : [DIFFICULTIES[difficulty]];
  return [levelLabel(level.name), ...logic, MINE_RULES[on_mine], limitLabel(time_limit_s)];
}

/** A few letters, for the end of a lane. @param {Racer} racer */
export function reading(racer) {
  if (racer.state === "finished") return timeLabel(racer.time_ms ?? 0);
  return { racing: percentLabel(racer), hit_mine: "Boom!", gave_up: "Left", timed_out: percentLabel(racer) }[
    racer.state
  ];
}

/** @param {Racer} racer */
export function resultLabel(racer) {
  const values = { time: timeLabel(racer.time_ms ?? 0), percent: percentLabel(racer) };
  if (racer.state === "finished" && racer.mines_hit > 0)
    return ngettext("{time} ({count} mine)", "{time} ({count} mines)", racer.mines_hit, values);
  const wordings = {
    racing: "{percent}",
    finished: "{time}",
    hit_mine: "Hit a mine at {percent}",
    gave_up: "Gave up at {percent}",
    timed_out: "Stopped at {percent}",
  };
  return say(wordings[racer.state], values);
}

/** @param {Placed} own @param {number} count */
export function placeSentence({ place }, count) {
  return say(place === 1 ? "You are in the lead." : "You are in place {place} of {count}.", { place, count });
}

/** How a round ended, for one who raced or watched. @param {Placed[]} placed @param {number | null} you */
export function headline(placed, you) {
  const winners = placed.filter((racer) => racer.place === 1 && hasScored(racer));
  const own = placed.find(({ id }) => id === you);
  if (winners.length === 0) return "Nobody got going this time.";
  if (own && placed.length === 1)
    return own.state === "finished" ? "You cleared the board!" : "Not this time.";
  if (own?.place === 1 && winners.length > 1) return "You share first place!";
  if (own?.place === 1) return own.state === "finished" ? "You won!" : "You got the furthest!";
  if (own && hasScored(own) && own.place <= 3 && own.place < placed.length)
    return own.place === 2 ? "You came second!" : "You came third!";
  if (winners.length > 1) return "It is a tie!";
  const name = isolated(winners[0].name);
  return say(winners[0].state === "finished" ? "{name} won!" : "{name} got the furthest!", { name });
}

/** The player's own result, under the headline. @param {Placed[]} placed @param {number | null} you */
export function ownResult(placed, you) {
  const own = placed.find(({ id }) => id === you);
  if (!own) return "";
  const wordings = {
    racing: "",
    finished: "You cleared the board in {time}, and took place {place} of {count}.",
    hit_mine: "You hit a mine at {percent}, and took place {place} of {count}.",
    gave_up: "You gave up at {percent}, and took place {place} of {count}.",
    timed_out: "You had cleared {percent} at the end, and took place {place} of {count}.",
  };
  const values = { time: timeLabel(own.time_ms ?? 0), percent: percentLabel(own) };
  return say(wordings[own.state], { ...values, place: own.place, count: placed.length });
}
