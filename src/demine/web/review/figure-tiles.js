// Every figure as a tile, explained on hover or focus. Whoever loads this loads figures.css too.

import { el, elementId, setText } from "../lib/dom.js";
import { FIGURES, written } from "./figures.js";

export class FigureTiles {
  #values = FIGURES.map(() => el("strong"));

  constructor() {
    const explanation = el(
      "p",
      { class: "note explanation", "aria-hidden": true },
      "The figures follow the replay. Choose one to see what it means.",
    );
    const tiles = FIGURES.map(({ name, meaning }, index) => {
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
          onclick: explain,
        },
        el("span", { class: "note" }, name),
        " ",
        this.#values[index],
        el("span", { id, hidden: true }, meaning),
      );
    });
    this.element = el("div", { class: "stack" }, el("div", { class: "figures" }, ...tiles), explanation);
  }

  /** @param {import("./figures.js").Reading} reading */
  show(reading) {
    for (const [index, figure] of FIGURES.entries()) setText(this.#values[index], written(figure, reading));
  }
}
