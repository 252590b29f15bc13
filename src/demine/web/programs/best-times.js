import { el, fill, icon } from "../lib/dom.js";
import { dateLabel, levelLabel, seconds } from "../lib/words.js";
import { table } from "../windows/controls.js";

/** @import { Content, Context } from "./programs.js" */
/** @import { Ranking } from "../transport/protocol.js" */

/** @param {Context} context @returns {Content} */
export function create({ window, link, session, desktop }) {
  const list = el("div", {
    class: "well rankings",
    tabindex: 0,
    role: "group",
    "aria-label": "Best times by level",
  });
  window.body.append(
    list,
    el(
      "p",
      { class: "note" },
      "Wins count if you took no help and the board was new to you. Each set of rules has its own list.",
    ),
  );

  /** @param {string} game */
  const review = (game) => desktop.open("review", { game });

  async function refresh() {
    if (!window.isInSight) return;
    const reply = await link.ask("history.get_best_times", {});
    if (reply.type === "failure") fill(list, el("p", {}, reply.text));
    else if (reply.rankings.length === 0) fill(list, nothingYet());
    else fill(list, ...reply.rankings.map((each) => ranking(each, session.id, review)));
  }

  window.sightChanged.listen(refresh);
  session.moved.listen(() => session.state === "won" && refresh());
  link.received.listen(({ type }) => type === "history_changed" && refresh());
  return { opened: refresh, focus: () => list.focus() };
}

function nothingYet() {
  return el(
    "div",
    { class: "nothing-yet" },
    icon("best-times"),
    el("p", {}, "No best times yet. Win a game to set the first."),
  );
}

/** @param {Ranking} ranking @param {string} currentGame @param {(game: string) => unknown} review */
function ranking({ category: { levels, size, rules_label }, wins }, currentGame, review) {
  const rows = wins.map((win, place) => [
    `${place + 1}`,
    el(
      "button",
      { type: "button", class: "link", title: "Review", onclick: () => review(win.id) },
      seconds(win.time_ms),
    ),
    win.id === currentGame ? el("strong", {}, "This game") : dateLabel(win.started_at),
  ]);
  const details = levels.includes(size) ? rules_label : `${levelLabel(size)} · ${rules_label}`;
  return el(
    "div",
    {},
    el("h3", {}, levels.map(levelLabel).join(", ")),
    el("p", { class: "note" }, details),
    table(["Place", "Time", "Date"], rows),
  );
}
