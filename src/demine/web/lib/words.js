/**
 * The sentence that suits a count, with its placeholders filled. `values` may give `{count}` another form.
 * @param {string} singular @param {string} plural @param {number} count @param {Record<string, unknown>} [values]
 */
export function ngettext(singular, plural, count, values = {}) {
  return say(count === 1 ? singular : plural, { count, ...values });
}

/** Fills a sentence's placeholders. @param {string} sentence @param {object} values */
export function say(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => `${Reflect.get(values, name)}`);
}

/** "high-contrast" becomes "High contrast". @param {string} name */
export function titled(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/** @param {number} milliseconds */
export function seconds(milliseconds) {
  return `${(milliseconds / 1000).toFixed(3)}\u00a0s`;
}

/** @param {{width: number, height: number, mines: number}} level */
export function sizeLabel({ width, height, mines }) {
  return ngettext("{size}, {count} mine", "{size}, {count} mines", mines, { size: `${width}×${height}` });
}

/** @type {Record<string, string>} Their family's name keeps them apart from Beginner, Intermediate and Expert. */
const CASUAL_LEVELS = { easy: "Easy (casual)", medium: "Medium (casual)", hard: "Hard (casual)" };

/** @param {string} name A level's name or size. */
export function levelLabel(name) {
  return /^\d/.test(name) ? name.replace("x", "×") : (CASUAL_LEVELS[name] ?? titled(name));
}

/** @param {number} unixMs */
export function dateLabel(unixMs) {
  return new Date(unixMs).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric" });
}

/** A calendar date, which is the same in every time zone. @param {string} day As YYYY-MM-DD. @param {Intl.DateTimeFormatOptions} form */
export function dayLabel(day, form) {
  return new Date(day).toLocaleDateString("en-GB", { ...form, timeZone: "UTC" });
}
