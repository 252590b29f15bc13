// The Lessons page of the Learn window: the list of lessons, or the one that is open.

import { el } from "../lib/dom.js";
import { courseList } from "./course.js";
import { LessonView } from "./lesson.js";

/** @import { Context } from "../programs/programs.js" */
/** @import { Page } from "./pages.js" */

/** @param {Context} context @returns {Page} */
export function create(context) {
  const list = courseList(context, open);
  const lesson = new LessonView(context.link, { leave: showList, after: list.after, open });
  const element = el("div", { class: "lessons" }, list.element, lesson.element);
  lesson.element.hidden = true;

  /** @param {string} id */
  async function open(id, isDrill = false) {
    show(true);
    const refusal = await lesson.start(id, isDrill);
    if (refusal) await showList(null, refusal);
  }

  /** @param {string | null} id The lesson to put the focus on. */
  async function showList(id, refusal = "") {
    show(false);
    await list.refresh(refusal);
    list.focus(id);
  }

  /** @param {boolean} isInLesson */
  function show(isInLesson) {
    list.element.hidden = isInLesson;
    lesson.element.hidden = !isInLesson;
    context.window.element.toggleAttribute("data-in-lesson", isInLesson);
  }

  context.link.received.listen((message) => {
    if (message.type === "progress_changed" && message.kind === "stars") list.refresh();
  });
  return {
    element,
    shown({ lesson: id, drill }) {
      list.refresh();
      if (id === undefined) show(!lesson.element.hidden);
      else open(id.trim().toLowerCase(), Boolean(drill));
    },
    hidden: () => context.window.element.removeAttribute("data-in-lesson"),
  };
}
