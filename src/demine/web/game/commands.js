// What the game's menus and keys can do, by their names in input/keys.js.

import { announce } from "../lib/announce.js";
import { plural } from "../lib/words.js";
import { levelTitle } from "./status.js";

/** @import { Game } from "./game.js" */
/** @import { Zoom } from "./zoom.js" */

const STATE_WORDS = { ready: "Not begun", playing: "Playing", won: "Won", lost: "Lost" };

/** @param {Game} game @param {Zoom} zoom */
export function gameCommands({ session, desktop, field, callCoach }, zoom) {
  /** A slip of the finger must not throw a game away. @param {string} name */
  const levelKey = (name) => () => {
    if (session.state === "playing") session.noticed.emit("Finish or restart this game first.");
    else session.start({ level: name });
  };
  return {
    restart: () => session.restart(),
    retry: () => session.state !== "ready" && session.start({ retry: true }),
    pause: () => (session.isPaused ? session.resume() : session.pause()),
    beginner: levelKey("beginner"),
    intermediate: levelKey("intermediate"),
    expert: levelKey("expert"),
    zoomIn: () => zoom.larger(),
    zoomOut: () => zoom.smaller(),
    fit: () => zoom.fit(),
    hint: async () => session.isPaused || (await callCoach()).hint(),
    odds: async () => session.takesMoves && (await callCoach()).toggleOdds(),
    obvious: async () => session.takesMoves && (await callCoach()).playObvious(),
    help: () => desktop.open("help"),
    status() {
      const { down, across } = field.board.shape;
      const state = session.isPaused ? "Paused" : STATE_WORDS[session.state];
      const time = plural(Math.floor(session.clock.read() / 1000), "second");
      const size = `${plural(down, "row")} of ${across}`;
      announce(
        `${state}. ${plural(session.minesLeft, "mine")} left. ${time}. ${levelTitle(session)}, ${size}.`,
      );
    },
  };
}
