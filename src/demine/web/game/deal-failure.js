import { showMessage } from "../windows/dialog.js";
import { showCustomDialog } from "./custom.js";

/** @import { Options } from "../transport/protocol.js" */

/** When no board fits the options, the player chooses which to drop. @param {import("./game.js").Game} game */
export function offerOtherDeals({ session, desktop }) {
  session.dealFailed.listen(async ({ text, cell }) => {
    /** @param {Partial<Options>} [options] */
    const dealAgain = async (options) => {
      if (options) await session.setOptions(options);
      session.move("open", cell, performance.now());
    };
    const hasRange = Boolean(session.rules?.bbbv_range);
    /** @type {Record<string, (() => unknown) | false | undefined>} */
    const choices = {
      // The first is the default, and most ranges that fail once fail every time.
      "Change range…": hasRange && (() => desktop.open("settings", { page: "rules" })),
      "Try again": () => dealAgain(),
      "Any 3BV": hasRange && (() => dealAgain({ bbbv_range: null })),
      "Any difficulty": session.rules?.difficulty !== "any" && (() => dealAgain({ difficulty: "any" })),
      "Allow guessing": session.options?.no_guess && (() => dealAgain({ no_guess: false })),
      "Change size…": !hasRange && (() => showCustomDialog(session)),
    };
    const offered = Object.keys(choices).filter((label) => choices[label]);
    const chosen = choices[await showMessage("No board found", text, { choices: offered })];
    if (chosen) chosen();
  });
}
