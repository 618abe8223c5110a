// Practice on the wall: how far everyone has come, and then the question that the class found hardest.

/** @import { Practice, Slide } from "./types.js" */
import { Chart, legend, ticks } from "../chart.js";
import { fill, make } from "../dom.js";
import { askingOf, positionOf } from "../question.js";
import { reasonOf } from "../reasons.js";
import { nameLine } from "../shorten.js";
import { listOf, paragraph, say } from "../words.js";
import { drawWhole, pauseStep } from "./parts.js";
import { byName, tables } from "./tables.js";
import { drawChart } from "./wall-charts.js";

/**
 * Lists the pupils by name, each with a count. Nobody's wrong answers go on the wall.
 * @param {Practice} practice
 * @returns {Slide}
 */
function progressSlide({ questions, pupils = [], over }) {
  const finished = pupils.filter(({ answered }) => answered === questions.length).length;
  const rows = [...pupils].sort(byName).map(({ name, answered }) => ({ name, answered }));
  const count = say("wall.finished", { count: finished, pupils: pupils.length });
  /** @type {[string, string][]} */
  const heads = [["pupil", say("wall.name")], ["figure", say("wall.answered")]];
  return {
    id: "progress",
    label: say("wall.show_progress"),
    title: say("practice.title"),
    note: over ? count : `${say("wall.answer_on_phone", { count: questions.length })} ${count}`,
    ...(over ? {} : { back: pauseStep(), next: { label: say("wall.close_practice"), post: ["stop"], question: finished < pupils.length ? say("wall.really_close_practice") : undefined } }),
    draw: () => fill("board", ["progress", rows], () => tables(heads, rows, ({ name, answered }) => [nameLine(name), answered === questions.length ? `★ ${answered}` : String(answered)])),
  };
}

/**
 * The numbers of the hardest question and of those that tie with it.
 * @param {Practice} practice
 */
function topOf({ tallies = [], hardest = [] }) {
  const shares = hardest.map((number) => tallies[number - 1].wrong / tallies[number - 1].answered);
  return hardest.filter((_, i) => shares[i] === shares[0]);
}

/**
 * The question first, for the class to talk over, and then its answer.
 * @param {Practice} practice
 * @returns {Slide[]}
 */
function hardestSlides(practice) {
  const { questions, tallies = [] } = practice;
  const [number, ...tied] = topOf(practice);
  if (!number) return [];
  const [question, { answered, wrong, best, reason }] = [questions[number - 1], tallies[number - 1]];
  /** @type {(id: string, label: string, beside: () => HTMLElement[]) => Slide} */
  const slide = (id, label, beside) => ({
    id,
    label: say(label),
    title: say(tied.length > 0 ? "wall.one_of_hardest" : "wall.hardest", { number }),
    note: say("wall.got_it_wrong", { count: wrong, answered }),
    draw: () => drawWhole([id, question], () => [make("div", "hardest", make("div", "card position", ...positionOf(question)), make("div", "column", ...beside()))]),
  });
  return [
    slide("hardest", "wall.show_hardest", () => [make("p", "asking", askingOf(question))]),
    slide("solution", "wall.show_solution", () => [make("p", "strong", paragraph([best])), ...reasonOf(reason ?? { sentences: [] }, false)]),
  ];
}

/**
 * @param {Practice} practice
 * @returns {Slide}
 */
function talliesSlide(practice) {
  const { tallies = [] } = practice;
  const hardest = topOf(practice);
  const wrong = tallies.map((tally) => tally.wrong);
  const note = say(tallies[0].answered > 0 ? "wall.nobody_wrong" : "wall.no_answers");
  return {
    id: "tallies",
    label: say("wall.show_tallies"),
    title: say("wall.tallies"),
    note: hardest.length > 0 ? "" : note,
    draw: () => drawChart(["tallies", tallies], (size) => {
      const across = { title: say("chart.question"), ticks: tallies.map((_, i) => i + 1), from: 0.4, to: tallies.length + 0.6 };
      const chart = new Chart(size, across, { title: say("chart.wrong_answers"), ticks: ticks(0, Math.max(...wrong) * 1.1 + 1, 6) });
      tallies.forEach(({ answered }, i) => {
        chart.bar(hardest.includes(i + 1) ? "top" : "plain", i + 1, wrong[i]);
        chart.add("text", { class: "middle", x: chart.x(i + 1), y: chart.y(wrong[i]) - 10 }, `${wrong[i]}/${answered}`);
      });
      return [chart.described(say("chart.wrong_counts", { counts: listOf(wrong.map(String)) })), legend([["plain", say("chart.wrong_of_answered")]])];
    }),
  };
}

/** @param {Practice} practice */
export function practiceSlides(practice) {
  if (!practice.over) return [progressSlide(practice)];
  return [...hardestSlides(practice), talliesSlide(practice), progressSlide(practice)];
}
