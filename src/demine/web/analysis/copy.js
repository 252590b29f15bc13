// Copies the position, as text or as a link.

import catalog from "../catalog.js";
import { button, el } from "../lib/dom.js";
import { showDialog } from "../windows/dialog.js";

/** @import { Item } from "../windows/menu.js" */

/** @param {string} text */
export function linkTo(text) {
  // Chat programs leave a last full stop out of a link.
  const position = text.replaceAll("\n", ",").replace(/\.$/, "%2E");
  return `${location.origin}${location.pathname}#position=${position}`;
}

/**
 * @param {string} text @param {boolean} isDisabled A doubtful reading would lose its doubts on the way.
 * @param {(words: string) => void} tell @returns {Item[]}
 */
export function copyItems(text, isDisabled, tell) {
  const linkCopied =
    catalog.host === "server"
      ? "The link is copied. On another computer, paste it into Demine."
      : "The link is copied. It opens this position for anyone.";
  /** @param {string} copied @param {string} words */
  async function copy(copied, words) {
    try {
      await navigator.clipboard.writeText(copied);
      tell(words);
    } catch {
      // There is no clipboard over plain HTTP, which is how a phone on the LAN connects.
      const box = el("textarea", { rows: 6, readonly: true, autofocus: true }, copied);
      const close = button("Close", () => dialog.close());
      const dialog = showDialog(
        "Copy",
        el("label", { class: "stack copied" }, "Copy this by hand:", box),
        el("div", { class: "buttons" }, close),
      );
      box.select();
    }
  }
  return [
    { label: "Copy as Text", isDisabled, action: () => copy(text, "The position is copied as text.") },
    { label: "Copy as Link", isDisabled, action: () => copy(linkTo(text), linkCopied) },
  ];
}
