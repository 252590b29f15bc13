// Practice: find the safe cells of a small position, or flag its mine, then see the proof.

import { COVERED, FLAG, isNumber, isOpenable, QUESTION, spoken } from "../board/faces.js";
import { announce } from "../lib/announce.js";
import { button, el, fill, setText } from "../lib/dom.js";
import { Latest } from "../transport/latest.js";
import { indexOf, mark, onTurn, placeOf, rowColOf } from "./marks.js";
import { Proof } from "./proof.js";
import { positionText, studyBoard } from "./study-board.js";

/** @import { Content, Context } from "../programs/programs.js" */
/** @import { Intent } from "../transport/protocol.js" */
/** @import { RowCol } from "./marks.js" */
/**
 * @typedef {object} Puzzle
 * @property {string} faces As it was dealt.
 * @property {number} mines
 * @property {RowCol[]} safe The cells to find. With none, the task is to flag the mistake.
 * @property {RowCol | null} mistake The cell that the player opened, in a puzzle from one of their games.
 * @property {RowCol[]} found
 * @property {boolean} isClean No slip has been made.
 * @property {boolean} isOver
 */

/** @param {Context} context @returns {Content} */
export function create({ window, link, session }) {
  const requests = new Latest(link);
  const field = studyBoard("Practice position", play);
  const { board } = field;
  const topics = el("select", { onchange: deal });
  const task = el("h3");
  const details = el("p", { class: "note" });
  const reply = el("div", { class: "stack findings" });
  const score = el("p", { class: "note" });
  const reveal = button("Show me", () => finish(false));
  const next = button("Next position", deal, { class: "button default" });
  /** @type {Puzzle | null} */
  let puzzle = null;
  let [solved, tried] = [0, 0];

  const aside = el(
    "div",
    { class: "stack aside", tabindex: 0, role: "group", "aria-label": "Task" },
    task,
    details,
    reply,
    el("div", { class: "toolbar" }, reveal, next),
    el("label", { class: "labelled" }, "Topic", topics),
    score,
  );
  window.body.append(el("div", { class: "study" }, field.element, aside));

  async function deal() {
    puzzle = null;
    reveal.disabled = true;
    const answer = await requests.ask("coach.get_puzzle", { topic: topics.value }, () =>
      setText(task, "Looking for a position…"),
    );
    if (!answer) return;
    mark(board, {});
    field.element.toggleAttribute("data-covered", answer.type === "failure");
    fill(reply);
    if (answer.type === "failure") {
      setText(task, "Nothing to practise");
      setText(details, answer.text);
      announce(answer.text);
      return;
    }
    const { position, safe, mistake } = answer;
    const { width, height, faces, mines } = position;
    puzzle = { faces, mines, safe, mistake, found: [], isClean: true, isOver: false };
    reveal.disabled = false;
    field.show(width, height, [...faces], null);
    if (mistake) field.bringClose(indexOf(board, mistake));
    showTask();
    announce(`${task.textContent} ${details.textContent}`);
  }

  function showTask() {
    if (!puzzle) return;
    const { safe, found, mines, mistake } = puzzle;
    // Where the mistake is the answer, a ring would give it away.
    const ringed = mistake && safe.length > 0 ? [mistake] : [];
    const sentences = [
      ...ringed.map(
        (cell) => `In your game you opened the ringed cell. On this board it is at ${placeOf(board, cell)}.`,
      ),
      mines === 1
        ? "There is 1 mine here, flagged or not."
        : `There are ${mines} mines here, flagged or not.`,
    ];
    setText(task, taskText(safe.length, found.length));
    setText(details, sentences.join(" "));
    mark(board, { move: ringed, safe: found });
  }

  /** Flags and chords work as in a game, and a cell that has been found counts as open. @param {number} cell @param {Intent} intent */
  function play(cell, intent) {
    if (!puzzle) return;
    if (isNumber(board.faces[cell])) {
      if (intent === "chord" || intent === "sweep") chord(cell);
    } else if (intent === "flag") flag(cell);
    else if (intent === "chord") return;
    else if (puzzle.isOver) explain(cell);
    else if (board.faces[cell] !== FLAG) open([cell]);
  }

  /** @param {number} cell */
  function flag(cell) {
    if (!puzzle || puzzle.found.some((each) => indexOf(board, each) === cell)) return;
    const afterFlag = session.options?.question_marks ? QUESTION : COVERED;
    const face = { [COVERED]: FLAG, [FLAG]: afterFlag }[board.faces[cell]] ?? COVERED;
    board.faces[cell] = face;
    board.refresh([cell]);
    announce(`${board.shape.describe(cell)}: ${spoken(face)}`);
    if (face !== FLAG || puzzle.isOver || puzzle.safe.length > 0 || !puzzle.mistake) return;
    if (cell === indexOf(board, puzzle.mistake)) finish(true);
    else if (puzzle.faces[cell] !== FLAG) slip(cell);
  }

  /** @param {number} cell */
  function chord(cell) {
    const around = board.shape.neighbours(cell);
    const flags = around.filter((each) => board.faces[each] === FLAG);
    if (!puzzle?.isOver && flags.length === Number(board.faces[cell]))
      open(around.filter((each) => isOpenable(board.faces[each])));
  }

  /** @param {number[]} cells */
  function open(cells) {
    if (!puzzle || cells.length === 0) return;
    const safe = puzzle.safe.map((each) => indexOf(board, each));
    const unproven = cells.find((cell) => !safe.includes(cell));
    if (unproven !== undefined) return slip(unproven);
    requests.cancel();
    fill(reply);
    puzzle.found = [
      ...new Set([...puzzle.found, ...puzzle.safe.filter((_, at) => cells.includes(safe[at]))]),
    ];
    if (puzzle.found.length === safe.length) return finish(true);
    showTask();
    announce(task.textContent);
  }

  /** @param {number} cell */
  function slip(cell) {
    if (puzzle) puzzle.isClean = false;
    explain(cell, "Not that one.");
  }

  /** @param {boolean} isSolved */
  function finish(isSolved) {
    if (!puzzle || puzzle.isOver) return;
    const { safe, mistake, isClean } = puzzle;
    const headline = isSolved ? "Well done!" : "Here is why.";
    puzzle.isOver = true;
    tried++;
    if (isSolved && isClean) solved++;
    if (document.activeElement === reveal) next.focus();
    reveal.disabled = true;
    setText(task, headline);
    setText(details, "Choose any covered cell to see its proof.");
    setText(score, `Solved without a slip: ${solved} of ${tried}.`);
    explain(mistake && safe.length === 0 ? indexOf(board, mistake) : null, "", headline);
  }

  /** @param {number | null} cell Null for the simplest proof. */
  async function explain(cell, lead = "", spokenFirst = "") {
    const asked = puzzle;
    if (!asked) return;
    const place = cell === null ? null : rowColOf(board, cell);
    const position = positionText(board.shape.width, asked.mines, board.faces);
    const answer = await requests.ask("coach.study", {
      text: position,
      turned: board.shape.isTurned,
      cell: place,
    });
    if (!answer || asked !== puzzle) return;
    if (answer.type === "findings" && answer.hint) {
      fill(reply, new Proof(field, answer.hint, { lead, isQuiet: Boolean(spokenFirst) }).element);
      if (spokenFirst) announce(`${spokenFirst} ${answer.hint.text}`);
      return;
    }
    const text =
      answer.type === "findings"
        ? `That cell may go either way: its chance of a mine is ${answer.odds?.odds[Number(cell)]}%.`
        : answer.text;
    mark(board, { safe: asked.found, conflict: place ? [place] : [] });
    fill(reply, el("p", {}, lead && el("strong", {}, `${lead} `), text));
    announce(`${lead} ${text}`);
  }

  onTurn(board, () => {
    fill(reply);
    if (puzzle?.isOver) mark(board, { safe: puzzle.found });
    else showTask();
  });

  return {
    async opened() {
      if (topics.length > 0) return;
      const offered = await link.ask("coach.get_topics", {});
      if (offered.type === "failure") return setText(details, offered.text);
      fill(topics, ...offered.topics.map(([value, label]) => el("option", { value }, label)));
      await deal();
      if (document.activeElement === window.element) board.focus();
    },
  };
}

/** @param {number} safe How many cells are to be found. @param {number} found */
function taskText(safe, found) {
  if (safe === 0) return "Flag the cell that must be a mine.";
  if (found > 0) return `Right. ${safe - found} more to find.`;
  return safe === 1 ? "Find the safe cell." : `Find the ${safe} safe cells.`;
}
