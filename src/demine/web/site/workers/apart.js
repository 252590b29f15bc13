// An embedded board may share its origin with the player's own game. Its page and its worker give up every way
// of reaching that, so they play as where storage is denied.

import { uuid } from "../../lib/uuid.js";

/** The name of such a worker. */
export const APART = "apart";

export function keepApart() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(globalThis, name, {
      get() {
        throw new DOMException("An embedded board stores nothing.", "SecurityError");
      },
    });
  }
  Object.defineProperty(navigator, "locks", { value: undefined });
  globalThis.BroadcastChannel = class extends BroadcastChannel {
    constructor() {
      super(uuid());
    }
  };
}
