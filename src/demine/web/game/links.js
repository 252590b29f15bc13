// Links into a game: #level=expert, and #board=ID.

/** @import { Session } from "./session.js" */

/** Connects the session, with the game that the address asks for, and follows later links. @param {Session} session */
export function followLinks(session) {
  async function follow() {
    const { hash } = location;
    const requested = gameIn(hash);
    if (!requested) return;
    await session.start({ ...requested, keep: true });
    // Until now a reload had to start this game again. From now on it must resume it.
    if (location.hash === hash) history.replaceState(history.state, "", location.pathname + location.search);
  }
  follow();
  session.connect();
  addEventListener("hashchange", follow);
}

/** @param {string} fragment */
function gameIn(fragment) {
  const [, kind, encoded] = /^#(level|board)=(.*)$/is.exec(fragment) ?? [];
  if (!kind) return null;
  const value = decoded(encoded);
  return kind.toLowerCase() === "board" ? { board: value } : { level: value };
}

/** @param {string} text */
export function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
