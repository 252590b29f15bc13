// What kind of screen this is. Style sheets read the same facts from attributes of <html>.

import { setAttribute } from "./dom.js";
import { Signal } from "./signal.js";

const compact = matchMedia("(max-width: 600px), (max-height: 480px)");
const coarse = matchMedia("(any-pointer: coarse)");
const touchFirst = matchMedia("(pointer: coarse)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const display = {
  /** A phone, either way up: windows fill the screen. */
  get isCompact() {
    return compact.matches;
  },
  get hasTouch() {
    return coarse.matches;
  },
  get isUpright() {
    return innerHeight > innerWidth;
  },
  get wantsNoMotion() {
    return reducedMotion.matches;
  },
  /** The size, the pixel ratio or the look has changed, so everything must be measured again. */
  changed: new Signal(),
};

/** The range of a classic pixel, in CSS pixels, in which the usual font reads well on a phone. */
const HANDHELD_UNIT = { least: 1.25, most: 1.75 };
/** A phone's layout needs so many classic pixels across. */
const FEWEST_ACROSS = 210;

/** One pixel of the classic windows: larger on a large screen, and always whole device pixels. */
function windowUnit() {
  const wanted = Math.min(2, innerWidth / 800, innerHeight / 450);
  const readable = Math.ceil(devicePixelRatio * HANDHELD_UNIT.least);
  const most = Math.min(HANDHELD_UNIT.most, innerWidth / FEWEST_ACROSS);
  const isHandheld = display.isCompact || touchFirst.matches;
  const smallest =
    isHandheld && readable <= most * devicePixelRatio ? readable : Math.max(1, Math.round(devicePixelRatio));
  return Math.max(smallest, Math.floor(wanted * devicePixelRatio)) / devicePixelRatio;
}

function describe() {
  const root = document.documentElement;
  setAttribute(root, "data-compact", display.isCompact);
  setAttribute(root, "data-touch", display.hasTouch);
  const unit = windowUnit();
  setAttribute(root, "data-large-font", display.isCompact && unit < HANDHELD_UNIT.least);
  root.style.setProperty("--u", `${unit}px`);
  display.changed.emit();
}

/** Moving to another monitor changes the ratio without a resize. */
function watchPixelRatio() {
  const onChange = () => {
    describe();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
}

addEventListener("resize", describe);
coarse.addEventListener("change", describe);
watchPixelRatio();
describe();
