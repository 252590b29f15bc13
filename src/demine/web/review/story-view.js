// The parts of the review that tell of the whole game: its heading, its story and its key moments.

import { el, fill, setAttribute } from "../lib/dom.js";
import { dateLabel, levelLabel, say } from "../lib/words.js";
import { cleared, headline, keyMoments, story } from "./story.js";
import { verdictSign } from "./timeline.js";

/** @import { Figures, Replay, Review } from "../transport/protocol.js" */

export class StoryView {
  heading = el("div", { class: "review-title" });
  figures = el("dl", { class: "key-figures" });
  story = el("div", { class: "story" });
  moments = el("div", { class: "key-moments" });

  /** @type {Map<number, HTMLElement>} By move. */
  #buttons = new Map();
  #goTo;

  /** @param {(move: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
  }

  /** Its parts keep their room until they are filled. @param {Replay} replay */
  begin(replay) {
    const facts = [levelLabel(replay.level.name), replay.started_at && dateLabel(replay.started_at)];
    const note = el("p", { class: "note" }, facts.filter(Boolean).join(" · "));
    fill(this.heading, el("h3", {}, headline(replay)), note);
    this.showFigures(replay, null, null);
    fill(this.moments);
    this.#buttons.clear();
  }

  /** @param {Replay} replay @param {Figures | null} counted @param {Review | null} review */
  showFigures(replay, counted, review) {
    const { bbbv_per_second, ioe } = counted?.final ?? {};
    const figures = [
      ["Cleared", review && cleared(replay, review)],
      ["Mistakes", review && `${review.moves.filter((move) => move.is_fault).length + replay.mines_hit}`],
      ["Speed (3BV/s)", bbbv_per_second?.toFixed(2)],
      ["Efficiency", ioe == null ? null : `${Math.round(100 * ioe)}%`],
    ];
    fill(
      this.figures,
      ...figures.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value ?? "–"))),
    );
  }

  /** @param {Replay} replay @param {Review} review */
  tell(replay, review) {
    fill(this.story, el("p", {}, story(replay, review).join(" ")));
    const items = keyMoments(replay, review).map(({ move, sign, title }) => {
      const time = (review.moves[move].time_ms / 1000).toFixed(1);
      const opener = el(
        "button",
        { type: "button", class: "key-moment", onclick: () => this.#goTo(move) },
        verdictSign(sign),
        el("span", {}, title),
        " ",
        el("span", { class: "note" }, say("at {time}\u00a0s", { time })),
      );
      this.#buttons.set(move, opener);
      return el("li", {}, opener);
    });
    if (items.length > 0) fill(this.moments, el("h4", {}, "Key moments"), el("ol", {}, ...items));
  }

  /** @param {number | null} shown The move that the board shows. */
  point(shown) {
    for (const [move, opener] of this.#buttons)
      setAttribute(opener, "aria-current", move === shown ? "step" : null);
  }
}
