import { showMessage } from "../windows/dialog.js";
import { showCustomDialog } from "./custom.js";

/** @import { Options } from "../transport/protocol.js" */
/** @import { Session } from "./session.js" */

/** When no board fits the no-guess options, the player chooses which option to drop. @param {Session} session */
export function offerOtherDeals(session) {
  session.dealFailed.listen(async ({ text, cell }) => {
    /** @param {Partial<Options>} [options] */
    const dealAgain = async (options) => {
      if (options) await session.setOptions(options);
      session.move("open", cell, performance.now());
    };
    /** @type {Record<string, (() => unknown) | false | undefined>} */
    const choices = {
      "Try again": () => dealAgain(),
      "Any difficulty": session.rules?.difficulty !== "any" && (() => dealAgain({ difficulty: "any" })),
      "Allow guessing": session.options?.no_guess && (() => dealAgain({ no_guess: false })),
      "Change size…": () => showCustomDialog(session),
    };
    const offered = Object.keys(choices).filter((label) => choices[label]);
    const chosen = choices[await showMessage("No board found", text, { choices: offered })];
    if (chosen) chosen();
  });
}
