// The Challenge window: who won, both games on one chart, and what to do next.

import { figure, line, scale, shape } from "../history/chart.js";
import { failedState, loadingState, playStep } from "../history/states.js";
import { button, el, fill } from "../lib/dom.js";
import { seconds } from "../lib/words.js";
import { Latest } from "../transport/latest.js";
import { table } from "../windows/controls.js";
import { showMessage } from "../windows/dialog.js";
import { startChallenge } from "./invitation.js";
import { cleared, nameOf, note, percent, rivalAdvantages, rivalEnding, verdict } from "./words.js";

/** @import { Step } from "../history/states.js" */
/** @import { Content, Context } from "../programs/programs.js" */
/** @import { Attempt, Comparison, Counters } from "../transport/protocol.js" */

const RESULTS = { won: "Cleared", lost: "Hit a mine", abandoned: "Gave up" };

/** @type {Record<string, (attempt: Attempt, counters: Counters) => string | number | null | undefined>} */
const FIGURES = {
  Result: ({ result }) => RESULTS[result],
  Time: ({ time_ms }) => seconds(time_ms),
  "3BV": (_, { solved_bbbv, bbbv }) => `${solved_bbbv} of ${bbbv}`,
  "3BV/s": (_, { bbbv_per_second }) => bbbv_per_second?.toFixed(2),
  Clicks: (_, { left, right, chord }) => left + right + chord,
  Efficiency: (_, { ioe }) => (ioe === null ? null : `${Math.round(100 * ioe)}%`),
};

/** @param {Context} context @returns {Content} */
export function create(context) {
  const { window, link, session } = context;
  const requests = new Latest(link);
  const content = el("div", { class: "stack duel", tabindex: 0, role: "group", "aria-label": "Result" });
  window.body.append(content);

  /** @param {{game?: string, code?: string}} [request] By default this tab's game, and its challenge. */
  async function opened({ game = session.id, code } = {}) {
    window.setAddress({ game, code });
    fill(content, loadingState("Comparing the games…"));
    const answer = await requests.ask("challenge.compare", { game, code });
    if (!answer) return;
    if (answer.type === "failure") {
      /** @type {Step[]} */
      const again = answer.cause === "refused" ? [] : [["Try again", () => opened({ game, code })]];
      return fill(
        content,
        failedState("There is no result to show", answer.text, ...again, playStep(context)),
      );
    }
    const { own, rival } = answer;
    const [headline, reason] = verdict(answer);
    const rows = Object.entries(FIGURES).map(([name, read]) => [
      name,
      `${read(own, answer.own_counters) ?? "–"}`,
      `${read(rival, answer.rival_counters) ?? "–"}`,
    ]);
    fill(
      content,
      el(
        "div",
        { class: "stack standing", role: "status" },
        el("h3", { class: "headline", "data-winner": answer.winner }, headline),
        el("p", {}, reason),
        note(
          own.had_help && "You had help from the coach.",
          own.knew_board && "You had seen this board before.",
          ...rivalAdvantages(rival),
        ),
      ),
      actions(context, game, answer),
      chart(answer),
      table(["Compare", "You", nameOf(rival)], rows),
    );
    window.keepOnScreen();
  }
  return { opened, focus: () => content.focus() };
}

/** @param {Context} context @param {string} game @param {Comparison} comparison */
function actions(context, game, { code }) {
  const { link, session, desktop, window } = context;
  /** @param {() => unknown} action */
  const leaving = (action) => () => {
    desktop.close(window);
    action();
  };
  async function watchRival() {
    const kept = await link.ask("challenge.keep_rival", { code });
    if (kept.type === "failure") showMessage("Challenge", kept.text);
    else desktop.open("review", { game: kept.game, plays: true });
  }
  const rematch = leaving(() => startChallenge(context, code, game));
  const goBack = leaving(() => session.keptGame && !session.isUnderway && session.goBack());
  return el(
    "div",
    { class: "actions" },
    button("Rematch", rematch, { class: "button default" }),
    button("Send yours…", async () => (await import("./share.js")).showShareDialog(context, { game })),
    button("Your replay", () => desktop.open("review", { game, plays: true })),
    button("Their replay", watchRival),
    session.keptGame && !session.isUnderway && button("Back to your other game", goBack),
  );
}

/** The share of the board that each had cleared, over time. @param {Comparison} comparison */
function chart({ own, rival }) {
  const x = scale([0, own.time_ms / 1000, rival.time_ms / 1000], 1);
  const y = { ticks: [0, 25, 50, 75, 100], place: (/** @type {number} */ value) => 100 - value };
  /** @param {number} timeMs @param {number} share */
  const point = (timeMs, share) => [100 - x.place(timeMs / 1000), y.place(100 * share)];
  /** @param {Attempt} attempt @param {string} side */
  function course(attempt, side) {
    const steps = attempt.course.flatMap(([time, share], index) => [
      point(time, attempt.course[index - 1]?.[1] ?? 0),
      point(time, share),
    ]);
    const [cx, cy] = point(attempt.time_ms, cleared(attempt));
    return shape(
      "g",
      { class: side },
      line([...steps, [cx, cy]], ""),
      shape("circle", { cx, cy, r: "0.3em" }),
    );
  }
  const drawn = figure({
    title: "Board cleared, in percent",
    summary: `You cleared ${percent(cleared(own))} in ${seconds(own.time_ms)}. ${rivalEnding(rival)}`,
    y,
    labels: x.ticks.map((tick) => ({ x: 100 - x.place(tick), text: `${tick} s` })),
    marks: [course(rival, "rival"), course(own, "own")],
  });
  // The table says the same as the summary would.
  const keys = [
    el("span", { class: "own" }, "You"),
    el("span", { class: "rival" }, el("bdi", {}, nameOf(rival))),
  ];
  drawn.lastChild?.replaceWith(el("p", { class: "legend", "aria-hidden": true }, ...keys));
  return drawn;
}
