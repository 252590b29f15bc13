// What the result card says. A line is a list of wordings, the fullest first, of which the card shows one that fits.

import { ordinal, whole } from "../history/parts.js";
import { ngettext, say, seconds } from "../lib/words.js";

/** @import { Judgement, Outcome, Review, WinResult } from "../transport/protocol.js" */
/** @typedef {string[]} Line */
/**
 * @typedef {object} Ending What is known of a game that is over. Some of it arrives later.
 * @property {boolean} isWon
 * @property {number} timeMs
 * @property {number} cleared The share of the safe cells that is open.
 * @property {Outcome | null} outcome
 * @property {"level" | "daily" | "unranked"} kind No challenge or tutorial is ranked, so that needs no saying.
 * @property {boolean} [isStrict]
 * @property {Judgement} [judgement] Of the losing move.
 * @property {WinResult | null} [standing]
 * @property {number | null} [dailyStreak]
 * @property {{line: Line | null, isUnranked: boolean} | null} [club]
 * @property {Pick<Review, "moves" | "luck" | "is_lost_by_mistake"> | null} [review]
 */

const LIST = new Intl.ListFormat("en-GB");
const NEARLY_CLEARED = 0.85;

const UNRANKED = {
  assisted: "Unranked: you had help.",
  known: "Unranked: a known board.",
  training: "Unranked: a training board.",
  paused: "Unranked: it was paused.",
  low_bbbv: "Unranked: too easy a board.",
};

/** @type {Record<string, string>} */
const SHORT_VERDICTS = {
  mine: "The numbers showed a mine.",
  needless_guess: "There was a safe cell to open.",
  forced_guess: "You had to guess.",
};

/** @param {Ending} ending @returns {"lost" | "won" | "record"} */
export function toneOf({ isWon, outcome, standing }) {
  if (!isWon) return "lost";
  return outcome?.is_record || standing?.broken.length ? "record" : "won";
}

/** @param {Ending} ending */
export function titleOf({ isWon, cleared, outcome, kind }) {
  if (!isWon) return cleared >= NEARLY_CLEARED ? "Boom! So close." : "Boom!";
  if (outcome?.is_record) return "New best time!";
  if (kind === "daily") return "Daily board won!";
  return outcome?.by_flags ? "You won by flags!" : "You won!";
}

/** The sentences under the time, the most important first. @param {Ending} ending @returns {Line[]} */
export function notesOf(ending) {
  if (!ending.isWon) return [lesson(ending)];
  const { outcome, kind, club, standing } = ending;
  const isUnranked = outcome?.unranked && kind === "level" && !club?.isUnranked;
  const own = isUnranked ? [UNRANKED[outcome.unranked ?? "known"]] : comparison(ending);
  const lines = [club?.line, standing && records(standing), own];
  return lines.filter((line) => line != null);
}

/** @param {Ending} ending @returns {Line} */
function lesson({ outcome, judgement, isStrict }) {
  if (outcome?.secret) return [outcome.secret, "The mines stay secret today."];
  if (!judgement) return ["You hit a mine."];
  const isStrictLoss = isStrict && judgement.verdict === "needless_guess";
  const short = isStrictLoss ? "Strict mode allows no guess." : SHORT_VERDICTS[judgement.verdict];
  return [judgement.text, short ?? "You hit a mine."];
}

/** With the player's earlier wins. @param {Ending} ending @returns {Line | null} */
function comparison({ outcome, timeMs, standing }) {
  if (outcome?.is_record) {
    if (outcome.beaten_ms === null) return ["Now you have a time to beat."];
    const values = { gain: seconds(outcome.beaten_ms - timeMs) };
    return [say("You beat your old best by {gain}.", values), say("{gain} faster than before.", values)];
  }
  if (!standing || standing.wins < 2) return null;
  const values = { place: ordinal(standing.place), wins: whole(standing.wins) };
  return [
    say("That is your {place} best of {wins} wins.", values),
    say("Your {place} best of {wins}.", values),
  ];
}

/** Those besides the best time, which is the title. @param {WinResult} standing @returns {Line | null} */
function records({ broken, bbbv }) {
  const names = {
    speed: "speed",
    efficiency: "efficiency",
    no_flag: "time without flags",
    bbbv: say("time at 3BV\u00a0{bbbv}", { bbbv }),
    streak: "wins in a row",
    mastery: "wins in 100 games",
  };
  // The best time of all is also the best at its 3BV.
  const list = broken.flatMap((kind) =>
    kind === "time" || (kind === "bbbv" && broken.includes("time")) ? [] : names[kind],
  );
  if (list.length === 0) return null;
  return [
    ngettext("A new record for {list}!", "New records for {list}!", list.length, { list: LIST.format(list) }),
    ngettext("{count} new record!", "{count} new records!", list.length),
  ];
}

/** @param {Ending} ending @returns {{icon: string, line: Line}[]} */
export function factsOf({ isWon, cleared, standing, dailyStreak, review }) {
  const facts = [];
  const inARow = standing?.in_a_row ?? 0;
  if (!isWon) {
    const values = { percent: Math.floor(100 * cleared) };
    const line = [say("You cleared {percent}% of the board.", values), say("{percent}% done", values)];
    facts.push({ icon: "dig", line });
  } else if (dailyStreak) {
    const full = ngettext(
      "Your daily streak is {count} day.",
      "Your daily streak is {count} days.",
      dailyStreak,
    );
    facts.push({ icon: "calendar-small", line: [full, say("Streak: {days}", { days: dailyStreak })] });
  } else if (inARow > 1) {
    const full = ngettext("That makes {count} win in a row.", "That makes {count} wins in a row.", inARow);
    facts.push({ icon: "best-times-small", line: [full, say("{wins} in a row", { wins: inARow })] });
  }
  if (!review) return facts;
  // Nothing is claimed about moves that were too tangled to judge.
  const isAllJudged = review.moves.every((move) => move.verdict !== "unknown");
  facts.push(mistakes(review, isAllJudged));
  return isAllJudged ? [...facts, { icon: "odds", line: luck(isWon, review) }] : facts;
}

/** @param {NonNullable<Ending["review"]>} review @param {boolean} isAllJudged */
function mistakes({ moves }, isAllJudged) {
  const count = moves.filter((move) => move.is_fault).length;
  if (count === 0)
    return {
      icon: "check",
      line: isAllJudged ? ["You made no mistakes.", "No mistakes"] : ["No mistakes found"],
    };
  const line = [
    ngettext("You made {count} mistake.", "You made {count} mistakes.", count),
    ngettext("{count} mistake", "{count} mistakes", count),
  ];
  return { icon: "hint", line };
}

/** @param {boolean} isWon @param {NonNullable<Ending["review"]>} review @returns {Line} */
function luck(isWon, { luck: chance, is_lost_by_mistake }) {
  if (!isWon)
    return is_lost_by_mistake ? ["It was not just bad luck.", "Avoidable"] : ["It was bad luck.", "Bad luck"];
  if (chance === 1) return ["You needed no luck.", "No luck needed"];
  if (chance < 0.01) return ["Lucky! Your guesses had under a 1% chance.", "Very lucky"];
  const values = { percent: Math.min(99, Math.round(100 * chance)) };
  return [
    say("The chance of surviving your guesses was {percent}%.", values),
    say("Lucky: {percent}% odds", values),
  ];
}

/** The result as a screen reader hears it, before the notes. @param {Ending} ending @param {string} mine Its place. */
export function spokenOf({ isWon, timeMs, outcome }, mine) {
  if (!isWon) return say("Boom! Game over. You hit a mine: {mine}.", { mine });
  const values = { time: seconds(timeMs) };
  return say(outcome?.is_record ? "You won in {time}. New best time!" : "You won in {time}!", values);
}
