// The analysis board: paint or paste any position, and see its odds and proofs.

import { COVERED, FLAG, isNumber, packIcon, spoken } from "../board/faces.js";
import catalog from "../catalog.js";
import { announce } from "../lib/announce.js";
import { button, clamp, el, fill, setAttribute } from "../lib/dom.js";
import { Latest } from "../transport/latest.js";
import { checkBox, group } from "../windows/controls.js";
import { mark, onTurn, rowColOf, showOdds } from "./marks.js";
import { Proof } from "./proof.js";
import { positionText, studyBoard } from "./study-board.js";

/** @import { Content, Context } from "../programs/programs.js" */
/** @import { Intent } from "../transport/protocol.js" */
/** @import { Failure, Odds, PositionShown } from "../transport/protocol.js" */

const EXPLAIN = "explain";
const EXAMPLE = "8x6/9\n........\n..1211..\n..1001..\n..2112..\n........\n........";

/** @param {Context} context @returns {Content} */
export function create({ window, link, session }) {
  const requests = new Latest(link);
  const field = studyBoard("Position", choose);
  const { board } = field;
  const findings = el("div", { class: "stack findings" });
  const helpNote = el(
    "p",
    { class: "note", hidden: true },
    "This position is from a game in progress. With this help, that game is unranked.",
  );
  const text = el("textarea", {
    rows: 4,
    spellcheck: "false",
    wrap: "off",
    "aria-label": "The position as text",
    oninput: () => read(text.value),
  });
  const [width, height, mines] = [catalog.max_side, catalog.max_side, null].map((max) =>
    el("input", { type: "number", inputmode: "numeric", min: max ? 1 : 0, max, onchange: resize }),
  );
  let brush = EXPLAIN;
  /** @type {Odds | null} */
  let odds = null;
  let showsOdds = true;

  const oddsBox = checkBox(
    "Show odds",
    () => showsOdds,
    (isOn) => {
      showsOdds = isOn;
      drawOdds();
    },
  );
  oddsBox.refresh();
  const sizes = Object.entries({ Width: width, Height: height, Mines: mines }).map(([label, input]) =>
    el("label", {}, label, input),
  );
  const aside = el(
    "div",
    { class: "stack aside" },
    findings,
    group(
      "A click on the board",
      brushes((chosen) => {
        brush = chosen;
      }),
    ),
    el("div", { class: "sizes" }, ...sizes),
    el(
      "div",
      { class: "toolbar" },
      button("Take my game", takeGame),
      button("Clear", () => paintAll(board.faces.map(() => COVERED))),
      oddsBox.element,
    ),
    helpNote,
    group("Type or paste", text),
  );
  window.body.append(el("div", { class: "study" }, field.element, aside));

  onTurn(board, () => study(null));

  // Typing a digit paints it, so it must come before the keys that zoom.
  field.element.addEventListener(
    "keydown",
    (event) => {
      const face = /^[0-8]$/.test(event.key) ? event.key : /^(Delete|Backspace)$/.test(event.key) && COVERED;
      if (!face || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      paint(board.cursor, face);
    },
    { capture: true },
  );

  /** @param {number} cell @param {Intent} intent */
  function choose(cell, intent) {
    if (intent === "flag") paint(cell, board.faces[cell] === COVERED ? FLAG : COVERED);
    else if (brush !== EXPLAIN) paint(cell, brush);
    else study(isNumber(board.faces[cell]) ? null : cell);
  }

  /** @param {number} cell @param {string} face */
  function paint(cell, face) {
    paintAll(board.faces.with(cell, face));
  }

  /** @param {string[]} faces */
  function paintAll(faces, across = board.shape.width) {
    field.show(across, faces.length / across, faces);
    text.value = currentText();
    study(null);
  }

  function resize() {
    const [across, down] = [width, height].map((input) =>
      clamp(Math.round(input.valueAsNumber) || 1, 1, catalog.max_side),
    );
    [width.valueAsNumber, height.valueAsNumber] = [across, down];
    mines.valueAsNumber = Math.max(0, Math.round(mines.valueAsNumber) || 0);
    const old = board.shape;
    const faces = Array.from({ length: across * down }, (_, cell) => {
      const [row, col] = [Math.floor(cell / across), cell % across];
      return row < old.height && col < old.width ? board.faces[row * old.width + col] : COVERED;
    });
    paintAll(faces, across);
  }

  function currentText() {
    return positionText(board.shape.width, mines.valueAsNumber, board.faces);
  }

  /** @param {string} wanted */
  async function read(wanted) {
    take(await requests.ask("coach.read_position", { text: wanted }));
  }

  async function takeGame() {
    take(await requests.ask("coach.take_position", { game: session.id, time_ms: session.clock.read() }));
  }

  /** @param {PositionShown | Failure | null} position */
  function take(position) {
    if (!position) return;
    if (position.type === "failure") return report("refusal", position.text);
    [width.valueAsNumber, height.valueAsNumber, mines.valueAsNumber] = [
      position.width,
      position.height,
      position.mines,
    ];
    odds = null;
    drawOdds();
    field.show(position.width, position.height, [...position.faces], null);
    if (document.activeElement !== text) text.value = currentText();
    study(null);
  }

  /** @param {number | null} cell To explain; null for the best move. */
  async function study(cell) {
    const question = {
      text: currentText(),
      turned: board.shape.isTurned,
      cell: cell === null ? null : rowColOf(board, cell),
    };
    const answer = await requests.ask("coach.study", question, (share) => {
      if (!findings.querySelector("progress")) showOdds(board, null);
      fill(findings, el("progress", { max: 1, value: share, "aria-label": "Counting" }));
    });
    if (!answer) return;
    const isHelp = answer.type === "findings" && answer.is_help;
    const isNewHelp = isHelp && Boolean(helpNote.hidden);
    helpNote.hidden = !isHelp;
    odds = answer.type === "findings" ? answer.odds : null;
    drawOdds();
    mark(board, { conflict: answer.type === "conflict" && answer.cell ? [answer.cell] : [] });
    if (answer.type !== "findings") return report("refusal", answer.text);
    if (answer.hint) {
      const isQuiet = isNewHelp || document.activeElement === text;
      fill(findings, new Proof(field, answer.hint, { isQuiet }).element);
    } else if (cell === null) report("", "Every covered cell is a mine: this board is cleared.");
    else {
      const [place, percent] = [board.shape.describe(cell), answer.odds.odds[cell]];
      report(
        "",
        answer.odds.exact
          ? `${place} may go either way: its chance of a mine is ${percent}%.`
          : `${place} may go either way: its chance of a mine is about ${percent}%.`,
      );
    }
    if (isNewHelp) announce(`${helpNote.textContent} ${answer.hint?.text ?? ""}`);
  }

  function drawOdds() {
    showOdds(board, showsOdds ? odds : null);
  }

  /** @param {string} className @param {string} words */
  function report(className, words) {
    fill(findings, el("p", { class: className }, words));
    announce(words);
  }

  return {
    /** @param {{text?: string} | undefined} request */
    opened(request) {
      if (request?.text || board.faces.length === 0) read(request?.text ?? EXAMPLE);
    },
  };
}

/** @param {(brush: string) => void} onChoose */
function brushes(onChoose) {
  const buttons = [EXPLAIN, COVERED, FLAG, ..."012345678"].map((brush) => {
    const label =
      brush === EXPLAIN
        ? "Explains"
        : brush === COVERED
          ? "Covers"
          : brush === FLAG
            ? packIcon("flag")
            : brush;
    const choose = () => {
      for (const other of buttons) setAttribute(other, "aria-pressed", other === chooser);
      onChoose(brush);
    };
    const name =
      brush === EXPLAIN || brush === COVERED ? null : `Paints ${brush === FLAG ? spoken(brush) : brush}`;
    const chooser = button(label, choose, { "aria-pressed": brush === EXPLAIN, "aria-label": name });
    return chooser;
  });
  return el("div", { class: "brushes" }, ...buttons);
}
