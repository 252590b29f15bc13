// The status bar: a short message, and the level with its best time. Its size never changes.

import catalog from "../catalog.js";
import { announce } from "../lib/announce.js";
import { el, fill, setAttribute, setText } from "../lib/dom.js";
import { prefs, prefsChanged, setPrefs } from "../lib/prefs.js";
import { dayLabel, levelLabel, ngettext, seconds } from "../lib/words.js";
import { rulesTitle } from "./rule-names.js";
import { isInTutorial, openTutorial } from "./tutorial.js";

/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */
/** @typedef {{text: string, tone?: string, links?: Record<string, () => unknown>, picture?: Element}} Status */

const NO_GUESS_REMINDERS = {
  any: "No guessing: logic clears this board.",
  simple: "No guessing, simple: logic clears this board.",
  tricky: "No guessing, tricky: logic clears this board.",
  hard: "No guessing, deep: logic clears this board.",
};

/** @param {Game} game */
export function statusBar(game) {
  const { session } = game;
  const message = el("p", { class: "message" });
  const level = el("span");
  const best = el("span", { class: "best" });
  let shownWording = "";
  /** @type {string | null} Stays until the next move or game. */
  let notice = null;

  function show() {
    const usual = notice ? null : statusOf(game);
    /** @type {Status} A racer keeps the way out in sight. */
    const noticed = {
      text: notice ?? "",
      links: session.isRacing ? game.postgame.club?.status()?.links : {},
    };
    const status = usual ? (game.postgame.ranks?.amend(usual) ?? usual) : noticed;
    const { text, tone, links = {}, picture } = status;
    setText(level, [levelTitle(session), rulesTitle(session.rules)].filter(Boolean).join(" · "));
    const record = session.bestMs === null ? "Best: none yet" : `Best: ${seconds(session.bestMs)}`;
    setText(best, isNeverRanked(session) ? "" : record);
    setAttribute(message, "data-tone", tone);
    const wording = [text, ...Object.keys(links)].join();
    if (wording === shownWording) return;
    shownWording = wording;
    if (message.contains(document.activeElement)) game.focus();
    const actions = Object.entries(links).map(([label, action]) => {
      const onclick = (/** @type {MouseEvent} */ event) => {
        // After a click, Space should act on the board and not press this again.
        if (event.detail > 0) game.focus();
        action();
      };
      return el("button", { type: "button", class: "link", onclick }, label);
    });
    fill(message, picture ?? el("span", {}, text, " ", el("span", { class: "links" }, ...actions)));
  }

  /** @param {string | null} text */
  function setNotice(text) {
    notice = text;
    if (text) announce(text);
  }

  let { options, isRacing } = session;
  session.changed.listen(() => {
    if (isRacing !== session.isRacing) setNotice(null);
    if (options && options !== session.options && waitsForNextGame(options, session)) {
      setNotice("The new rules apply from your next game.");
    }
    ({ options, isRacing } = session);
    show();
  });
  session.shown.listen(({ isNew }) => isNew && setNotice(null));
  session.moved.listen(() => {
    setNotice(null);
    if (session.isOver) setPrefs({ helpOffered: true });
  });
  session.noticed.listen((text) => {
    setNotice(text);
    show();
  });
  prefsChanged.listen(show);
  game.postgame.changed.listen(show);
  show();
  return el("div", { class: "status" }, message, el("p", { class: "summary" }, level, best));
}

/** @param {NonNullable<Session["options"]>} before @param {Session} session */
function waitsForNextGame(before, { options, state }) {
  const waits = (/** @type {string} */ name) => catalog.options[name].stage !== "at_once";
  const changed = Object.entries(before).filter(
    ([name, value]) => `${value}` !== `${Reflect.get(options ?? {}, name)}`,
  );
  return state === "playing" && changed.some(([name]) => waits(name));
}

/** @param {Game} game @returns {Status} */
function statusOf(game) {
  const { session, desktop, postgame, loadCoach } = game;
  const inRoom = postgame.club?.status();
  if (inRoom) return inRoom;
  // The result card tells the rest.
  if (session.isOver) return { text: resultText(session), tone: session.state };
  if (session.isChallenge) return { text: postgame.race ? "Race" : "", picture: postgame.race?.element };
  if (session.keptGame) {
    return { text: "Your other game is paused.", links: { "Go back to it": () => session.goBack() } };
  }
  if (!prefs.helpOffered && session.level.name !== "tutorial") {
    return { text: "New here?", links: { "See how to play": () => desktop.open("help") } };
  }
  if (isInTutorial(session) && !session.isPaused)
    return { text: "", links: { "Show the next move": () => openTutorial(game) } };
  const Hint = async () => (await loadCoach()).hint();
  return {
    text: rulesReminder(game),
    links: session.state === "playing" && !session.isPaused && !session.rules?.competition ? { Hint } : {},
  };
}

/** @param {Session} session */
export function levelTitle({ daily, isLate, isChallenge, room, level }) {
  if (room) return `Race: ${levelLabel(level.name)}`;
  if (isChallenge) return `Challenge: ${levelLabel(level.name)}`;
  if (daily && isLate) return `Daily: ${dayLabel(daily, { dateStyle: "medium" })}`;
  return daily ? "Daily board" : levelLabel(level.name);
}

/** @param {Session} session */
export function resultText({ state, room, clock }) {
  if (state === "lost") return "Boom! You hit a mine. Game over.";
  return room ? "You cleared the board!" : `You won in ${seconds(clock.read())}!`;
}

/** @param {Session} session */
export function minesLeftText({ minesLeft }) {
  return ngettext("{count} mine left.", "{count} mines left.", minesLeft);
}

/** @param {Session} session */
function isNeverRanked({ daily, isFork, isChallenge, room, level }) {
  return isChallenge || room !== null || (daily !== null && !isFork) || level.name === "tutorial";
}

/** @param {Game} game */
function rulesReminder({
  session: { rules, state, daily, isFork, isLate, startCell, hasPaused },
  postgame: { streak },
}) {
  if (state === "ready" && startCell !== null) return "The same board again. The dot is a safe start.";
  if (isFork && rules?.strict) return "Strict, on a known board: unranked.";
  if (isFork) return "Playing on a known board, unranked.";
  if (rules?.competition && hasPaused) return "Unranked: this game was paused.";
  if (rules?.competition) return "Competition rules: a paused game is unranked.";
  if (rules?.bbbv_range)
    return `Training, unranked: 3BV from ${rules.bbbv_range[0]} to ${rules.bbbv_range[1]}.`;
  if (rules?.strict && streak) return `Strict: any guess loses. Streak: ${streak}.`;
  if (rules?.strict) return "Strict: any guess loses.";
  if (daily && isLate) return `The board of ${dayLabel(daily, { dateStyle: "medium" })} needs no guess.`;
  if (daily && streak) return `The daily board needs no guess. Streak: ${streak}.`;
  if (daily) return "The daily board needs no guess.";
  if (rules?.no_flags) return "No flags: open every safe cell.";
  if (rules?.no_guess) return NO_GUESS_REMINDERS[rules.difficulty];
  if (rules?.mercy) return "Mercy: a forced guess is safe.";
  if (rules?.flags_win) return "Open every safe cell, or flag every mine.";
  return state === "ready" ? "Open any cell to begin." : "Open every safe cell.";
}
