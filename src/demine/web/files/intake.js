// Opens whatever is dropped or pasted on the page.

/** @import { Context } from "../programs/programs.js" */

const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=range]), [contenteditable]";

/** @param {Context} context */
export function watchDropAndPaste(context) {
  /** @param {Event} event */
  const isOurs = ({ defaultPrevented, target }) =>
    !(defaultPrevented || (target instanceof Element && target.closest(TEXT_FIELDS)));
  /** @param {Event} event @param {DataTransfer | null} data */
  async function take(event, data) {
    const text = data?.getData("text/plain") ?? "";
    // A spreadsheet copies its cells as lines of text, and as a picture too.
    const files = data?.files.length === 1 && text.trim().includes("\n") ? [] : [...(data?.files ?? [])];
    // A text field has no use for a file.
    if (files.length ? event.defaultPrevented : !(text.trim() && isOurs(event))) return;
    event.preventDefault();
    (await import("./open.js")).openFiles(context, files.length ? files : [new File([text], "")]);
  }
  addEventListener("dragover", (event) => {
    if (isOurs(event) || event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
  ignoreMiddleButtonPaste();
}

/** On Linux that button pastes whatever was last selected, anywhere. Here it chords, or pans. */
function ignoreMiddleButtonPaste() {
  let releasedAt = Number.NEGATIVE_INFINITY;
  const noteRelease = (/** @type {MouseEvent} */ { button }) => {
    if (button === 1) releasedAt = performance.now();
  };
  addEventListener("mouseup", noteRelease, true);
  addEventListener("paste", (event) => event.timeStamp - releasedAt < 200 && event.stopPropagation(), true);
}
