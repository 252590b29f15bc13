// The settings that follow a player to any device. Those that suit a screen or a finger stay with the device.

import { prefs, prefsChanged, setPrefs, validPrefs } from "../lib/prefs.js";
import { readObject, writeObject } from "../lib/storage.js";
import { call } from "./account.js";

/** Holds the `player`, and the values `agreed` with the club. What differs from those has yet to be sent. */
const KEY = "demine.club";
const STAYING = ["sound", "tapFlags", "holdMs", "zoom", "level", "site"];
const RETRY_MS = 5000;

let player = 0;
/** @type {Record<string, unknown>} */
let agreed = {};
let isSending = false;

/** The id of the player whom this page began with. */
export const currentPlayer = () => player;

/** Takes the club's values, and from then on sends it each change. @returns Whether the club answered. */
export async function followPlayer() {
  const { ok, body } = await call("GET", "me/prefs");
  if (!ok) return false;
  const last = readObject("localStorage", KEY);
  const unsent = last.player === body.player ? changesSince({ ...last.agreed }) : {};
  player = body.player;
  agreed = shared(validPrefs(body.prefs));
  // The next pupil at a shared computer may keep the look, but not the name.
  setPrefs({ ...(last.player && last.player !== player && { name: "" }), ...agreed, ...unsent });
  remember();
  prefsChanged.listen(send);
  send();
  return true;
}

async function send() {
  const changes = changesSince(agreed);
  if (isSending || Object.keys(changes).length === 0) return;
  isSending = true;
  const { ok, status } = await call("PATCH", "me/prefs", changes);
  if (ok) {
    Object.assign(agreed, changes);
    remember();
  }
  isSending = false;
  if (ok) send();
  else if (status === 0 || status >= 429) setTimeout(send, RETRY_MS);
}

function remember() {
  writeObject("localStorage", KEY, { player, agreed });
}

/** @param {object} values */
function shared(values) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !STAYING.includes(name)));
}

/** @param {Record<string, unknown>} before */
function changesSince(before) {
  const now = Object.entries(shared(prefs));
  return Object.fromEntries(
    now.filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name])),
  );
}
