// What if?, on the wall: the class guesses the best total to hold at, sees how near it came, and then changes the rules as it likes.

/** @import { ChosenRules } from "../rules-form.js" */
/** @import { TeacherPage } from "./teacher.js" */
/** @import { Answers, ClassView, Slide, WhatIf } from "./types.js" */
import { send } from "../api.js";
import { Chart, legend, ticks } from "../chart.js";
import { howToPlay, specOf, withRules } from "../dice.js";
import { element, fill, make, write } from "../dom.js";
import { explain } from "../problems.js";
import { rulesChoice } from "../rules-form.js";
import { listOf, say, sayMessage } from "../words.js";
import { bestOf, drawWhole, pauseStep } from "./parts.js";
import { drawChart } from "./wall-charts.js";

/** When no more than this many pupils were nearest, they are named. */
const fewNearest = 4;

/**
 * The rules that the class is looking at, and the latest answers that have come.
 * @typedef {{activity: number, rules: ChosenRules, goal: number, asked?: string, answers?: Answers, problem?: string}} Explored
 */

/**
 * @param {WhatIf} whatIf
 * @returns {Slide}
 */
function guessingSlide(whatIf) {
  const { pupils = [], goal } = whatIf;
  const count = pupils.filter(({ guessed }) => guessed).length;
  return {
    id: "guessing",
    label: say("what_if.title"),
    title: say("what_if.question"),
    note: say("what_if.guessed", { count, pupils: pupils.length }),
    back: pauseStep(),
    next: { label: say("wall.show_solution"), post: ["stop"], question: count < pupils.length ? say("what_if.really_show") : undefined },
    draw: () => drawWhole(["guessing", specOf(whatIf), goal], () => [make("ul", "how large", ...howToPlay(whatIf, goal))]),
  };
}

/** @param {WhatIf} whatIf */
function nearestOf({ pupils = [] }) {
  const least = Math.min(...pupils.map(({ off }) => off ?? Infinity));
  const names = pupils.filter(({ off }) => off === least).map(({ name }) => name);
  if (names.length === 0) return say("what_if.no_guesses");
  if (names.length > fewNearest) return say(least === 0 ? "what_if.many_right" : "what_if.many_near", { count: names.length, off: least });
  return say(least === 0 ? "what_if.right" : "what_if.nearest", { names: listOf(names) });
}

/**
 * @param {WhatIf} whatIf
 * @returns {Slide}
 */
function guessesSlide(whatIf) {
  const { best = [], pupils = [] } = whatIf;
  // A wild guess stands at the end of the axis, so that it does not squeeze the others.
  const edge = 10 * Math.ceil(best[best.length - 1] / 5 + 0.5);
  const guesses = pupils.flatMap(({ guess }) => (guess === null ? [] : Math.min(guess, edge)));
  const last = Math.max(10, best[best.length - 1] + 2, ...guesses);
  const counts = Array.from({ length: last }, (_, i) => guesses.filter((guess) => guess === i + 1).length);
  const note = withRules(whatIf, nearestOf(whatIf));
  return {
    id: "guesses",
    label: say("what_if.show_guesses"),
    title: bestOf(best),
    note,
    draw: () => drawChart(["guesses", best, counts], (size) => {
      const marks = ticks(0, last, 12).filter((tick) => tick > 0 && tick <= last);
      const across = { title: say("chart.hold_at"), ticks: last === edge ? [...marks.filter((tick) => tick < 0.95 * last), last] : marks, from: 0, to: last + 1 };
      const up = { title: say("what_if.guesses"), ticks: ticks(0, Math.max(...counts) + 1, 6) };
      const chart = new Chart(size, { ...across, text: (tick) => (tick === edge ? `${tick}+` : String(tick)) }, up);
      for (const x of best.map((total) => chart.x(total))) chart.add("line", { class: "level", x1: x, x2: x, y1: chart.area.top, y2: chart.area.bottom });
      counts.forEach((count, i) => count > 0 && chart.bar("plain", i + 1, count));
      return [chart.described(note), legend([["plain", say("what_if.guesses")], ["level", say("what_if.best")]])];
    }),
  };
}

/**
 * Each cell is darker the later it is best to hold.
 * @param {Answers} answers
 */
function mapOf({ scores, map }) {
  const totals = map.flat().filter(Boolean);
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  /** @type {(total: number) => HTMLElement} */
  const cell = (total) => {
    const made = make("td", total ? "" : "to-goal", total ? String(total) : "★");
    if (total) made.style.setProperty("--heat", String((total - least) / Math.max(1, most - least)));
    else made.setAttribute("aria-label", say("map.roll_for_goal"));
    return made;
  };
  /** @type {(scope: string, score: number) => HTMLElement} */
  const head = (scope, score) => Object.assign(make("th", "", String(score)), { scope });
  const rows = scores.map((opp, row) => make("tr", "", head("row", opp), ...map.map((column) => cell(column[row])))).reverse();
  return [
    make("p", "muted", say("map.their_score")),
    make("table", "", make("tbody", "", ...rows, make("tr", "", make("td", "corner"), ...scores.map((me) => head("col", me))))),
    make("p", "muted axis", make("span", "", totals.length < scores.length ** 2 ? `★ ${say("map.roll_for_goal")}` : ""), say("map.your_score")),
  ];
}

/**
 * The earlier answers stay on show until the new ones have come.
 * @param {TeacherPage} page
 * @param {Explored} explored
 */
async function fetchAnswers(page, explored) {
  const body = { ...explored.rules.spec, goal: explored.goal };
  const asked = JSON.stringify(body);
  if (explored.asked === asked) return;
  explored.asked = asked;
  /** @type {Answers | string} */
  const reply = await send("what-if", { body }).catch(explain);
  if (explored.asked !== asked) return;
  Object.assign(explored, typeof reply === "string" ? { problem: reply } : { problem: undefined, answers: reply });
  page.redraw();
}

/**
 * @param {TeacherPage} page
 * @param {ClassView} view
 * @param {WhatIf} whatIf
 * @returns {Slide}
 */
const exploringSlide = (page, view, whatIf) => ({
  id: "exploring",
  section: "exploring",
  label: say("what_if.explore"),
  title: say("what_if.title"),
  note: say("what_if.about"),
  draw() {
    const explored = page.explored?.activity === view.activity_number ? page.explored : { activity: view.activity_number, rules: rulesChoice(page.lobby, specOf(whatIf)), goal: whatIf.goal };
    page.explored = explored;
    if (!element("explored-rules").contains(element("rules-form"))) element("explored-rules").append(element("rules-form"));
    page.rulesForm.draw(explored.rules);
    fetchAnswers(page, explored);
    const answers = explored.problem ? undefined : explored.answers;
    write("map-about", explored.problem ?? say("what_if.map", { goal: explored.goal }));
    fill("figures", answers?.says ?? null, () => (answers?.says ?? []).map(({ value, caption }) => make("p", "card", make("b", "", sayMessage(value)), " ", sayMessage(caption))));
    fill("map", answers?.map ?? null, () => (answers ? mapOf(answers) : []));
  },
});

/** @type {(page: TeacherPage, view: ClassView, whatIf: WhatIf) => Slide[]} */
export const whatIfSlides = (page, view, whatIf) => (whatIf.over ? [guessesSlide(whatIf), exploringSlide(page, view, whatIf)] : [guessingSlide(whatIf)]);
