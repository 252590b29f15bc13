// Links into a game: #level=expert, and #board=ID.

/** @import { Session } from "./session.js" */

/** Connects the session, with the game that the address asks for, and follows later links. @param {Session} session */
export function followLinks(session) {
  const follow = () => {
    const wish = takeWish();
    if (wish) session.start({ ...wish, keep: true });
  };
  follow();
  session.connect();
  addEventListener("hashchange", follow);
}

/** Reads the fragment and clears it, so that a reload resumes the game instead of starting another. */
function takeWish() {
  const [, kind, encoded] = /^#(level|board)=(.*)$/is.exec(location.hash) ?? [];
  if (!kind) return null;
  history.replaceState(null, "", location.pathname + location.search);
  const value = decoded(encoded);
  return kind.toLowerCase() === "board" ? { board: value } : { level: value };
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
