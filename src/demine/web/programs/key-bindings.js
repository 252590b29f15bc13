// The Keys page of Settings.

import { COMMANDS, keyLabel, keysOf, rebind } from "../input/keys.js";
import { announce } from "../lib/announce.js";
import { button, el, fill, setAttribute } from "../lib/dom.js";
import { setPrefs } from "../lib/prefs.js";
import { table } from "../windows/controls.js";

/** @import { Control } from "../windows/controls.js" */

const ADVICE = "Choose a key, then press the new one. Delete clears it, and Escape leaves it as it is.";
const NOT_BINDABLE = /^(Tab|Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Unidentified)$/;

/** @returns {Control} */
export function keyBindings() {
  const note = el("p", { class: "note key-note" }, ADVICE);
  /** @param {string} text */
  const tell = (text) => {
    note.textContent = text;
    announce(text);
  };
  const slots = Object.keys(COMMANDS).map((command) => [0, 1].map((slot) => keySlot(command, slot, tell)));
  const rows = Object.values(COMMANDS).map(({ label }, row) => [
    label,
    ...slots[row].map((slot) => slot.element),
  ]);
  const reset = button("Reset all keys", () => {
    setPrefs({ keys: {} });
    tell("The keys are back as they were at first.");
  });
  return {
    element: el(
      "div",
      { class: "stack" },
      note,
      table(["Action", "Key", "Other key"], rows),
      el("div", { class: "buttons" }, reset),
    ),
    refresh() {
      for (const slot of slots.flat()) slot.refresh();
    },
  };
}

/** @param {string} command @param {number} slot @param {(text: string) => void} tell @returns {Control} */
function keySlot(command, slot, tell) {
  const { label } = COMMANDS[command];
  let isListening = false;
  const element = button("", () => listen(true), { class: "button key-slot", onblur: () => listen(false) });

  function refresh() {
    const shown = isListening ? "Press…" : keyLabel(keysOf(command)[slot] ?? "");
    fill(element, el("span", {}, shown));
    const key = shown || "none";
    setAttribute(element, "aria-label", slot ? `${label}, other key: ${key}` : `${label}, key: ${key}`);
  }

  /** @param {boolean} wanted */
  function listen(wanted) {
    isListening = wanted;
    if (wanted) element.focus();
    if (wanted) announce(`Press a key for ${label}.`);
    refresh();
  }

  element.addEventListener("keydown", (event) => {
    if (!isListening || NOT_BINDABLE.test(event.key) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    listen(false);
    if (event.key === "Escape") return;
    const loser = rebind(command, slot, event.key === "Delete" || event.key === "Backspace" ? null : event);
    const key = keysOf(command)[slot];
    const change = key ? `${label}: ${keyLabel(key)}.` : `${label}: cleared.`;
    tell(loser ? `${change} “${COMMANDS[loser].label}” no longer has that key.` : change);
  });
  return { element, refresh };
}
