// A game told in a few sentences, and the moves that mattered most.

import { ngettext, say, seconds } from "../lib/words.js";
import { isGuess, percent } from "./verdicts.js";

/** @import { JudgedMove, Replay, Review } from "../transport/protocol.js" */
/** @typedef {{move: number, sign: string, title: string}} KeyMoment `move` is an index in the replay's moves. */

const MOST_MOMENTS = 4;
const LONG_PAUSE_MS = 3000;
/** How much riskier than the best a guess must be for the story to say so. */
const POOR_GUESS = 0.1;
/** One click that opens fewer cells is nothing to speak of. */
const BIG_OPENING = 10;

/** @param {Replay} replay */
const nameOf = ({ player }) => player || "The player";

/** It needs no verdicts, so it shows while the coach is still at work. @param {Replay} replay */
export function headline(replay) {
  const [own, other] = {
    won: ["You won in {time}.", "{name} won in {time}."],
    lost: ["You hit a mine after {time}.", "{name} hit a mine after {time}."],
    abandoned: ["You stopped after {time}.", "{name} stopped after {time}."],
  }[replay.result];
  return say(replay.is_own ? own : other, { name: nameOf(replay), time: seconds(replay.time_ms) });
}

/** The share of the board that was open at the end. Only a win gives 100%. @param {Replay} replay @param {Review} review */
export function cleared({ result }, { moves }) {
  return `${result === "won" ? 100 : Math.min(99, Math.floor(100 * (moves.at(-1)?.cleared ?? 0)))}%`;
}

/** The index of the move that hit a mine, or -1. @param {Replay} replay @param {Review} review */
const fatalMove = ({ result }, { moves }) =>
  result === "lost" ? moves.findLastIndex(({ verdict }) => verdict !== "none") : -1;

/** @param {Replay} replay @param {Review} review @returns {string[]} */
export function story(replay, review) {
  const fatal = fatalMove(replay, review);
  const survived = review.moves.filter((_, index) => index !== fatal);
  const [needless, forced, unknown] = ["needless_guess", "forced_guess", "unknown"].map(
    (verdict) => survived.filter((move) => move.verdict === verdict).length,
  );
  const values = { name: nameOf(replay), share: cleared(replay, review), luck: percent(review.luck) };
  /** @param {string} own @param {string} other */
  const tell = (own, other) => say(replay.is_own ? own : other, values);
  /** @param {number} count @param {[string, string]} own @param {[string, string]} other */
  const tellOf = (count, own, other) =>
    count > 0 && ngettext(...(replay.is_own ? own : other), count, values);
  const isFlawless = !review.moves.some((move) => move.is_fault) && unknown + replay.mines_hit === 0;
  const isWon = replay.result === "won";
  const sentences = [
    fatal >= 0 && ending(review.moves[fatal], replay.moves[fatal].action === "chord"),
    !isWon && tell("You cleared {share} of the board.", "{name} cleared {share} of the board."),
    isFlawless && tell("You made no mistakes.", "{name} made no mistakes."),
    tellOf(
      replay.mines_hit,
      ["You got a time penalty for a mine.", "You got {count} time penalties for mines."],
      ["{name} got a time penalty for a mine.", "{name} got {count} time penalties for mines."],
    ),
    tellOf(
      needless,
      [
        "You got away with one guess when a safe cell was there to find.",
        "You got away with {count} guesses when a safe cell was there to find.",
      ],
      [
        "{name} got away with one guess when a safe cell was there to find.",
        "{name} got away with {count} guesses when a safe cell was there to find.",
      ],
    ),
    tellOf(
      forced,
      ["You survived one guess that had to be made.", "You survived {count} guesses that had to be made."],
      [
        "{name} survived one guess that had to be made.",
        "{name} survived {count} guesses that had to be made.",
      ],
    ),
    isWon && isFlawless && forced === 0 && "No move was a guess.",
    isWon && review.luck < 1 && say("The chance of being that lucky was {luck}.", values),
    isWon && review.luck === 1 && needless + forced > 0 && "Mercy made every guess safe.",
    unknown > 0 &&
      ngettext(
        "The coach could not work out one move.",
        "The coach could not work out {count} moves.",
        unknown,
      ),
    replay.had_help && "This game was played with help.",
  ];
  return sentences.filter((each) => typeof each === "string");
}

/** Why the game was lost. @param {JudgedMove} move @param {boolean} isChord */
function ending({ verdict, risk }, isChord) {
  if (verdict === "first_click") return "The very first click was a mine, which is plain bad luck.";
  if (verdict === "mine")
    return isChord
      ? "A flag was in the wrong place, so the last click opened a mine."
      : "The last click was a mistake: the numbers showed a mine there.";
  if (verdict === "needless_guess") return "The last click was a guess, but a safe cell was there to find.";
  if (!risk) return "The coach could not work out whether the last click was a mistake.";
  const [chance, best] = [risk.chance ?? 0, risk.best_chance ?? 1];
  return say(
    chance >= best + POOR_GUESS
      ? "A guess was needed, but the last click had a risk of {risk} and a better one had only {best}."
      : "That was bad luck: a guess was needed, and it had a risk of {risk}.",
    { risk: percent(chance), best: percent(best) },
  );
}

/** The few that matter most, in the order in which they came. @param {Replay} replay @param {Review} review @returns {KeyMoment[]} */
export function keyMoments(replay, review) {
  const { moves, pauses } = review;
  const fatal = fatalMove(replay, review);
  const riskOf = (/** @type {number} */ index) => moves[index].risk?.chance ?? 0;
  const guesses = [...moves.keys()]
    .filter((index) => index !== fatal && isGuess(moves[index]))
    .sort((one, other) => riskOf(other) - riskOf(one));
  /** @param {string} sign @param {string} title The riskiest comes first. */
  const riskiest = (sign, title) =>
    guesses
      .filter((index) => moves[index].verdict === sign)
      .slice(0, MOST_MOMENTS)
      .map((move) => ({ move, sign, title: say(title, { risk: percent(riskOf(move)) }) }));
  const [needless, ...moreNeedless] = riskiest("needless_guess", "A needless guess, {risk} risk");
  const [forced, ...moreForced] = riskiest("forced_guess", "A forced guess, {risk} risk");
  const [pause] = pauses;
  const candidates = [
    fatal >= 0 && { move: fatal, sign: moves[fatal].verdict, title: "The click that hit a mine" },
    needless,
    forced,
    pause?.duration_ms >= LONG_PAUSE_MS && {
      move: pause.move,
      sign: "pause",
      title: say("The longest think, {count}\u00a0s", { count: Math.round(pause.duration_ms / 1000) }),
    },
    ...moreNeedless,
    ...moreForced,
    biggestOpening(replay, review),
    replay.result === "won" && { move: moves.length - 1, sign: "safe", title: "The winning move" },
  ].filter((each) => typeof each === "object");
  return candidates
    .filter((each, index) => candidates.findIndex(({ move }) => move === each.move) === index)
    .slice(0, MOST_MOMENTS)
    .sort((one, other) => one.move - other.move);
}

/** @param {Replay} replay @param {Review} review */
function biggestOpening({ level }, { moves }) {
  const safeCells = level.width * level.height - level.mines;
  const gains = moves.map((move, index) =>
    move.verdict === "safe" ? Math.round(safeCells * (move.cleared - (moves[index - 1]?.cleared ?? 0))) : 0,
  );
  const most = gains.reduce((one, other) => Math.max(one, other), 0);
  const title = ngettext("One click opened {count} cell", "One click opened {count} cells", most);
  return most >= BIG_OPENING && { move: gains.indexOf(most), sign: "safe", title };
}
