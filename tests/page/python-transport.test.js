import assert from "node:assert/strict";
import { test } from "node:test";
import { PythonTransport } from "../../src/demine/web/site/python-transport.js";

test("Python is tried at growing intervals, and soon again if the connection returns during a try", (context) => {
  const [workers, listeners] = [[], {}];
  context.mock.timers.enable({ apis: ["setTimeout"] });
  globalThis.BroadcastChannel = class {};
  globalThis.addEventListener = (type, listener) => {
    listeners[type] = listener;
  };
  globalThis.Worker = class {
    constructor() {
      workers.push(this);
    }
    postMessage() {}
    terminate() {}
  };
  function secondsToNextTry() {
    const tries = workers.length;
    workers.at(-1).onerror();
    let seconds = 0;
    for (; workers.length === tries && seconds < 999; seconds++) context.mock.timers.tick(1000);
    return seconds;
  }
  new PythonTransport().start();
  assert.deepEqual(Array.from({ length: 8 }, secondsToNextTry), [3, 6, 12, 24, 48, 96, 120, 120]);
  listeners.online();
  assert.equal(secondsToNextTry(), 3);
  workers.at(-1).onerror();
  listeners.online();
  assert.equal(workers.length, 11);
});
