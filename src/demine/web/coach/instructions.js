// How the tutorial and the lessons tell the player to make a move, on the device in use.

import { keyLabel, keysOf } from "../input/keys.js";
import { display } from "../lib/display.js";
import { prefs } from "../lib/prefs.js";
import { say } from "../lib/words.js";

/** @param {"open" | "flag" | "unflag" | "chord"} action */
export function instruction(action, usesKeys = Boolean(document.querySelector(".board[data-keyboard]"))) {
  if (usesKeys) {
    const key = keyLabel(keysOf(action.endsWith("flag") ? "flag" : "open").find(Boolean) ?? "");
    return {
      open: say("Press {key} on the ticked cell to open it.", { key }),
      flag: say("Press {key} on the cell marked red to flag it.", { key }),
      unflag: say("Press {key} on the ticked flag to take it away.", { key }),
      chord: say("Press {key} on the ringed number to open its neighbours.", { key }),
    }[action];
  }
  if (display.hasTouch) {
    const { tapFlags } = prefs;
    return {
      open: tapFlags ? "Hold the ticked cell to open it." : "Tap the ticked cell to open it.",
      flag: tapFlags ? "Tap the cell marked red to flag it." : "Hold the cell marked red to flag it.",
      unflag: tapFlags ? "Tap the ticked flag to take it away." : "Hold the ticked flag to take it away.",
      chord: "Tap the ringed number to open its neighbours.",
    }[action];
  }
  return {
    open: "Click the ticked cell to open it.",
    flag: "Right-click the cell marked red to flag it.",
    unflag: "Right-click the ticked flag to take it away.",
    chord: prefs.leftChord
      ? "Click the ringed number to open its neighbours."
      : "Middle-click the ringed number to open its neighbours.",
  }[action];
}

/** How a kind of move is made, on any cell. @param {"open" | "flag" | "chord"} action @param {boolean} usesKeys */
export function howTo(action, usesKeys) {
  if (usesKeys) {
    const key = keyLabel(keysOf(action === "flag" ? "flag" : "open").find(Boolean) ?? "");
    return {
      open: say("Press {key} to open.", { key }),
      flag: say("Press {key} to flag.", { key }),
      chord: say("Press {key} on a number to chord.", { key }),
    }[action];
  }
  if (display.hasTouch) {
    return {
      open: prefs.tapFlags ? "Hold to open." : "Tap to open.",
      flag: prefs.tapFlags ? "Tap to flag." : "Hold to flag.",
      chord: "Tap a number to chord.",
    }[action];
  }
  return {
    open: "Click to open.",
    flag: "Right-click to flag.",
    chord: prefs.leftChord ? "Click a number to chord." : "Middle-click a number to chord.",
  }[action];
}
