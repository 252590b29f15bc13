// The Puzzles page of the Learn window: the rated stream, or the rush.

import { el } from "../lib/dom.js";
import { puzzleStream } from "./puzzle-stream.js";
import { RushView } from "./rush.js";

/** @import { Context } from "../programs/programs.js" */
/** @import { Page } from "./pages.js" */

/** @param {Context} context @returns {Page} */
export function create(context) {
  const { link } = context;
  const stream = puzzleStream(context, () => choose(rush, true));
  const rush = new RushView(link, () => choose(stream, true));
  /** @type {typeof stream | RushView} */
  let mode = stream;
  let isInSight = false;

  /** @param {typeof mode} chosen @param {boolean} takesFocus */
  async function choose(chosen, takesFocus) {
    mode = chosen;
    for (const each of [stream, rush]) each.element.hidden = each !== mode;
    if (mode !== rush) rush.leave();
    await mode.enter();
    if (takesFocus && mode === chosen && isInSight) mode.focus();
  }

  const refresh = () => isInSight && mode.refresh();
  link.received.listen(({ type }) => type === "progress_changed" && refresh());
  link.stateChanged.listen(() => link.state === "open" && refresh());
  // The date, or the time that is left, may have changed while the device slept.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());

  rush.element.hidden = true;
  return {
    element: el("div", { class: "puzzles" }, stream.element, rush.element),
    async shown() {
      isInSight = true;
      const latest = await link.ask("puzzles.get_rush", {});
      if (isInSight) await choose(latest.type === "rush" && latest.left_ms > 0 ? rush : mode, false);
    },
    hidden() {
      isInSight = false;
      rush.leave();
    },
  };
}
