// Says when a mistake comes back.

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;
const relativeTime = new Intl.RelativeTimeFormat("en-GB", { numeric: "auto" });

/** @param {number} ms From now. @param {string} sentence Its `{when}` becomes "in 10 minutes" or "tomorrow". */
export function whenBack(ms, sentence = "{when}") {
  /** @type {[number, Intl.RelativeTimeFormatUnit]} */
  const [size, unit] =
    ms < HOUR_MS ? [MINUTE_MS, "minute"] : ms < DAY_MS / 2 ? [HOUR_MS, "hour"] : [DAY_MS, "day"];
  return sentence.replace("{when}", relativeTime.format(Math.max(1, Math.round(ms / size)), unit));
}
