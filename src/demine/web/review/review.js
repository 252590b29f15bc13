// The Review window: any finished game replayed, with the coach's verdict on each opening.

import { mark, placeOf } from "../coach/marks.js";
import { Proof } from "../coach/proof.js";
import { positionText, studyBoard } from "../coach/study-board.js";
import { announce } from "../lib/announce.js";
import { display } from "../lib/display.js";
import { button, el, fill, icon, setAttribute, setText } from "../lib/dom.js";
import { prefs, prefsChanged } from "../lib/prefs.js";
import { dateLabel, levelLabel } from "../lib/words.js";
import { Latest } from "../transport/latest.js";
import { group } from "../windows/controls.js";
import { CounterList } from "./counter-list.js";
import { FigureTiles } from "./figure-tiles.js";
import { readingAfter } from "./figures.js";
import { Playback } from "./playback.js";
import { pointerPath } from "./pointer-path.js";
import { Timeline } from "./timeline.js";
import { summary, verdictDetail, verdictLabel } from "./verdicts.js";

/** @import { Content, Context } from "../programs/programs.js" */
/** @import { Figures, Replay, Review } from "../transport/protocol.js" */
/**
 * @typedef {{event?: number, proven?: [number, number] | null, plays?: boolean}} Moment A move to show, and a cell to
 *   prove there; or else whether to play from the start.
 */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const ENDINGS = { won: "The end: won", lost: "The end: lost", abandoned: "The end: abandoned" };

/** @param {Context} context @returns {Content} */
export function create(context) {
  const viewer = new Viewer(context);
  return {
    opened: (request) => viewer.load(request?.game ?? context.session.id, request),
    focus: () => viewer.playButton.focus(),
  };
}

class Viewer {
  playButton = iconButton("play", "Play", () => this.#togglePlay());

  #context;
  #requests;
  #game = "";
  /** @type {Playback | null} */
  #playback = null;
  /** @type {Review | null} */
  #review = null;
  /** @type {Figures | null} */
  #counted = null;
  /** Which move the words describe, so that they are not rebuilt at every frame. */
  #described = "";

  #field = studyBoard("Replay");
  #showPointer = pointerPath(this.#field);
  #timeline = new Timeline((timeMs) => this.#playback?.seek(timeMs));
  #speed = el(
    "select",
    { "aria-label": "Speed" },
    ...SPEEDS.map((value) => el("option", { value, selected: value === 1 }, `${value}×`)),
  );
  #clock = el("span", { class: "replay-clock" });
  #heading = el("p", { class: "note" });
  #move = el("div", { class: "stack move" });
  #summary = el("div", { class: "stack" });
  #figures = el("div");
  #tiles = new FigureTiles();
  #counters = new CounterList(() => this.#context.desktop.open("statistics"));
  #actions = {
    guess: button("Next guess", () =>
      this.#stepTo(1, (move) => move.is_fault || move.verdict === "forced_guess", true),
    ),
    why: button("Why?", () => this.#explain()),
    retry: button("Try again from here", () => this.#tryAgain()),
    analyse: button("Analyse", () => this.#analyse()),
    rawvf: button("Save as RAWVF", () => this.#save(".rawvf")),
    evf: button("Save as EVF", () => this.#save(".evf")),
    share: button("Share", () => this.#share()),
    result: button("Challenge result", () => this.#context.desktop.open("challenge", { game: this.#game })),
  };

  /** @param {Context} context */
  constructor(context) {
    const { window, link } = context;
    this.#context = context;
    this.#requests = { load: new Latest(link), why: new Latest(link) };
    const isOpening = (/** @type {{verdict: string}} */ move) => move.verdict !== "none";
    const transport = el(
      "div",
      { class: "toolbar transport" },
      iconButton("step", "Previous move", () => this.#stepTo(-1, isOpening), "backwards"),
      this.playButton,
      iconButton("step", "Next move", () => this.#stepTo(1, isOpening)),
      this.#speed,
      this.#clock,
    );
    const aside = el(
      "div",
      { class: "stack aside" },
      this.#move,
      el("div", { class: "toolbar" }, ...Object.values(this.#actions)),
      group("The game", el("div", { class: "stack" }, this.#heading, this.#summary)),
      group("Statistics", this.#figures),
    );
    window.body.append(
      el(
        "div",
        { class: "study" },
        el(
          "div",
          { class: "stage" },
          this.#field.element,
          this.#timeline.element,
          transport,
          this.#counters.element,
        ),
        aside,
      ),
    );

    this.#speed.addEventListener("change", () => {
      if (this.#playback) this.#playback.speed = Number(this.#speed.value);
    });
    display.changed.listen(() => this.#show());
    prefsChanged.listen(() => this.#showFigures());
    this.#counters.element.dataset.shape = "strip";
    window.sightChanged.listen(() => this.#playback?.pause());
    window.element.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (
        !step ||
        event.defaultPrevented ||
        event.target instanceof HTMLInputElement ||
        event.target === this.#speed
      )
        return;
      event.preventDefault();
      this.#stepTo(step, isOpening);
    });
  }

  /**
   * The replay comes first, and can be watched while the coach still judges it.
   * @param {string} game @param {Moment} [moment]
   */
  async load(game, moment = {}) {
    this.#context.window.setAddress({ game });
    if (game === this.#game && this.#review) return this.#showMoment(moment);
    this.#playback?.pause();
    this.#game = game;
    this.#playback = this.#review = this.#counted = null;
    this.#showFigures();
    this.#field.element.toggleAttribute("data-covered", true);
    for (const part of [this.#heading, this.#move, this.#summary, this.#figures]) fill(part);
    for (const action of Object.values(this.#actions)) action.disabled = true;
    this.#actions.result.hidden = true;
    const replay = await this.#ask("coach.get_replay", this.#move);
    if (!replay) return;

    const playback = new Playback(this.#field, replay);
    setText(this.#heading, heading(replay));
    this.#playback = playback;
    this.#field.element.toggleAttribute("data-covered", false);
    playback.speed = Number(this.#speed.value);
    playback.changed.listen(() => this.#show());
    this.#timeline.draw(replay.time_ms, null);
    playback.stopBefore(replay.moves.length - Number(replay.result === "lost"));
    this.#showMoment({ ...moment, proven: null });

    const counted = await this.#ask("coach.get_figures", this.#figures, { with_steps: true });
    if (!counted) return;
    this.#counted = counted;
    fill(this.#figures, this.#tiles.element);
    this.#showFigures();
    this.#review = await this.#ask("coach.get_review", this.#summary);
    if (!this.#review) return;
    fill(this.#summary, ...summary(this.#review));
    this.#timeline.draw(replay.time_ms, this.#review);
    this.#show();
    const isStillThere = !playback.isPlaying && replay.moves[playback.made]?.event === moment.event;
    if (moment.proven && isStillThere) this.#showMoment(moment);
  }

  /** @param {Moment} moment */
  #showMoment({ event, proven, plays }) {
    if (plays) {
      this.#playback?.stopBefore(0);
      return this.#playback?.play();
    }
    const index = this.#playback?.replay.moves.findIndex((move) => move.event === event) ?? -1;
    if (index < 0) return;
    this.#stop(index);
    if (proven) this.#explain(proven);
  }

  /**
   * @template {"coach.get_replay" | "coach.get_figures" | "coach.get_review"} Type
   * @param {Type} type @param {HTMLElement} place Shows the progress, or why there is no answer.
   * @param {{with_steps?: boolean}} [more]
   */
  async #ask(type, place, more) {
    const question = { game: this.#game, ...more };
    const answer = await this.#requests.load.ask(type, question, (value) => {
      fill(place, el("progress", { max: 1, value, "aria-label": "Going through the game" }));
    });
    if (answer?.type !== "failure") return answer;
    fill(place, el("p", { class: "refusal" }, answer.text));
    return null;
  }

  #showFigures() {
    const [playback, counted] = [this.#playback, this.#counted];
    const reading = playback && counted ? readingAfter(counted, playback.isAtEnd ? null : playback.made) : {};
    this.#tiles.show(reading);
    this.#counters.show(reading);
    if (this.#counters.element.hidden !== prefs.showsCounters) return;
    this.#counters.element.hidden = !prefs.showsCounters;
    this.#field.layOut();
  }

  #show() {
    const playback = this.#playback;
    if (!playback) return;
    const { replay, made, timeMs, isPlaying } = playback;
    const { board } = this.#field;
    const isTall = display.isUpright && board.shape.down > board.shape.across;
    if (isTall !== this.#field.element.hasAttribute("data-tall")) {
      setAttribute(this.#field.element, "data-tall", isTall);
      this.#field.layOut();
    }
    this.#timeline.show(timeMs);
    this.#showPointer(replay, timeMs);
    setText(this.#clock, (timeMs / 1000).toFixed(display.isCompact ? 1 : 3));
    const described = [this.#game, made, isPlaying, Boolean(this.#review), board.shape.isTurned].join();
    if (described === this.#described) return;
    this.#described = described;
    this.#showFigures();
    this.#requests.why.cancel();
    setAttribute(this.playButton, "aria-label", isPlaying ? "Pause" : "Play");
    this.playButton.querySelector("use")?.setAttribute("href", `#icons-${isPlaying ? "pause" : "play"}`);

    const move = replay.moves[made];
    const judged = this.#review?.moves[made];
    const risk = judged?.risk;
    const better = risk?.best_cell && { [risk.safe_cell ? "safe" : "guess"]: [risk.best_cell] };
    mark(board, move && !isPlaying ? { ...better, move: [move.cell] } : {});
    const title = el(
      "h3",
      {},
      move ? `Move ${made + 1} of ${replay.moves.length}: ${this.#name(move)}` : ENDINGS[replay.result],
    );
    const isJudged = judged && judged.verdict !== "none";
    fill(
      this.#move,
      title,
      isJudged && el("strong", {}, verdictLabel(judged.verdict)),
      isJudged && el("p", {}, verdictDetail(judged, board)),
      !move &&
        el(
          "p",
          { class: "note" },
          "Play the game from the start, step back through its moves, or drag along the timeline.",
        ),
    );
    const { guess, why, retry, analyse, rawvf, evf, share, result } = this.#actions;
    rawvf.disabled = evf.disabled = share.disabled = result.disabled = false;
    result.hidden = !replay.is_challenge;
    guess.disabled = !this.#review?.moves.some((each) => each.is_fault || each.verdict === "forced_guess");
    why.disabled = !["safe", "needless_guess", "mine"].includes(judged?.verdict ?? "");
    retry.disabled = analyse.disabled = !move;
  }

  /** @param {Replay["moves"][0]} move */
  #name({ action, cell }) {
    const place = placeOf(this.#field.board, cell);
    return { open: `Open ${place}`, flag: `Flag ${place}`, chord: `Chord ${place}` }[action];
  }

  #togglePlay() {
    if (this.#playback?.isPlaying) this.#playback.pause();
    else this.#playback?.play();
  }

  /** @param {number} index */
  #stop(index) {
    const move = this.#playback?.replay.moves[index];
    this.#playback?.stopBefore(index);
    if (move) this.#field.reveal(move.cell[0] * this.#field.board.shape.width + move.cell[1]);
    announce([...this.#move.children].map((line) => line.textContent).join(". "));
  }

  /**
   * Goes to the nearest wanted move in one direction, else to that end of the game, or with `wraps` to the first.
   * @param {number} step @param {(move: Review["moves"][0]) => boolean} isWanted
   */
  #stepTo(step, isWanted, wraps = false) {
    if (!this.#playback) return;
    const { made, replay } = this.#playback;
    const wanted = [...replay.moves.keys()].filter(
      (index) => !this.#review || isWanted(this.#review.moves[index]),
    );
    if (step < 0) this.#stop(wanted.findLast((index) => index < made) ?? 0);
    else this.#stop(wanted.find((index) => index > made) ?? (wraps ? wanted[0] : replay.moves.length));
  }

  /** @param {[number, number] | null} cell Null for the cell that the verdict rests on. */
  async #explain(cell = null) {
    const playback = this.#playback;
    if (!playback) return;
    playback.pause();
    const { event } = playback.replay.moves[playback.made];
    const answer = await this.#requests.why.ask("coach.explain_move", {
      game: this.#game,
      event,
      cell,
      turned: this.#field.board.shape.isTurned,
    });
    if (answer?.type === "move_explained" && answer.hint)
      fill(this.#move, this.#move.firstChild, new Proof(this.#field, answer.hint).element);
  }

  async #tryAgain() {
    const { session, desktop, window } = this.#context;
    if (!this.#playback) return;
    const { event } = this.#playback.replay.moves[this.#playback.made];
    if (!(await session.start({ fork: this.#game, event }))) return;
    desktop.close(window);
    desktop.open("minesweeper");
  }

  /** @param {import("../files/save.js").Extension} extension */
  async #save(extension) {
    (await import("../files/save.js")).saveGame(this.#context, extension, this.#game);
  }

  async #share() {
    const which = { game: this.#game, isDaily: this.#playback?.replay.is_daily };
    (await import("../challenge/share.js")).showShareDialog(this.#context, which);
  }

  #analyse() {
    if (!this.#playback) return;
    const { width, mines } = this.#playback.replay.level;
    this.#context.desktop.open("analysis", { text: positionText(width, mines, this.#field.board.faces) });
  }
}

/** The game's level, result and date. @param {Replay} replay */
function heading({ level, result, player, started_at }) {
  const results = player
    ? { won: `won by ${player}`, lost: `lost by ${player}`, abandoned: `abandoned by ${player}` }
    : { won: "won", lost: "lost", abandoned: "abandoned" };
  return [levelLabel(level.name), results[result], started_at && dateLabel(started_at)]
    .filter(Boolean)
    .join(", ");
}

/** @param {string} picture @param {string} label @param {() => void} onclick */
function iconButton(picture, label, onclick, className = "") {
  return button(icon(picture), onclick, { class: `button ${className}`, "aria-label": label, title: label });
}
