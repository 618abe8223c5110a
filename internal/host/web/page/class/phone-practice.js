// Practice on a phone: the class's questions, one after another.

/** @import { PupilPage } from "./pupil.js" */
/** @import { ClassView, Own, Practice } from "./types.js" */
import { show, write } from "../dom.js";
import { drawMarks, makeQuestion } from "../question.js";
import { paragraph, say } from "../words.js";
import { loadWork, saveWork } from "./tokens.js";

/**
 * Returns the function that draws the round.
 * @param {() => PupilPage} pageOf
 */
export function makePractice(pageOf) {
  const answered = () => pageOf().view?.you?.marks?.length ?? 0;
  /** Names the latest answer. Once the pupil has read its mark, this is stored, so that a reload does not show it again. */
  const latest = () => `${pageOf().view?.activity_number} ${answered()}`;
  const drawQuestion = makeQuestion(async (answer) => {
    const question = answered() + 1;
    await pageOf().link.post("practice/answer", { question, ...answer }).catch((error) => {
      if (answered() < question) throw error; // or else only the reply was lost
    });
  }, () => {
    const page = pageOf();
    saveWork("pupil", page.link.id, { ...page.draft, read: latest() });
    page.redraw();
  });

  return (/** @type {ClassView} */ view, /** @type {Practice} */ { questions, over }, /** @type {Own} */ { marks = [], mark = null, summary }) => {
    const unread = loadWork("pupil", view.id)?.read === latest() ? null : mark;
    const done = over || (!unread && marks.length === questions.length);
    show("asked", !done);
    show("practice-done", done);
    if (!done) drawQuestion({ questions, marks, mark: unread, inClass: true, paused: view.paused });
    write("practice-score", paragraph([summary ?? undefined]) || say("class.activity_over"));
    drawMarks("final-marks", marks, questions.length);
    show("practice-wait", !view.ended);
  };
}
