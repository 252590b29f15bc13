import assert from "node:assert/strict";
import { test } from "node:test";
import { playSound } from "../../src/demine/web/looks/sound.js";

test("a sound wakes audio that iOS has interrupted", () => {
  const audio = {
    state: "running",
    currentTime: 0,
    resume: () => Object.assign(audio, { state: "running" }),
  };
  const node = new Proxy(
    {},
    { get: (_, name) => (["frequency", "gain"].includes(name) ? node : () => node) },
  );
  const making = (made) => new Proxy(class {}, { construct: () => made });
  Object.assign(globalThis, {
    AudioContext: making(audio),
    OscillatorNode: making(node),
    GainNode: making(node),
  });
  for (const state of ["suspended", "interrupted"]) {
    audio.state = state;
    playSound("flag");
    assert.equal(audio.state, "running");
  }
});
