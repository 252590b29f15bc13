// What belongs to this device. Rule options are not here: they live in the store, beside the games.

import catalog from "../catalog.js";
import { Signal } from "./signal.js";
import { readObject, writeObject } from "./storage.js";

const KEY = "demine.prefs";
export const LONGEST_NAME = 30;

const DEFAULTS = {
  look: "classic",
  theme: "system",
  pack: "mines",
  hover: true,
  dimFinished: false,
  outlineNeighbours: false,
  effects: true,
  sound: false,
  leftChord: true,
  /** Tap flags and hold digs, rather than the other way round. */
  tapFlags: false,
  holdMs: 250,
  helpOffered: false,
  showsCounters: false,
  /** The rows of the counters, by their keys in review/figures.js. */
  counters: ["time", "bbbv", "speed", "ioe", "estimate", "left", "right", "chord", "click_rate"],
  /** The player's, for challenges and saved replays. */
  name: "",
  /** The published address that a local server's links lead to, as it was typed. */
  site: "",
  level: catalog.levels[0],
  /** @type {Record<string, number>} Cell sizes that the player chose, by look and board size. */
  zoom: {},
  /** @type {Record<string, string[]>} Keys that differ from the defaults, by command. */
  keys: {},
};

/** @typedef {typeof DEFAULTS} Prefs */

/** @param {unknown} value @param {number} lowest @param {number} highest */
const isBetween = (value, lowest, highest) =>
  Number.isInteger(value) && Number(value) >= lowest && Number(value) <= highest;

/** @type {Record<string, (value: any) => boolean>} */
const CHECKS = {
  look: (look) => look === "classic" || look === "modern",
  theme: (theme) => theme === "system" || catalog.themes.includes(theme),
  pack: (pack) => catalog.packs.includes(pack),
  name: (name) => name.length <= LONGEST_NAME,
  counters: (rows) => Array.isArray(rows) && rows.every((row) => `${row}` === row),
  holdMs: (ms) => isBetween(ms, 100, 600),
  level: ({ name, width, height, mines }) =>
    [width, height].every((side) => isBetween(side, 1, catalog.max_side)) &&
    isBetween(mines, 0, width * height - 1) &&
    (name === `${width}x${height}/${mines}` || catalog.levels.some((level) => level.name === name)),
  zoom: (zoom) => Object.values(zoom).every((size) => size > 0 && size < 1000),
  keys: (keys) =>
    Object.values(keys).every((list) => Array.isArray(list) && list.every((key) => `${key}` === key)),
};

/** The valid entries of what was stored or imported. @param {Record<string, any>} stored @returns {Partial<Prefs>} */
export function validPrefs(stored) {
  const valid = Object.entries(DEFAULTS).filter(([name, usual]) => {
    const value = stored[name];
    return value != null && typeof value === typeof usual && (CHECKS[name]?.(value) ?? true);
  });
  return Object.fromEntries(valid.map(([name]) => [name, stored[name]]));
}

/** @type {Readonly<Prefs>} */
export const prefs = { ...DEFAULTS, ...validPrefs(readObject("localStorage", KEY)) };

/** @type {Signal<Partial<Prefs>>} */
export const prefsChanged = new Signal();

/** @param {Partial<Prefs>} changes */
export function setPrefs(changes) {
  writeObject("localStorage", KEY, { ...readObject("localStorage", KEY), ...changes });
  take(changes);
}

/** @param {Partial<Prefs>} wanted */
function take(wanted) {
  const current = /** @type {Record<string, unknown>} */ (prefs);
  const changed = Object.entries(wanted).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(current[name]),
  );
  if (changed.length === 0) return;
  const changes = Object.fromEntries(changed);
  Object.assign(prefs, changes);
  prefsChanged.emit(changes);
}

addEventListener("storage", (event) => {
  if (event.key === KEY) take(validPrefs(readObject("localStorage", KEY)));
});
