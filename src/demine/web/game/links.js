// Links into a game: #level=expert, #board=ID and #daily.

import { decoded, dropLink } from "../nav/address.js";
import { boardDay } from "./postgame.js";

/** @import { Session } from "./session.js" */

/** Connects the session, with the game that the address asks for, and follows later links. @param {Session} session */
export function followLinks(session) {
  async function follow() {
    const { hash } = location;
    const requested = gameIn(hash);
    if (!requested) return;
    const isOnBoard = "daily" in requested && requested.daily === session.daily && !session.isOver;
    if (!isOnBoard) await session.start({ ...requested, keep: true });
    // Until now a reload had to start this game again. From now on it must resume it.
    if (location.hash === hash) dropLink();
  }
  follow();
  session.connect();
  addEventListener("hashchange", follow);
}

/** @param {string} fragment */
function gameIn(fragment) {
  if (fragment.toLowerCase() === "#daily") return { daily: boardDay() };
  const [, kind, encoded] = /^#(level|board)=(.*)$/is.exec(fragment) ?? [];
  if (!kind) return null;
  const value = decoded(encoded);
  return kind.toLowerCase() === "board" ? { board: value } : { level: value };
}
