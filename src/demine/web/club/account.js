// Who is playing: the club's account routes, and what they last said.

import { el } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";

/** @typedef {{ok: boolean, status: number, error: string, body: Record<string, any>}} Answer */

const RETRY_MS = 2000;
const UNREACHABLE = "The club cannot be reached. Check the connection, and try again.";

export const account = {
  /** @type {string | null} */
  name: null,
  hasPassword: false,
  changed: new Signal(),
};

/** Calls a route. With no connection the status is 0. @param {string} method @param {string} path @param {object} [json] @returns {Promise<Answer>} */
export async function call(method, path, json) {
  const request = json && { body: JSON.stringify(json), headers: { "Content-Type": "application/json" } };
  return answerOf(await fetch(`api/${path}`, { method, cache: "no-store", ...request }).catch(() => null));
}

/** @param {Response | null} response @returns {Promise<Answer>} */
export async function answerOf(response) {
  const body = (await response?.json().catch(() => null)) ?? {};
  const ok = response?.ok ?? false;
  return { ok, status: response?.status ?? 0, error: ok ? "" : (body.error ?? UNREACHABLE), body };
}

/** Asks the club who this is. */
export async function refresh() {
  const answer = await call("GET", "me");
  if (answer.ok) {
    account.name = answer.body.name;
    account.hasPassword = answer.body.has_password;
    account.changed.emit();
  }
  return answer;
}

/** Settles once this browser has a session. A new visitor becomes a guest without being asked anything. */
export async function enter() {
  for (let me = await refresh(); !me.ok; me = await refresh()) {
    if (me.status !== 401) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      continue;
    }
    const guest = me.body.needs_invitation ? null : await call("POST", "players", {});
    if (!guest?.ok) await (await import("./account-dialogs.js")).showDoor(guest?.error);
  }
}

/**
 * Asks for a name, if the player has none.
 * @param {string} [reason] A sentence on why one is needed now.
 * @returns {Promise<boolean>} Whether the player has a name.
 */
export async function ensureName(reason) {
  // Another tab may have chosen one.
  if (account.name === null) await refresh();
  if (account.name === null) await (await import("./account-dialogs.js")).askForName(reason);
  return account.name !== null;
}

/** A player's name, which may be long, in any script and in either direction. @param {string} name */
export function nameTag(name) {
  return el("bdi", { class: "player-name", title: name }, name);
}
