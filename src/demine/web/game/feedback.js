// What follows a move besides the board itself: words for a screen reader, sounds and effects.

import { Effects } from "../board/effects.js";
import { EXPLODED, FLAG, isNumber, QUESTION, spoken } from "../board/faces.js";
import { announce } from "../lib/announce.js";
import { prefs, prefsChanged } from "../lib/prefs.js";
import { ngettext } from "../lib/words.js";
import { levelTitle, minesLeftText, resultText } from "./status.js";

/** @import { Game } from "./game.js" */

/** @param {Pick<Game, "session" | "field"> & {postgame?: Game["postgame"]}} game */
export function giveFeedback({ session, field, postgame }, wordResult = resultText) {
  const effects = new Effects(field);

  session.moved.listen(({ cells }) => {
    const [words, sound] = describeMove(cells);
    if (words) announce(words);
    if (sound) play(sound);
    if (session.state === "lost") effects.explode();
    if (session.state === "won") effects.celebrate(Boolean(session.outcome?.is_record));
  });
  session.shown.listen(({ isNew }) => {
    if (!isNew) return;
    effects.stop();
    if (session.isPaused || session.isOver) return;
    const [count, values] = [session.minesLeft, { level: levelTitle(session) }];
    announce(
      session.isFork
        ? ngettext(
            "Back on the same board, unranked. {level}, {count} mine left.",
            "Back on the same board, unranked. {level}, {count} mines left.",
            count,
            values,
          )
        : ngettext("New game. {level}, {count} mine.", "New game. {level}, {count} mines.", count, values),
    );
  });
  prefsChanged.listen(({ sound }) => sound && play("flag"));

  /** @param {number[]} cells Those that changed. @returns {[string, string?]} Words, and the name of a sound. */
  function describeMove(cells) {
    const { faces, state } = session;
    if (session.isOver && postgame?.hasCard && !session.room) return ["", state];
    if (state === "lost")
      return [`${wordResult(session)} ${field.board.shape.describe(faces.indexOf(EXPLODED))}.`, "lost"];
    if (state === "won") return [wordResult(session), "won"];
    if (cells.length === 0) return [session.dealing === null ? "Nothing changed." : ""];
    const face = faces[cells[0]];
    const flagged = ngettext("{count} cell flagged.", "{count} cells flagged.", cells.length);
    const opened = ngettext("{count} cell opened.", "{count} cells opened.", cells.length);
    if (cells.length > 1 && face === FLAG) return [`${flagged} ${minesLeftText(session)}`, "flag"];
    if (cells.length > 1) return [opened, cells.length > 8 ? "spread" : "open"];
    if (isNumber(face)) return [`1 cell opened: ${spoken(face)}.`, "open"];
    const change = face === FLAG ? "Flagged." : face === QUESTION ? "Question mark." : "Mark removed.";
    return [`${change} ${minesLeftText(session)}`, face === FLAG ? "flag" : "unflag"];
  }
}

/** @param {string} name */
async function play(name) {
  if (prefs.sound) (await import("../looks/sound.js")).playSound(name);
}
