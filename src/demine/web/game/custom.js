// The Custom dialog. Python validates the size.

import catalog from "../catalog.js";
import { el } from "../lib/dom.js";
import { showForm } from "../windows/dialog.js";

/** @import { Session } from "./session.js" */

const NOT_WHOLE = [
  "Width must be a whole number.",
  "Height must be a whole number.",
  "Mines must be a whole number.",
];

/** @param {Session} session @param {() => void} [started] */
export function showCustomDialog(session, started) {
  askForSize(session.level, async (level, willBeRefused, cancelled) => {
    if (session.phase === "offline") return "The connection is lost. Try again once it is back.";
    // Nobody should have to give up a game just to hear that the size is refused.
    const refusal = await session.tryStart({ level, keep: willBeRefused }, cancelled);
    if (refusal === null) started?.();
    return refusal;
  });
}

/**
 * @param {import("../catalog.js").Level} level The size to begin with.
 * @param {(size: string, willBeRefused: boolean, cancelled: AbortSignal) => Promise<string | null>} use Gives the
 *   reason for a refusal.
 */
export function askForSize(level, use) {
  const inputs = {
    Width: numberInput(level.width, { min: 1, max: catalog.max_side, autofocus: true }),
    Height: numberInput(level.height, { min: 1, max: catalog.max_side }),
    Mines: numberInput(level.mines || 0, { min: 0 }),
  };
  const density = el("p", { class: "note" });
  const values = () => Object.values(inputs).map((input) => input.valueAsNumber);

  function showDensity() {
    const [width, height, mines] = values();
    density.textContent = densityText(mines / (width * height));
  }

  /** @param {AbortSignal} cancelled */
  async function submit(cancelled) {
    const unreadable = values().findIndex((value) => !Number.isInteger(value));
    Object.values(inputs)[unreadable]?.focus();
    if (unreadable >= 0) return NOT_WHOLE[unreadable];
    const [width, height, mines] = values();
    const willBeRefused =
      Object.values(inputs).some((input) => !input.validity.valid) || mines >= width * height;
    return use(`${width}x${height}/${mines}`, willBeRefused, cancelled);
  }

  const fields = Object.entries(inputs).map(([label, input]) =>
    el("label", { class: "labelled", oninput: showDensity }, label, input),
  );
  showDensity();
  showForm("Custom Field", "custom", [...fields, density], submit);
}

/** @param {number} value @param {Record<string, unknown>} more */
function numberInput(value, more) {
  return el("input", { type: "number", inputmode: "numeric", value, ...more });
}

/** @param {number} share */
function densityText(share) {
  if (!(share >= 0 && share <= 1)) return "–";
  const percent = `${(100 * share).toFixed(1)}%`;
  if (share < 0.1) return `${percent} mines, emptier than Beginner`;
  if (share < 0.14) return `${percent} mines, like Beginner`;
  if (share < 0.18) return `${percent} mines, like Intermediate`;
  return share < 0.22 ? `${percent} mines, like Expert` : `${percent} mines, more crowded than Expert`;
}
