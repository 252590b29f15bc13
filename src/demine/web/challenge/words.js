// How a shared game is put into words.

import { el } from "../lib/dom.js";
import { dayLabel, levelLabel, ngettext, seconds } from "../lib/words.js";

/** @import { Attempt, Code, Comparison, DailyResult } from "../transport/protocol.js" */

/** Rounded down, so that whoever beats this has beaten the exact time. @param {number} milliseconds */
export function tenths(milliseconds) {
  return `${(Math.floor(milliseconds / 100) / 10).toFixed(1)}\u00a0s`;
}

/** Only a win is 100%. @param {number} share */
export function percent(share) {
  return `${Math.floor(100 * share + 1e-9)}%`;
}

/** @param {Attempt} attempt */
export function cleared({ course }) {
  return course.at(-1)?.[1] ?? 0;
}

/** For a label. @param {Attempt} rival */
export function nameOf({ player }) {
  return player ?? "Friend";
}

/** A name in a sentence, kept from turning the words around it if it is written from the right. @param {Attempt} rival */
export function subject({ player }) {
  return player ? `\u2068${player}\u2069` : "Your friend";
}

/** @param {Attempt} rival */
export function target(rival) {
  return rival.result === "won" ? `Beat ${tenths(rival.time_ms)}` : `Beat ${percent(cleared(rival))}`;
}

/** @param {Attempt} rival */
export function rivalEnding(rival) {
  const [name, time, share] = [subject(rival), tenths(rival.time_ms), percent(cleared(rival))];
  return {
    won: `${name} cleared the board in ${time}.`,
    lost: `${name} hit a mine after ${time}, with ${share} cleared.`,
    abandoned: `${name} gave up after ${time}, with ${share} cleared.`,
  }[rival.result];
}

/** What made the challenger's game easier. @param {Attempt} rival */
export function rivalAdvantages(rival) {
  return [
    rival.had_help && `${subject(rival)} had help from the coach.`,
    rival.knew_board && `${subject(rival)} had seen this board before.`,
  ];
}

/** One paragraph of the sentences that apply, or nothing. @param {(string | false | null)[]} sentences */
export function note(...sentences) {
  const text = sentences.filter(Boolean).join(" ");
  return text && el("p", { class: "note" }, text);
}

/** A headline, and the reason for it. @param {Comparison} comparison */
export function verdict({ own, rival, winner }) {
  const name = subject(rival);
  const headline = winner ? { own: "You win!", rival: `${name} wins` }[winner] : "It’s a draw!";
  const [mine, theirs] = [own, rival].map((each) => percent(cleared(each)));
  const margin = seconds(Math.abs(own.time_ms - rival.time_ms));
  if (!winner)
    return [headline, own.result === "won" ? "You took just the same time." : `You both cleared ${mine}.`];
  if (own.result === "won" && rival.result === "won")
    return [headline, winner === "own" ? `You were ${margin} faster.` : `You were ${margin} slower.`];
  if (own.result === "won") return [headline, `You cleared the whole board. ${name} cleared ${theirs}.`];
  if (rival.result === "won") return [headline, `You cleared ${mine}. ${name} cleared the whole board.`];
  if (mine === theirs) return [headline, `It was close: you both cleared about ${mine}.`];
  return [headline, `You cleared ${mine}. ${name} cleared ${theirs}.`];
}

/** What goes with a challenge's link. @param {Code} code */
export function boast({ attempt, level }) {
  const title = levelLabel(level.name);
  return attempt.result === "won"
    ? `I cleared this Minesweeper board (${title}) in ${tenths(attempt.time_ms)}. Can you beat that?`
    : `I cleared ${percent(cleared(attempt))} of this Minesweeper board (${title}). Can you get further?`;
}

/** Nothing in these lines helps with the board. @param {DailyResult} result */
export function dailyLines({ date, attempt, is_late, streak, mistakes }) {
  const [time, share] = [tenths(attempt.time_ms), percent(cleared(attempt))];
  const endings = {
    won: `✅ Won in ${time}`,
    lost: `💥 Lost after ${time}, with ${share} cleared`,
    abandoned: `🏳️ Gave up after ${time}, with ${share} cleared`,
  };
  const lines = [
    `Demine daily board, ${dayLabel(date, { dateStyle: "medium" })}`,
    endings[attempt.result],
    streak && ngettext("🔥 Streak: {count} day", "🔥 Streak: {count} days", streak),
    mistakes ? ngettext("🎯 {count} mistake", "🎯 {count} mistakes", mistakes) : "🎯 No mistakes",
    attempt.had_help && "💡 With help",
    attempt.knew_board && "🔁 Not my first try",
    is_late && "📅 Played on a later day",
  ];
  return lines.filter(Boolean).join("\n");
}
