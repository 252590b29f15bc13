import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { commandOf, keyLabel, keyOf, keysOf, learnLayout, rebind } from "../../src/demine/web/input/keys.js";
import { setPrefs } from "../../src/demine/web/lib/prefs.js";

const PLACES = "KeyW KeyA KeyS KeyD KeyF KeyE Slash Period Comma Digit1 Digit3 Digit0 Minus Equal".split(" ");
const MEANINGS = "up left down right flag next flag next read beginner expert fit zoomOut zoomIn".split(" ");
const LAYOUTS = {
  QWERTY: "wasdfe/.,130-=",
  AZERTY: 'zqsdfe!:;&"à)=',
  QWERTZ: "wasdfe-.,130ß´",
  Russian: "цфывау.юб130-=",
  Dvorak: ",aoeu.zvw130[]",
};

beforeEach(() => setPrefs({ keys: {} }));

for (const [name, characters] of Object.entries(LAYOUTS)) {
  test(`the defaults go by place on ${name}`, () => {
    const given = PLACES.map((code, index) => commandOf({ code, key: characters[index] }));
    assert.deepEqual(given, MEANINGS);
  });
}

test("digits and signs work wherever else they are typed, but letters do not", () => {
  assert.equal(commandOf({ code: "Numpad3", key: "3" }), "expert");
  assert.equal(commandOf({ code: "Numpad3", key: "PageDown" }), "bottom");
  assert.equal(commandOf({ code: "NumpadEnter", key: "Enter" }), "open");
  assert.equal(commandOf({ code: "BracketRight", key: "+" }), "zoomIn");
  assert.equal(commandOf({ code: "KeyZ", key: "w" }), null);
  assert.equal(commandOf({ code: "", key: "f" }), "flag");
});

test("in another script, a key stands for the Latin one in its place", () => {
  const typed = { KeyP: "З", BracketLeft: "х", Backquote: "ё", KeyQ: "a" };
  assert.deepEqual(
    Object.entries(typed).map(([code, key]) => keyOf({ code, key })),
    ["p", "[", "ё", "a"],
  );
});

test("the browser's shortcuts are left alone", () => {
  assert.equal(commandOf({ code: "KeyF", key: "f", ctrlKey: true }), null);
});

test("keys that version 1 stored go by their characters, ahead of any default", () => {
  setPrefs({ keys: { hint: ["z", ""], flag: ["w", "/"] } });
  assert.equal(commandOf({ code: "KeyW", key: "z" }), "hint");
  assert.equal(commandOf({ code: "KeyZ", key: "W" }), "flag");
  assert.equal(commandOf({ code: "KeyF", key: "f" }), null);
});

test("rebinding takes the key from the command that had its place", () => {
  assert.equal(rebind("flag", 0, { code: "KeyA", key: "q" }), "left");
  assert.deepEqual(keysOf("left"), ["", "ArrowLeft"]);
  assert.equal(commandOf({ code: "KeyA", key: "q" }), "flag");
  assert.equal(commandOf({ code: "Slash", key: "!" }), "flag");
  assert.equal(rebind("flag", 1, null), undefined);
  assert.equal(commandOf({ code: "Slash", key: "!" }), null);
});

test("a key is labelled as this keyboard has it", () => {
  learnLayout();
  assert.deepEqual(["KeyW", "Slash", " ", "Minus"].map(keyLabel), ["W", "/", "Space", "−"]);
  for (const [code, key] of Object.entries({ KeyW: "z", Digit1: "&", Minus: "ß" })) {
    dispatchEvent(Object.assign(new Event("keydown"), { code, key }));
  }
  assert.deepEqual(["KeyW", "Digit1", "Minus"].map(keyLabel), ["Z", "1", "ß"]);
});
