// Tabs of one browser joined to the real Python app, over connections that a test opens, stalls and cuts.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { setImmediate } from "node:timers/promises";
import catalog from "../../../src/demine/web/catalog.js";
import { Session } from "../../../src/demine/web/game/session.js";
import { Link } from "../../../src/demine/web/transport/link.js";

const python = spawn(process.env.DEMINE_PYTHON, ["-m", "tests.page.support.host"], {
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
after(() => python.stdin.end());

let now = 0;
performance.now = () => now;

export class World {
  #connections = [];
  #unsent = [];
  #frames = [];
  #clocks = new Map();

  static async start() {
    const world = new World();
    await world.#order("start");
    return world;
  }

  /** A tab whose Python has not started. With `reloads`, it has that tab's storage. */
  tab({ level = "beginner", reloads = null } = {}) {
    const tab = { saved: reloads?.saved ?? null, troubles: [], questions: 0, agrees: true, isHidden: false };
    let connection = null;
    let events;
    const transport = (given) => {
      events = given;
      return { send: (text) => tab.isStalled || this.#unsent.push(["send", connection, text]) };
    };
    tab.link = new Link(transport, catalog);
    tab.session = new Session(tab.link, {
      catalog,
      level: tab.saved?.level ?? catalog.levels.find(({ name }) => name === level),
      tab: tab.saved,
      saveTab: (saved) => Object.assign(tab, { saved }),
      savedClock: (game) => this.#clocks.get(game) ?? 0,
      saveClock: (game, timeMs) => this.#clocks.set(game, timeMs),
      isHidden: () => tab.isHidden,
      nextFrame: (callback) => this.#frames.push(callback),
      mayAbandon: async () => ++tab.questions && tab.agrees,
    });
    tab.session.troubled.listen((text) => tab.troubles.push(text));
    tab.session.connect();
    return Object.assign(tab, {
      connect: async () => {
        tab.isStalled = false;
        connection = this.#connections.push(events) - 1;
        await this.#order("connect", connection);
        events.opened();
        await this.settle();
        return tab;
      },
      disconnect: async () => {
        this.#unsent = this.#unsent.filter(([, sender]) => sender !== connection);
        await this.#order("disconnect", connection);
        events.closed();
        await this.settle();
      },
      /** Makes a move, and does not wait for the answer. */
      click: (cell, intent = "sweep") => void tab.session.move(intent, cell, now),
      picture: () => tab.session.faces.join(""),
    });
  }

  /** Delivers messages and draws frames until nothing is left to do. */
  async settle() {
    await setImmediate();
    while (this.#unsent.length > 0 || this.#frames.length > 0) {
      if (this.#unsent.length > 0) await this.#order(...this.#unsent.shift());
      for (const frame of this.#frames.splice(0)) frame();
      await setImmediate();
    }
  }

  async wait(milliseconds) {
    await this.settle();
    now += milliseconds;
  }

  async runJobs() {
    await this.settle();
    await this.#order("run_jobs");
    await this.settle();
  }

  /** The stored events of a game but its deals, or null if it is not stored. */
  async events(game) {
    await this.settle();
    const record = await this.#order("record", game);
    return record?.events.filter(([, kind]) => kind !== "deal").map((event) => event.join(" ")) ?? null;
  }

  async #order(...order) {
    python.stdin.write(`${JSON.stringify(order)}\n`);
    const { result, messages } = JSON.parse((await answers.next()).value);
    for (const [connection, message] of messages) {
      this.#connections[connection].received(JSON.stringify(message));
      await setImmediate();
    }
    return result;
  }
}
