// The site's starter, with a localStorage in memory, seeded deals and an empty history.

import { Pending } from "../../../src/demine/web/site/starter/pending.js";
import { Starter } from "../../../src/demine/web/site/starter/starter.js";

/** Mulberry32. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  };
}

export class MemoryStorage {
  setItem(key, value) {
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

export function newStarter({ options, random32 = seeded(1), stored = {}, held = [], ...overview } = {}) {
  const [told, pending] = [[], new Pending()];
  const starter = new Starter({
    overview: { settings: { options }, best: new Map(), unfinished: [], ...overview },
    readRecord: async (id) => stored[id] ?? null,
    pending,
    tabs: { hold() {}, heldGames: async () => held },
    random32,
    tell: (message) => told.push(structuredClone(message)),
    settled() {},
  });
  let lastNumber = -1;
  /** The last that was said about this request, if anything. */
  async function ask(type, fields) {
    const n = ++lastNumber;
    starter.receive({ type, ...fields, n });
    await starter.idle();
    return told.findLast((message) => message.n === n);
  }
  return { starter, pending, told, ask };
}
