import catalog from "../catalog.js";
import { fileMenuItems } from "../files/menu.js";
import { shortcutLabel } from "../input/keys.js";
import { display } from "../lib/display.js";
import { prefs, setPrefs } from "../lib/prefs.js";
import { showMessage } from "../windows/dialog.js";
import { SEPARATOR } from "../windows/menu.js";
import { menuBar } from "../windows/menu-bar.js";
import { levelMenu } from "./levels.js";
import { share } from "./postgame.js";
import { isInTutorial, openTutorial } from "./tutorial.js";

/** @import { Item } from "../windows/menu.js" */
/** @import { Game } from "./game.js" */

/** @param {Game} game @param {Record<string, () => unknown>} commands */
export function gameMenus(game, commands) {
  const { session, desktop, focus } = game;
  const allowsHelp = () => session.takesMoves && !session.rules?.competition && !session.room;
  const inPlay = () => ({ isDisabled: session.state !== "playing" || !allowsHelp() });
  /** @param {string} label @param {string} name @param {Partial<Item>} [more] @returns {Item} */
  const command = (label, name, more) => ({
    label,
    hint: display.isCompact ? "" : shortcutLabel(name),
    action: commands[name],
    ...more,
  });
  /** @param {string} label @param {"no_guess" | "question_marks" | "competition"} name @returns {Item} */
  const option = (label, name) => {
    const checked = Boolean(session.options?.[name]);
    return { label, checked, action: () => session.setOptions({ [name]: !checked }) };
  };
  /** @param {string} label @param {string} look @returns {Item} */
  const lookItem = (label, look) => ({
    label,
    isRadio: true,
    checked: prefs.look === look,
    action: () => setPrefs({ look }),
  });
  /** @param {string} id @returns {Item} */
  const program = (id) => ({
    label: `${desktop.programs.find((each) => each.id === id)?.title}…`,
    action: () => desktop.open(id),
  });

  const listed = () => desktop.programs.filter((each) => each.size !== "main" && !each.isUnlisted);

  const menus = {
    Game: () => [
      command("New", "restart"),
      command("Retry This Board", "retry", { isDisabled: session.state === "ready" }),
      command(session.isPaused ? "Resume" : "Pause", "pause", { isDisabled: session.state !== "playing" }),
      SEPARATOR,
      ...levelMenu(game),
      SEPARATOR,
      session.options?.competition
        ? option("Competition Rules", "competition")
        : option("No Guessing", "no_guess"),
      option("Marks (?)", "question_marks"),
      SEPARATOR,
      { label: "File", items: () => fileMenuItems(game) },
      { label: "Share…", isDisabled: !session.isOver, action: () => share(game) },
      program("best-times"),
      program("history"),
      program("settings"),
    ],
    View: () => [
      lookItem("Classic Look", "classic"),
      lookItem("Modern Look", "modern"),
      SEPARATOR,
      command("Zoom In", "zoomIn"),
      command("Zoom Out", "zoomOut"),
      command("Fit to Window", "fit"),
      SEPARATOR,
      { label: "Sound", checked: prefs.sound, action: () => setPrefs({ sound: !prefs.sound }) },
      SEPARATOR,
      {
        label: "Counters",
        checked: prefs.showsCounters,
        action: () => setPrefs({ showsCounters: !prefs.showsCounters }),
      },
      program("statistics"),
      { label: "All Programs", items: () => listed().map(({ id }) => program(id)) },
    ],
    ...Object.fromEntries(
      desktop.programs.flatMap(({ title, menu }) => (menu ? [[title, () => menu(game)]] : [])),
    ),
    Help: () => [
      command("How to Play…", "help"),
      {
        label: isInTutorial(session) ? "Continue the Tutorial" : "Tutorial",
        action: () => openTutorial(game),
      },
      program("learn"),
      { label: "Puzzles…", action: () => desktop.open("learn", { page: "puzzles" }) },
      SEPARATOR,
      command("Hint", "hint", inPlay()),
      command("Show Odds", "odds", {
        checked: Boolean(game.coach?.showsOdds),
        isDisabled: !allowsHelp(),
      }),
      command("Play the Obvious Moves", "obvious", inPlay()),
      SEPARATOR,
      { ...program("review"), isDisabled: !session.isOver },
      program("analysis"),
      program("bot"),
      SEPARATOR,
      { label: "About Minesweeper…", action: showAbout },
    ],
  };
  return menuBar(menus, focus);
}

function showAbout() {
  const privacy =
    catalog.host === "club"
      ? "Your games are kept by this club, and are sent nowhere else."
      : "Your games stay with you: nothing is sent anywhere else.";
  const text = `Demine ${catalog.version}: Minesweeper, with its rules and solver in Python. Free software under the MIT licence. ${privacy}`;
  showMessage("About Minesweeper", text, { picture: "minesweeper" });
}
