// The Learn window: the home of the course. Each page is loaded when it is first shown.
//
// `desktop.open("learn", { page: "puzzles" })` opens a page, `{ lesson: "1-2-1" }` a lesson, and
// `{ lesson: "1-2-1", drill: true }` its exercises without end. A lesson leads back to the page that was in sight.

import { el, fill, styleSheet } from "../lib/dom.js";
import { tabs } from "../windows/controls.js";
import { PAGES } from "./pages.js";

/** @import { Content, Context } from "../programs/programs.js" */
/** @import { Page, PageEntry } from "./pages.js" */

/** @param {Context} context @returns {Content} */
export function create(context) {
  const holders = new Map(PAGES.map((entry) => [entry, el("div", { class: "learn-page" })]));
  const view = tabs(Object.fromEntries([...holders].map(([{ title }, holder]) => [title, holder])));
  /** @type {Map<PageEntry, Promise<Page | null>>} */
  const pages = new Map();
  /** @type {Page | null} */
  let inSight = null;
  let chosen = PAGES[0];
  context.window.body.append(view.element);

  // This window may hide the game's own word of it.
  const offline = el("p", { class: "offline", role: "status" });
  const lost = "The connection is lost. You can go on when it is back.";
  context.link.stateChanged.listen(() => fill(offline, context.link.state === "lost" && lost));

  /** @param {PageEntry} entry */
  async function load(entry) {
    const holder = /** @type {HTMLElement} */ (holders.get(entry));
    const styles = (entry.styles ?? []).map((href) => styleSheet(href).loaded);
    try {
      const [module] = await Promise.all([entry.load(), ...styles]);
      const page = module.create(context);
      fill(holder, page.element);
      return page;
    } catch (error) {
      console.error(error);
      pages.delete(entry);
      const text = "This could not be loaded. Check the connection, and reload the page.";
      fill(holder, el("p", { role: "alert" }, text));
      return null;
    }
  }

  /** @param {PageEntry} entry @param {Record<string, any>} request */
  async function show(entry, request) {
    if (entry !== chosen) leave();
    chosen = entry;
    view.select(entry.title);
    if (!pages.has(entry)) pages.set(entry, load(entry));
    const page = await pages.get(entry);
    if (!page || chosen !== entry || context.window.element.hidden) return;
    inSight = page;
    holders.get(entry)?.append(offline);
    page.shown?.(request);
  }

  function leave() {
    inSight?.hidden?.();
    inSight = null;
    context.window.element.removeAttribute("data-in-exercise");
  }

  for (const [index, tab] of view.element.querySelectorAll("[role=tab]").entries())
    tab.addEventListener("click", () => show(PAGES[index], {}));

  return {
    opened(request = {}) {
      const id = request.page ?? ("lesson" in request ? "lessons" : chosen.id);
      const from = inSight && chosen.id !== id ? chosen : undefined;
      show(PAGES.find((entry) => entry.id === id) ?? chosen, { ...request, from });
      view.focus();
    },
    closed: leave,
  };
}
