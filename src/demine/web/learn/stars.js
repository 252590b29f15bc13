import { el, svg } from "../lib/dom.js";

export const MOST_STARS = 3;
const OUTLINE = "M12 2.5l2.9 6.2 6.7.8-5 4.6 1.4 6.7-6-3.4-6 3.4 1.4-6.7-5-4.6 6.7-.8z";

/** @param {number} earned */
export function stars(earned) {
  const each = Array.from({ length: MOST_STARS }, (_, index) =>
    svg("svg", { viewBox: "0 0 24 24", "data-earned": index < earned }, svg("path", { d: OUTLINE })),
  );
  return el(
    "span",
    { class: "stars", role: "img", "aria-label": `${earned} of ${MOST_STARS} stars` },
    ...each,
  );
}
