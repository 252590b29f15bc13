// On a phone or tablet, Back closes the front menu, dialog or window instead of leaving the page.
//
// Each of them gets an entry in the browser's history as it opens: browsers skip entries that were added with no
// tap. One that closes in another way leaves its entry for the next, since removing it would race with links and
// reloads. Back passes over such spare entries.

import { dialogOpened } from "./dialog.js";
import { menuOpened } from "./menu.js";

/** @import { Desktop } from "./desktop.js" */
/** @import { Menu } from "./menu.js" */

/** How many of our entries lead up to the present one. */
const currentDepth = () => history.state?.depth ?? 0;

/** @param {Desktop} desktop */
export function closeOnBack(desktop) {
  /** @type {Menu[]} */
  let menus = [];
  let depth = currentDepth();

  /** A function to close each thing that is open, front last. */
  function closers() {
    const { stack } = desktop;
    const game = stack.findIndex(({ program }) => program.size === "main");
    const windows = stack.filter(
      (window, index) => index !== game && !window.isMinimised && (index > game || window.isInSight),
    );
    const dialogs = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
    menus = menus.filter((menu) => menu.element.isConnected);
    return [
      ...windows.map((window) => () => desktop.close(window)),
      ...dialogs.map((dialog) => () => dialog.close()),
      ...menus.map((menu, index) => () => (index ? menu.close() : menu.dismiss())),
    ];
  }

  // No address is given, so the site's <base> has no effect.
  function addEntries() {
    const wanted = closers().length;
    if (wanted > 0 && depth === 0) history.replaceState({ depth }, "");
    while (depth < wanted) history.pushState({ depth: ++depth }, "");
  }

  addEventListener("popstate", ({ state }) => {
    // A link that is followed comes with no state.
    const steps = state ? depth - currentDepth() : 0;
    depth = currentDepth();
    if (steps <= 0) return;
    const open = closers();
    if (open.length === 0) history.back();
    for (const close of open.slice(-steps).reverse()) close();
  });
  addEventListener("hashchange", addEntries);
  menuOpened.listen((menu) => {
    menus.push(menu);
    addEntries();
  });
  dialogOpened.listen(addEntries);
  desktop.changed.listen(addEntries);
  addEntries();
}
