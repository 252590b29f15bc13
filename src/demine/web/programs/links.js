// Links into a program, such as #lesson=1-2-1. They leave the game in progress as it is.

import { decoded } from "../game/links.js";

/** @import { Desktop } from "../windows/desktop.js" */

/** Opens the program that the address names, and follows later links. @param {Desktop} desktop */
export function followProgramLinks(desktop) {
  function follow() {
    const [, name = "", value] = /^#(\w+)=(.*)$/s.exec(location.hash) ?? [];
    const program = desktop.programs.find(({ link }) => link === name.toLowerCase());
    if (!program?.link) return;
    // Cleared, so that the same link can be followed again.
    history.replaceState(history.state, "", location.pathname + location.search);
    desktop.open(program.id, { [program.link]: decoded(value) });
  }
  follow();
  addEventListener("hashchange", follow);
}
