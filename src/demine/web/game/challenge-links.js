// Links to a challenge: #challenge=CODE. All that follows is loaded when one arrives.

import { readObject, writeObject } from "../lib/storage.js";
import { dropLink } from "../nav/address.js";

/** @import { Context } from "../programs/programs.js" */

/** The link waits here until it is answered, so a reload asks again. In the address, so would Back. */
const KEY = "demine.invitation";

/** @param {Context} context */
export function followChallengeLinks(context) {
  /** @param {string} hash */
  async function open(hash) {
    writeObject("sessionStorage", KEY, { hash });
    await (await import("../challenge/invitation.js")).invite(context, hash);
    if (readObject("sessionStorage", KEY).hash === hash) writeObject("sessionStorage", KEY, {});
  }
  /** @returns Whether the address held a challenge. */
  function follow() {
    const { hash } = location;
    if (!/^#challenge(=|%3D)/i.test(hash)) return false;
    dropLink();
    open(hash);
    return true;
  }
  const waiting = readObject("sessionStorage", KEY).hash;
  if (!follow() && typeof waiting === "string") open(waiting);
  addEventListener("hashchange", follow);
}
