// Slides on a stage, one at a time, with their words and the buttons that turn them.

import { announce } from "../lib/announce.js";
import { button, el, fill, setText } from "../lib/dom.js";

/** @import { Slide } from "../transport/protocol.js" */
/** @import { Stage } from "./stage.js" */
/**
 * @typedef {object} Showing
 * @property {string} [lead] It stands before the first slide's words.
 * @property {string} [last] What the button says on the last slide. Without it, that slide has no way on.
 * @property {() => unknown} [onEnd]
 */

export class Slideshow {
  words = el("div", { class: "slide-words", hidden: true });
  back = button("Back", () => this.#show(this.#index - 1), { hidden: true });
  next = button("Next", () => this.#goOn(), { class: "button default", hidden: true });

  #stage;
  /** @type {Slide[]} */
  #slides = [];
  /** @type {Showing} */
  #showing = {};
  #index = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @returns {Slide | undefined} */
  get slide() {
    return this.#slides[this.#index];
  }

  /** @param {Slide[]} slides @param {Showing} showing */
  start(slides, showing) {
    this.#slides = slides;
    this.#showing = showing;
    this.#show(0);
  }

  stop() {
    this.#slides = [];
    this.words.hidden = this.back.hidden = this.next.hidden = true;
  }

  #goOn() {
    if (this.#index + 1 < this.#slides.length) this.#show(this.#index + 1);
    else this.#showing.onEnd?.();
  }

  /** @param {number} index */
  #show(index) {
    const { length } = this.#slides;
    const slide = this.#slides[index];
    const lead = (index === 0 && this.#showing.lead) || "";
    const how = slide.teaches ? this.#stage.howTo([slide.teaches]) : "";
    const place = length > 1 ? `Step ${index + 1} of ${length}` : "";
    const label = index + 1 < length ? "Next" : this.#showing.last;
    const focused = document.activeElement;
    this.#index = index;
    this.#stage.draw(slide);
    fill(
      this.words,
      el("p", {}, lead && el("strong", { class: "lead" }, lead), " ", slide.text, " ", el("strong", {}, how)),
      el("p", { class: "note" }, place),
    );
    setText(this.next.children[0], label ?? "");
    this.words.hidden = false;
    this.back.hidden = index === 0;
    this.next.hidden = !label;
    if (focused === this.back && this.back.hidden) this.next.focus();
    if (focused === this.next && this.next.hidden) this.back.focus();
    announce([lead, slide.spoken, how, place].filter(Boolean).join(" "));
  }
}
