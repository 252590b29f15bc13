// Where a win stands among the player's own. It is asked for after the win has shown, so no click waits.

import { announce } from "../lib/announce.js";
import { Signal } from "../lib/signal.js";
import { Latest } from "../transport/latest.js";

/** @import { Context } from "../programs/programs.js" */

export class WinStanding {
  /** @type {string[]} From the fullest to the shortest. A first win has none. */
  wordings = [];
  hasRecords = false;
  changed = new Signal();

  /** @param {Context} context @param {() => string} plainResult */
  constructor({ session, link }, plainResult) {
    const requests = new Latest(link);
    const look = async () => {
      requests.cancel();
      [this.wordings, this.hasRecords] = [[], false];
      const { id, state, outcome } = session;
      if (state !== "won" || outcome?.unranked) return;
      const answer = await requests.ask("history.get_result", { game: id });
      const result = answer?.type === "result" ? answer.result : null;
      if (!result || result.wins < 2) return;
      const { resultWordings } = await import("../history/result-wordings.js");
      if (session.id !== id) return;
      this.wordings = resultWordings(result, session.clock.read(), plainResult());
      this.hasRecords = result.broken.length > 0;
      announce(this.wordings[0]);
      this.changed.emit();
    };
    session.shown.listen(look);
    session.moved.listen(() => session.isOver && look());
    look();
  }
}
