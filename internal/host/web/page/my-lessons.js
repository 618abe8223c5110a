// The list of lessons, and one lesson.

/** @import { Bar, Message } from "./types.js" */
import { element, make, meter, show, write } from "./dom.js";
import { askAboutMe } from "./own.js";
import { face } from "./seats.js";
import { say, sayMessage, textOf } from "./words.js";

/** @typedef {{id: string, title: Message, summary: Message, story: Message, rule: Message, picture: Bar[], done: boolean}} Lesson */

/** @returns {Promise<Lesson[]>} */
export const loadLessons = () => askAboutMe("lessons").then(({ lessons }) => lessons);

/** @type {(lesson: Lesson, index: number) => string} */
const titleOf = ({ title }, index) => say("lesson.numbered", { number: index + 1, title });

/** @param {Bar} bar */
export function barOf({ label, figure, share, race_from: raceFrom, colour = "" }) {
  const length = meter(share);
  length.classList.toggle("race", raceFrom !== undefined);
  length.style.setProperty("--race", String(raceFrom ?? 1));
  return make("li", colour, make("span", "", `${sayMessage(label)} `), make("b", "", figure === undefined ? "" : textOf(figure)), length);
}

/** @type {(lesson: Lesson, index: number) => HTMLElement} */
function rowOf(lesson, index) {
  const done = make("span", "unseen", lesson.done ? ` ${say("lesson.done")}` : "");
  const link = make("a", "", face(lesson.done ? "medal" : "medal lacking"), make("p", "", make("b", "", titleOf(lesson, index)), sayMessage(lesson.summary), done));
  link.setAttribute("href", `/my/lessons/${lesson.id}`);
  return make("li", "", link);
}

export async function drawLessons() {
  const lessons = await loadLessons();
  const index = lessons.findIndex(({ id }) => id === location.pathname.split("/")[3]);
  show(index < 0 ? "lessons" : "lesson", true);
  write("lessons-done", say("lesson.done_count", { done: lessons.filter(({ done }) => done).length, lessons: lessons.length }));
  element("lesson-list").replaceChildren(...lessons.map(rowOf));
  if (index < 0) return;
  const { id, story, rule, picture } = lessons[index];
  write("lesson-title", titleOf(lessons[index], index));
  write("story", sayMessage(story));
  element("picture").replaceChildren(...picture.map(barOf));
  write("rule", sayMessage(rule));
  element("try").setAttribute("href", `/my/practice?lesson=${id}`);
}
