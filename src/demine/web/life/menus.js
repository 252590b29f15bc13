import { display } from "../lib/display.js";
import { SEPARATOR } from "../windows/menu.js";
import { menuBar } from "../windows/menu-bar.js";
import classics from "./classics.js";
import { SHORTCUTS } from "./keyboard.js";
import { ruleItems } from "./rules.js";

/** @import { Session } from "../game/session.js" */
/** @import { Item } from "../windows/menu.js" */
/** @import { Commands } from "./commands.js" */
/** @import { Life } from "./life.js" */

/** @param {Life} life @param {Commands} commands @param {Session} session */
export function lifeMenus(life, commands, session) {
  /** @param {string} label @param {keyof Commands} name @param {Partial<Item>} [more] @returns {Item} */
  const command = (label, name, more) => ({
    label,
    hint: display.isCompact ? "" : name === "paste" ? "Ctrl+V" : SHORTCUTS[name],
    action: commands[name],
    ...more,
  });
  /** @param {string} name @returns {Item} */
  const classic = (name) => ({ label: name, action: () => life.start({ do: "classic", name }) });

  const menus = {
    File: () => [command("Open…", "open"), command("Save as RLE", "save")],
    Edit: () => [
      command("Undo", "undo", { isDisabled: !life.world.canUndo }),
      SEPARATOR,
      command("Copy", "copy"),
      command("Paste…", "paste"),
      SEPARATOR,
      command("Random Fill", "random"),
      command("Clear", "clear"),
    ],
    Patterns: () => [
      { label: "Glider Garden", action: () => life.start({ do: "classic" }) },
      ...Object.entries(classics).map(([label, names]) => ({
        label,
        items: () => names.map(classic),
      })),
      SEPARATOR,
      command("Random Soup", "soup"),
      command("Start from Your Game's Mines", "minefield", {
        isDisabled: !session.isOver,
        hint: session.isOver || display.isCompact ? "" : "After a game",
      }),
    ],
    Rule: () => ruleItems(life),
    Help: () => [command("How Life Works…", "help")],
  };
  return menuBar(menus, () => life.stage.element.focus());
}
