// The Statistics window. Left open, it shows the figures of each game as it ends.

import { el, fill } from "../lib/dom.js";
import { Latest } from "../transport/latest.js";
import { figures } from "./figures.js";

/** @import { Content, Context } from "../programs/programs.js" */

/** @param {Context} context @returns {Content} */
export function create({ window, link, session }) {
  const requests = new Latest(link);
  let lastEnded = "";
  window.body.append(el("p", {}, "The figures of each game show here when it ends."));

  async function refresh() {
    if (session.isOver) lastEnded = session.id;
    if (!lastEnded || !window.isInSight) return;
    const answer = await requests.ask("coach.get_figures", { game: lastEnded });
    if (answer) fill(window.body, answer.type === "failure" ? el("p", {}, answer.text) : figures(answer));
  }

  session.moved.listen(() => session.isOver && refresh());
  return { opened: refresh };
}
