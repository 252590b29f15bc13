import catalog from "../catalog.js";
import { announce } from "../lib/announce.js";
import { button, el, setText } from "../lib/dom.js";
import { showDialog, showMessage } from "../windows/dialog.js";

/** @import { Context } from "../programs/programs.js" */

/** Offers a finished game's board with its start: as a link on a published site, else as its ID. @param {Context} context */
export async function showShareDialog({ link, session }) {
  const reply = await link.ask("coach.get_board_id", { game: session.id });
  if (reply.type === "failure") return showMessage("Share Board", reply.text);
  const isPublished = catalog.host !== "server";
  const text = isPublished ? `${location.origin}${location.pathname}#board=${reply.id}` : reply.id;
  const advice = isPublished
    ? "Whoever opens this link plays the same board from the same start."
    : "Whoever pastes this ID into Demine, or into Simon Tatham’s Mines, plays the same board from the same start.";
  const field = el("input", {
    type: "text",
    readonly: true,
    value: text,
    "aria-label": isPublished ? "Link" : "Board ID",
  });
  const copy = button("Copy", copyText, { autofocus: true });

  async function copyText() {
    field.select();
    // There is no clipboard object over plain HTTP.
    const isCopied = await (navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    setText(copy.children[0], isCopied ? "Copied" : "Copy by hand");
    announce(copy.textContent);
  }

  const dialog = showDialog(
    "Share Board",
    el("p", {}, advice),
    field,
    el(
      "div",
      { class: "buttons" },
      copy,
      button("Close", () => dialog.close()),
    ),
  );
}
