// Links to a challenge: #challenge=CODE. All that follows is loaded when one arrives.

/** @import { Context } from "../programs/programs.js" */

/** @param {Context} context */
export function followChallengeLinks(context) {
  async function follow() {
    const { hash } = location;
    if (!/^#challenge(=|%3D)/i.test(hash)) return;
    await (await import("../challenge/invitation.js")).invite(context, hash);
    // Until the player has answered, a reload must ask again.
    if (location.hash === hash) history.replaceState(history.state, "", location.pathname + location.search);
  }
  follow();
  addEventListener("hashchange", follow);
}
