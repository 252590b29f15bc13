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

/** One pixel of the classic windows: larger on a large screen, and always whole device pixels. */
function windowUnit() {
  const wanted = Math.min(2, innerWidth / 800, innerHeight / 450);
  const smallest = Math.max(
    1,
    Math.round(devicePixelRatio * (display.isCompact || touchFirst.matches ? 1.3 : 1)),
  );
  return Math.max(smallest, Math.floor(wanted * devicePixelRatio)) / devicePixelRatio;
}

function describe() {
  const root = document.documentElement;
  setAttribute(root, "data-compact", display.isCompact);
  setAttribute(root, "data-touch", display.hasTouch);
  root.style.setProperty("--u", `${windowUnit()}px`);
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
