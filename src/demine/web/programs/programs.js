// Every program. An entry here gives it a desktop icon, a Start entry, a window, and a panel in the modern look.

import * as game from "../game/game.js";

/** @import { Session } from "../game/session.js" */
/** @import { Link } from "../transport/link.js" */
/** @import { Desktop } from "../windows/desktop.js" */
/** @import { ProgramWindow } from "../windows/window.js" */

/** @typedef {{link: Link, session: Session}} Services */
/** @typedef {Services & {desktop: Desktop, window: ProgramWindow}} Context A program fills `window.body`. */
/**
 * @typedef {object} Content
 * @property {(request: any) => void} [opened] Called at each `desktop.open`, with the window in sight.
 * @property {() => void} [closed]
 * @property {() => void} [focus]
 */
/**
 * @typedef {object} Program
 * @property {string} id Also names its symbols in art/icons.svg: `ID` and `ID-small`.
 * @property {string} title
 * @property {() => Promise<{create: (context: Context) => Content}>} load Called when it is first opened.
 * @property {string[]} [styles] Its style sheets.
 * @property {"main" | "large"} [size] In the modern look a large program covers the game; others dock beside it.
 * @property {string[]} [address] The fields of a request that its address holds, in order: #ID/FIRST/SECOND. The
 *   program reports them by `window.setAddress`, and gets them back in `opened`, with `isAddress`.
 * @property {string} [inBar] Its name in the modern look's navigation bar, if it has a place there.
 * @property {string} [link] The address `#LINK=VALUE` opens it, with the request `{LINK: VALUE}`.
 * @property {(context: Context) => import("../windows/menu.js").Item[]} [menu] Its own menu in the game's bar.
 * @property {(parts: game.Game) => void} [attach] Called once the game's window is built, to add to it.
 * @property {boolean} [isUnlisted] Only other programs open it.
 */

const STUDY_STYLES = ["coach/coach.css", "coach/study.css"];

/** @type {Program[]} */
export const PROGRAMS = [
  { id: "minesweeper", title: "Minesweeper", size: "main", load: async () => game },
  {
    id: "best-times",
    title: "Records",
    load: () => import("./best-times.js"),
    styles: ["history/states.css", "programs/best-times.css"],
  },
  {
    id: "learn",
    title: "Learn",
    size: "large",
    inBar: "Learn",
    address: ["page", "lesson", "drill"],
    link: "lesson",
    load: () => import("../learn/learn.js"),
    styles: [...STUDY_STYLES, "learn/learn.css"],
  },
  {
    id: "analysis",
    title: "Analysis Board",
    size: "large",
    inBar: "Analyse",
    link: "position",
    load: () => import("../analysis/analysis.js"),
    styles: [...STUDY_STYLES, "analysis/analysis.css", "analysis/picture.css"],
  },
  {
    id: "history",
    title: "History",
    size: "large",
    inBar: "History",
    address: ["page"],
    load: () => import("../history/history.js"),
    styles: ["history/chart.css", "history/states.css", "history/history.css"],
  },
  {
    id: "bot",
    title: "Watch the Bot",
    size: "large",
    load: () => import("../coach/bot.js"),
    styles: ["coach/windows.css", ...STUDY_STYLES],
  },
  {
    id: "review",
    title: "Review",
    size: "large",
    isUnlisted: true,
    address: ["game"],
    load: () => import("../review/review.js"),
    styles: [
      "review/review.css",
      ...STUDY_STYLES,
      "review/figures.css",
      "review/counters.css",
      "history/states.css",
    ],
  },
  {
    id: "statistics",
    title: "Statistics",
    isUnlisted: true,
    load: () => import("../review/statistics.js"),
    styles: ["review/figures.css"],
  },
  {
    id: "challenge",
    title: "Challenge",
    isUnlisted: true,
    address: ["game", "code"],
    load: () => import("../challenge/result.js"),
    styles: ["history/chart.css", "history/states.css", "challenge/challenge.css"],
  },
  {
    id: "calendar",
    title: "Daily Boards",
    isUnlisted: true,
    load: () => import("../daily/calendar.js"),
    styles: ["daily/calendar.css"],
  },
  {
    id: "levels",
    title: "Levels and Rules",
    isUnlisted: true,
    load: () => import("../nav/chooser.js"),
    styles: ["nav/chooser.css"],
  },
  {
    id: "life",
    title: "Life",
    size: "large",
    load: () => import("../life/life.js"),
    styles: ["life/life.css"],
  },
  {
    id: "help",
    title: "How to Play",
    address: ["page"],
    load: () => import("./help.js"),
    styles: ["programs/help.css"],
  },
  {
    id: "settings",
    title: "Settings",
    address: ["page"],
    load: () => import("./settings.js"),
    styles: ["programs/settings.css"],
  },
];
