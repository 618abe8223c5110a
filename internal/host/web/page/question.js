// One question, and what its answer is told: for Practice, the lessons and a class alike. The server does the marking.

/** @import { Answer, Mark, Message, Question } from "./types.js" */
import { drawFaces, winOf, withRules } from "./dice.js";
import { button, element, enable, fill, input, make, meter, onPress, setClasses, show, write } from "./dom.js";
import { focusOn } from "./focus.js";
import { wireKeys } from "./keys.js";
import { attempt, clearProblem } from "./problems.js";
import { reasonOf } from "./reasons.js";
import { say, sayMessage } from "./words.js";

/**
 * @typedef {object} Asked
 * @property {Question[]} questions
 * @property {boolean[]} marks for the answers so far
 * @property {Mark | null} mark of the latest answer, until the reader goes on
 * @property {Message} [note] on where the question came from
 * @property {boolean} [inClass]
 * @property {boolean} [paused]
 */

/** @param {Question} question */
export const askingOf = (question) => say(question.asks_where ? "practice.where" : "practice.roll_or_hold");

/**
 * Both scores, and what is at stake.
 * @param {Question} question
 */
export function positionOf(question) {
  const { me, opp, turn, goal, need, faces, asks_where: asksWhere } = question;
  /** @type {(seat: number, name: string, score: number) => HTMLElement} */
  const side = (seat, name, score) => make("p", `side seat${seat}`, `${say(name)} `, make("b", "", String(score)), meter(score / goal));
  const thrown = make("p", "faces", ...drawFaces(question, faces));
  thrown.setAttribute("aria-hidden", "true");
  const stake = asksWhere ? [make("p", "strong", say("practice.turn_begins", { count: need }))] : [make("p", "stake", say("window.how.at_stake", { points: turn })), thrown];
  return [side(0, "common.you", me), side(1, "practice.opponent", opp), ...stake, make("p", "muted", withRules(question, winOf(question, goal)))];
}

/**
 * A disc for each right answer, a cross for each wrong one, and a ring for each that is to come.
 * @param {string} id
 * @param {boolean[]} marks
 * @param {number} count of questions
 */
export function drawMarks(id, marks, count) {
  const kindOf = (/** @type {number} */ i) => (marks[i] ? "right" : "wrong");
  fill(id, [marks, count], () => Array.from({ length: count }, (_, i) => make("i", i < marks.length ? kindOf(i) : "")));
  element(id).setAttribute("aria-label", say("practice.score", { right: marks.filter(Boolean).length, total: marks.length }));
}

/**
 * Returns the function that draws a question.
 * @param {(answer: Answer) => Promise<unknown>} answer
 * @param {() => void} goOn
 */
export function makeQuestion(answer, goOn) {
  const total = input("total-typed");
  /** @type {Asked | undefined} */
  let latest;
  let drawn = "";

  function drawHold() {
    const question = latest?.questions[latest.marks.length];
    if (!question) return;
    const typed = question.asks_where && total.validity.valid && total.value !== "";
    if (question.asks_where) write("answer-hold", typed ? say("practice.hold_at", { total: total.valueAsNumber }) : say("practice.type_total", { most: question.need }));
    else write("answer-hold", say("play.hold_bank", { points: question.turn }));
    enable("answer-hold", !latest?.paused && (typed || !question.asks_where));
  }

  /** @type {(move: Answer["move"]) => void} */
  const wireAnswer = (move) => onPress(`answer-${move}`, () => {
    if (element("asked").querySelector('[aria-busy="true"]')) return;
    attempt(button(`answer-${move}`), "answer-problem", () => answer({ move, total: move === "hold" && !element("where").hidden ? total.valueAsNumber : undefined }));
  });
  wireAnswer("roll");
  wireAnswer("hold");
  for (const [id, by] of Object.entries({ less: -1, more: 1 })) {
    button(id).dataset.repeats = "true";
    onPress(id, () => {
      total.stepUp(by);
      drawHold();
    });
  }
  total.addEventListener("input", drawHold);
  onPress("next-question", goOn);
  wireKeys(["answer-roll", "answer-hold"]);
  element("asked").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.repeat) return;
    if (event.target === total) button("answer-hold").click();
    else if (event.target === element("asking") && latest?.mark) goOn();
  });

  return (/** @type {Asked} */ asked) => {
    latest = asked;
    const { questions, marks, mark, note, inClass, paused } = asked;
    const number = marks.length + (mark ? 0 : 1);
    const question = questions[number - 1];
    const step = JSON.stringify([question, number, mark !== null]);
    write("question-title", say("practice.question", { number, questions: questions.length }));
    drawMarks("marks", marks, questions.length);
    fill("position", question, () => positionOf(question));
    if (mark) write("asking", say(mark.right ? "practice.right" : "practice.wrong"));
    else write("asking", paused ? say("class.paused") : askingOf(question));
    setClasses(element("asking"), "asking", { right: mark?.right === true, wrong: mark?.right === false });
    fill("marked", mark, () => (mark ? [make("p", "strong", sayMessage(mark.best)), ...reasonOf(mark.reason, !inClass), make("p", "muted small", note ? sayMessage(note) : "")] : []));
    for (const id of ["marked", "next-question"]) show(id, mark !== null);
    for (const id of ["answer-roll", "answer-hold"]) show(id, !mark);
    show("where", !mark && question.asks_where);
    write("answer-roll", say(question.asks_where ? "practice.roll_for_goal" : "common.roll"));
    enable("answer-roll", !paused);
    if (step !== drawn) {
      drawn = step;
      Object.assign(total, { max: question.need, value: question.usual });
      clearProblem("answer-problem");
      focusOn(element(mark ? "asking" : "question-title"));
      if (!mark) scrollTo(0, 0);
    }
    drawHold();
  };
}
