// Every figure as a tile, explained on hover or focus. Whoever loads this loads figures.css too.

import { el, elementId, setText } from "../lib/dom.js";
import { FIGURES, written } from "./figures.js";
import { percent } from "./verdicts.js";

/** @import { Review } from "../transport/protocol.js" */

/** @type {{name: string, meaning: string, read: (review: Review) => string}[]} They are of the whole game. */
const JUDGED = [
  {
    name: "Accuracy",
    meaning: "How many of the clicks that opened cells were good ones. A game lost by a mistake has none.",
    read: (review) => (review.is_lost_by_mistake ? "–" : percent(review.accuracy)),
  },
  {
    name: "Survival",
    meaning: "The chance of getting through all of this game’s guesses. A low one takes a lot of luck.",
    read: (review) => percent(review.luck),
  },
];
const TILES = [...FIGURES, ...JUDGED];

export class FigureTiles {
  #values = TILES.map(() => el("strong"));

  constructor() {
    const explanation = el(
      "p",
      { class: "note explanation", "aria-hidden": true },
      "These change as the replay runs. Choose one to see what it means.",
    );
    const tiles = TILES.map(({ name, meaning }, index) => {
      const id = elementId();
      const explain = () => setText(explanation, `${name}: ${meaning}`);
      return el(
        "button",
        {
          type: "button",
          class: "figure",
          "aria-describedby": id,
          onfocus: explain,
          onmouseenter: explain,
          onclick: () => {
            explain();
            explanation.scrollIntoView({ block: "nearest" });
          },
        },
        el("span", { class: "note" }, name),
        " ",
        this.#values[index],
        el("span", { id, hidden: true }, meaning),
      );
    });
    this.element = el("div", { class: "stack" }, el("div", { class: "figures" }, ...tiles), explanation);
  }

  /** @param {import("./figures.js").Reading} reading @param {Review | null} review */
  show(reading, review) {
    for (const [index, { read }] of JUDGED.entries())
      setText(this.#values[FIGURES.length + index], review ? read(review) : "–");
    for (const [index, figure] of FIGURES.entries()) setText(this.#values[index], written(figure, reading));
  }
}
