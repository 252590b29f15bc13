// The pages of the Club window. An entry here gives a page its tab, and an entry in the game's Club menu.

import { loadRaces } from "./races/loader.js";

/** @type {import("../windows/paged.js").PageEntry[]} */
export const PAGES = [
  {
    id: "races",
    title: "Races",
    async load() {
      const [{ racesPage }, races] = await Promise.all([import("./races/page.js"), loadRaces()]);
      return { create: (context) => racesPage(context, races) };
    },
    styles: ["club/races/page.css"],
  },
  {
    id: "rankings",
    title: "Rankings",
    load: () => import("./ranks/rankings-page.js"),
    styles: ["club/ranks/ranks.css"],
  },
  {
    id: "profile",
    title: "Profile",
    load: () => import("./ranks/profile-page.js"),
    styles: ["club/ranks/ranks.css"],
  },
  {
    id: "account",
    title: "Account",
    load: () => import("./account-page.js"),
    styles: ["club/account.css"],
  },
];
