// The pages of the Club window. An entry here gives a page its tab, and an entry in the game's Club menu.

/** @type {import("../windows/paged.js").PageEntry[]} */
export const PAGES = [
  {
    id: "account",
    title: "Account",
    load: () => import("./account-page.js"),
    styles: ["club/account.css"],
  },
];
