// What lies over the board while it cannot be played, and says why.

import { announce } from "../lib/announce.js";
import { button, el, fill, holdsFocus, setAttribute } from "../lib/dom.js";

/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */
/** @typedef {{title: string, text?: string, actions?: Record<string, () => unknown>, hasProgress?: boolean}} Reason */

/** @param {Pick<Game, "session" | "field"> & {window: {isInSight: boolean}}} game */
export function cover({ session, field, window }) {
  const element = el("div", { class: "cover", tabindex: -1, hidden: true });
  const progress = el("progress", { max: 1, "aria-label": "Search for a board" });
  const focus = () => (element.querySelector("button") ?? element).focus({ preventScroll: true });
  /** @type {Session["phase"] | null} */
  let shownPhase = null;

  function show() {
    const reason = REASONS[session.phase]?.(session) ?? null;
    progress.value = session.dealing ?? 0;
    const phase = reason && session.phase;
    if (phase === shownPhase) return;
    const hadFocus = holdsFocus(field.element);
    if (window.isInSight && !document.querySelector("dialog[open]")) {
      if (reason) announce(`${reason.title}. ${reason.text ?? ""}`);
      else if (shownPhase === "paused" && session.state === "playing") announce("Resumed.");
    }
    shownPhase = phase;
    element.hidden = !reason;
    setAttribute(field.element, "data-covered", Boolean(reason));
    if (reason) fill(element, card(reason, progress));
    if (hadFocus && reason) focus();
    else if (hadFocus) field.board.focus();
  }

  element.addEventListener("click", () => shownPhase === "paused" && session.resume());
  session.changed.listen(show);
  show();
  return {
    element,
    focus,
    get isShown() {
      return shownPhase !== null;
    },
  };
}

/** @type {Partial<Record<Session["phase"], (session: Session) => Reason>>} */
const REASONS = {
  loading: () => ({ title: "Loading the board…" }),
  offline: ({ isRacing }) => ({
    title: "Connection lost",
    text: isRacing
      ? "Your board is saved, and the clock runs on. Reconnecting…"
      : "Your game is saved. Reconnecting as soon as Demine is running again…",
  }),
  taken: (session) => ({
    title: "Open in another tab",
    text: "This game has moved there.",
    actions: { "Play here": () => session.reclaim(), "New game": () => session.restart() },
  }),
  dealing: (session) => ({
    title: "Dealing",
    text: dealingText(session),
    hasProgress: true,
    actions: { Cancel: () => session.cancelDeal() },
  }),
  paused: (session) => ({
    title: "Paused",
    text:
      session.rules?.competition && session.isUnderway && !session.isChallenge && !session.isFork
        ? "Under competition rules, this game can no longer set a record."
        : undefined,
    actions: { Resume: () => session.resume() },
  }),
};

/** @param {Session} session */
function dealingText({ rules }) {
  if (rules?.bbbv_range) return "Looking for a board in your range of 3BV…";
  return rules?.no_guess ? "Looking for a board that needs no guess…" : "Getting your board ready…";
}

/** @param {Reason} reason @param {HTMLElement} progress */
function card({ title, text, actions = {}, hasProgress }, progress) {
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, (event) => {
      // The click must not also reach the cover, which by then may say "Paused".
      event.stopPropagation();
      action();
    }),
  );
  return el(
    "div",
    { class: "card" },
    el("h3", {}, title),
    text && el("p", {}, text),
    hasProgress && progress,
    el("div", { class: "buttons" }, ...buttons),
  );
}
