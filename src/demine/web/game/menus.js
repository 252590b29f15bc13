// The game's commands: the classic look's menus, and the modern look's tools and its two menus.

import catalog from "../catalog.js";
import { fileMenuItems } from "../files/menu.js";
import { shortcutLabel } from "../input/keys.js";
import { display } from "../lib/display.js";
import { button, el, icon, setAttribute } from "../lib/dom.js";
import { prefs, setPrefs } from "../lib/prefs.js";
import { showMessage } from "../windows/dialog.js";
import { attachMenu, SEPARATOR } from "../windows/menu.js";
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
  /** @param {string} label @param {"sound" | "showsCounters"} name @returns {Item} */
  const pref = (label, name) => ({
    label,
    checked: prefs[name],
    action: () => setPrefs({ [name]: !prefs[name] }),
  });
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

  const retry = () => command("Retry This Board", "retry", { isDisabled: session.state === "ready" });
  const pause = () =>
    command(session.isPaused ? "Resume" : "Pause", "pause", { isDisabled: session.state !== "playing" });
  const hint = () => command("Hint", "hint", inPlay());
  const odds = () =>
    command("Show Odds", "odds", { checked: Boolean(game.coach?.showsOdds), isDisabled: !allowsHelp() });
  const obvious = () => command("Play the Obvious Moves", "obvious", inPlay());
  const review = () => ({ ...program("review"), isDisabled: !session.isOver });
  const sharing = () => ({ label: "Share…", isDisabled: !session.isOver, action: () => share(game) });
  const zooms = () => [
    command("Zoom In", "zoomIn"),
    command("Zoom Out", "zoomOut"),
    command("Fit to Window", "fit"),
  ];
  const figures = () => [pref("Counters", "showsCounters"), program("statistics")];
  const teachers = () => [
    command("How to Play…", "help"),
    { label: isInTutorial(session) ? "Continue the Tutorial" : "Tutorial", action: () => openTutorial(game) },
  ];
  const about = { label: "About Minesweeper…", action: showAbout };
  const listed = () => desktop.programs.filter((each) => each.size !== "main" && !each.isUnlisted);

  const classic = {
    Game: () => [
      command("New", "restart"),
      retry(),
      pause(),
      SEPARATOR,
      ...levelMenu(game),
      program("levels"),
      {
        label: "Marks (?)",
        checked: Boolean(session.options?.question_marks),
        action: () => session.setOptions({ question_marks: !session.options?.question_marks }),
      },
      SEPARATOR,
      ...fileMenuItems(game),
      { label: "Back Up Games…", action: () => desktop.open("history", { page: "files" }) },
      sharing(),
      SEPARATOR,
      program("best-times"),
      program("history"),
      program("settings"),
      SEPARATOR,
      { label: "Exit", action: () => desktop.close(game.window) },
    ],
    View: () => [
      lookItem("Classic Look", "classic"),
      lookItem("Modern Look", "modern"),
      SEPARATOR,
      ...zooms(),
      SEPARATOR,
      pref("Sound", "sound"),
      SEPARATOR,
      ...figures(),
      program("life"),
      { label: "All Programs", items: () => listed().map(({ id }) => program(id)) },
    ],
    ...Object.fromEntries(
      desktop.programs.flatMap(({ title, menu }) => (menu ? [[title, () => menu(game)]] : [])),
    ),
    Help: () => [
      ...teachers(),
      program("learn"),
      { label: "Patterns…", action: () => desktop.open("learn", { page: "patterns" }) },
      { label: "Puzzles…", action: () => desktop.open("learn", { page: "puzzles" }) },
      { label: "Weak Spots…", action: () => desktop.open("learn", { page: "weak-spots" }) },
      SEPARATOR,
      hint(),
      odds(),
      obvious(),
      SEPARATOR,
      review(),
      program("analysis"),
      program("bot"),
      SEPARATOR,
      about,
    ],
  };
  const thisGame = () => [
    retry(),
    obvious(),
    review(),
    sharing(),
    SEPARATOR,
    ...zooms(),
    ...figures(),
    SEPARATOR,
    ...fileMenuItems(game),
  ];
  const moreItems = () => [
    program("settings"),
    pref("Sound", "sound"),
    { label: "Classic Look", action: () => setPrefs({ look: "classic" }) },
    SEPARATOR,
    ...teachers(),
    SEPARATOR,
    { ...program("calendar"), label: "Past Daily Boards…" },
    ...["best-times", "bot", "life"].map(program),
    SEPARATOR,
    about,
  ];

  function toModern() {
    setPrefs({ look: "modern" });
    focus();
  }
  const switchLook = button("Modern", toModern, {
    class: "button to-modern",
    title: "Switch to the modern look",
  });
  switchLook.prepend(icon("look-small"));
  const tools = toolRow(game, thisGame, {
    hint,
    odds,
    pause: () => ({ ...pause(), label: "Pause", checked: session.isPaused }),
  });
  return {
    elements: [el("div", { class: "menu-row" }, menuBar(classic, focus), switchLook), tools],
    moreItems,
  };
}

/**
 * The commands that are wanted in mid-game as buttons, and a menu of the rest.
 * @param {Game} game @param {() => Item[]} items @param {Record<string, () => Item>} tools By icon.
 */
function toolRow({ session, window, focus }, items, tools) {
  const buttons = Object.entries(tools).map(([picture, item]) => {
    const tool = el("button", { type: "button" }, icon(picture), el("span", {}, item().label));
    tool.addEventListener("click", async (event) => {
      // After a click, Space should act on the board and not press this again.
      if (event.detail > 0) focus();
      if (!item().isDisabled) await item().action?.();
      show();
    });
    function show() {
      const { label, hint, checked, isDisabled } = item();
      setAttribute(tool, "aria-disabled", isDisabled || null);
      setAttribute(tool, "aria-pressed", checked);
      setAttribute(tool, "title", hint ? `${label} (${hint})` : label);
    }
    session.changed.listen(show);
    window.element.addEventListener("keyup", show);
    show();
    return tool;
  });
  const more = el(
    "button",
    { type: "button", title: "This game" },
    icon("dots"),
    el("span", {}, "This game"),
  );
  attachMenu(more, { items, afterAction: focus });
  return el("div", { class: "game-tools", role: "group", "aria-label": "Game" }, ...buttons, more);
}

function showAbout() {
  const privacy =
    catalog.host === "club"
      ? "Your games are kept by this club, and are sent nowhere else."
      : "Your games stay with you: nothing is sent anywhere else.";
  const text = `Demine ${catalog.version}: Minesweeper, with its rules and solver in Python. Free software under the MIT licence. ${privacy}`;
  showMessage("About Minesweeper", text, { picture: "minesweeper" });
}
