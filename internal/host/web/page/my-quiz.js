// Practice, a lesson's questions, or those on one game's errors. The page only keeps the quiz between answers.

/** @import { Bar, Mark, Message, Question } from "./types.js" */
import { button, element, show, write } from "./dom.js";
import { focusOn } from "./focus.js";
import { barOf, loadLessons } from "./my-lessons.js";
import { askAboutMe, saveNotebook } from "./own.js";
import { attempt } from "./problems.js";
import { drawMarks, makeQuestion } from "./question.js";
import { paragraph, say } from "./words.js";

/** @typedef {{lesson?: string, game?: string, questions: Question[], marks: boolean[], rating: number}} Quiz */

/**
 * A quiz with what its latest answer was told. It is kept in the browser's history, for a reload or the way back from a lesson.
 * @typedef {{quiz: Quiz, mark: Mark | null, note?: Message, score?: Message, outcome?: Message[], ladder?: Bar[]}} Sitting
 */

/**
 * Where a finished quiz leads: a label and an address. Practice leads only to more.
 * @param {Quiz} quiz
 */
async function onwardOf({ lesson, game }) {
  if (game) return { label: "practice.back_to_review", path: `/g/${game}` };
  if (!lesson) return null;
  const lessons = await loadLessons();
  const next = lessons[lessons.findIndex(({ id }) => id === lesson) + 1];
  return next ? { label: "lesson.next", path: `/my/lessons/${next.id}` } : { label: "practice.title", path: "/my/practice" };
}

/** @param {Sitting} sitting */
function drawScore({ quiz, score, outcome = [], ladder = [] }) {
  write("score-title", paragraph([score]) || say("mine.no_questions"));
  drawMarks("final-marks", quiz.marks, quiz.questions.length);
  write("outcome", paragraph(outcome));
  write("again", say(quiz.lesson ? "lesson.again" : "practice.more"));
  show("again", !quiz.game && (!quiz.lesson || quiz.marks.includes(false)));
  show("worth", ladder.length > 0);
  element("ladder").replaceChildren(...ladder.map(barOf));
  focusOn(element("score-title"));
}

export async function runQuiz() {
  const topic = Object.fromEntries(new URLSearchParams(location.search));
  const deal = async () => ({ quiz: /** @type {Quiz} */ (await askAboutMe("quiz", topic)), mark: null });
  /** @type {Sitting} */
  let sitting = history.state ?? (await deal());
  const onward = await onwardOf(sitting.quiz);
  show("onward", onward !== null);
  write("onward", onward ? say(onward.label) : "");
  element("onward").setAttribute("href", onward?.path ?? "");

  const drawQuestion = makeQuestion(async (answer) => {
    /** @type {Sitting & {notebook: object}} */
    const { notebook, ...marked } = await askAboutMe("answer", { quiz: sitting.quiz, ...answer });
    saveNotebook(notebook);
    goTo(marked);
  }, () => goTo({ ...sitting, mark: null }));

  /** @param {Sitting} next */
  function goTo(next) {
    sitting = next;
    history.replaceState(sitting, "");
    const { quiz, mark, note } = sitting;
    const over = !mark && quiz.marks.length === quiz.questions.length;
    show("quiz", !over);
    show("score", over);
    write("rating", quiz.rating > 0 ? say("practice.rating", { rating: quiz.rating }) : "");
    if (over) drawScore(sitting);
    else drawQuestion({ ...quiz, mark, note });
  }

  button("again").addEventListener("click", () => attempt(button("again"), "problem", () => deal().then(goTo)));
  goTo(sitting);
}
