// Links into a program, such as #lesson=1-2-1. They leave the game in progress as it is.

import { decoded } from "../game/links.js";

/** @import { Desktop } from "../windows/desktop.js" */

/** Opens the program that the address names, and follows later links. @param {Desktop} desktop */
export function followProgramLinks(desktop) {
  /** @param {string} hash @returns Whether it names a program. */
  function open(hash) {
    const [, name = "", value] = /^#(\w+)=(.*)$/s.exec(hash) ?? [];
    const program = desktop.programs.find(({ link }) => link === name.toLowerCase());
    if (program?.link) desktop.open(program.id, { [program.link]: decoded(value) });
    return Boolean(program);
  }
  function follow() {
    // Cleared, so that the same link can be followed again.
    if (open(location.hash)) history.replaceState(history.state, "", location.pathname + location.search);
  }
  follow();
  addEventListener("hashchange", follow);
  // A link within the page adds nothing to the browser's history.
  addEventListener("click", (event) => {
    const href = event.target instanceof HTMLAnchorElement && event.target.getAttribute("href");
    if (href && !(event.ctrlKey || event.metaKey || event.shiftKey) && open(href)) event.preventDefault();
  });
}
