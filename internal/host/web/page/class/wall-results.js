// The charts after one die for everyone: the best total to hold at on average, the best with today's dice, and how often each face came.

/** @import { Size } from "../chart.js" */
/** @import { Results, Shared, Slide } from "./types.js" */
import { Chart, legend, ticks } from "../chart.js";
import { say } from "../words.js";
import { figure } from "./parts.js";
import { curvePlot } from "./plots.js";
import { dotSlides, drawChart } from "./wall-charts.js";
import { facesSlide } from "./wall-faces.js";

/** @param {Results} results */
function holdAxis({ curve }) {
  const last = curve[curve.length - 1].hold_at;
  return { title: say("chart.hold_at"), ticks: ticks(0, last, 12).filter((tick) => tick > 0 && tick <= last), from: 0, to: last + 1 };
}

/**
 * @param {Results} results
 * @param {number} holdAt
 */
const pointAt = ({ curve }, holdAt) => curve.find((point) => point.hold_at === holdAt) ?? curve[0];

/** @param {Results} results */
function curveSlides(results) {
  const best = pointAt(results, results.best_for_rounds[0]);
  const pupils = results.pupils.filter(({ habit }) => habit !== null).sort((a, b) => a.place - b.place);
  const note = say("chart.curve_note", { count: Math.max(1, results.rounds), best: best.hold_at, points: figure(best.expected_per_round, 1) });
  return dotSlides({ id: "curve", label: say("chart.show_curve"), title: say("chart.curve"), note }, pupils, {
    facts: results,
    plot: (size) => curvePlot(size, results.curve.slice(0, results.drawn).map((point) => point.expected_per_round), pupils),
    label: ({ score }, name) => say("chart.name_score", { name, score }),
    spoken: ({ name, habit, score }) => say("chart.habit_of", { name, habit: habit ?? 0, score }),
  });
}

/**
 * @param {Results["curve"][number]} today the best of the numbers whose score is known
 * @param {Results["curve"][number]} best on average
 * @param {number | null} limit the highest of those numbers, if in some round everyone sat down there
 */
function todayNote(today, best, limit) {
  const values = { today: today.hold_at, most: today.today, best: best.hold_at, points: best.today };
  if (limit !== null) return say("chart.today_up_to", { ...values, limit });
  if (today.today === 0) return say("chart.today_nothing");
  return say(today.today === best.today ? "chart.today_same" : "chart.today_note", values);
}

/**
 * @param {Results} results
 * @returns {Slide}
 */
function todaySlide(results) {
  const today = pointAt(results, results.best_today[0]);
  const known = results.curve.filter((point) => point.cut_short === 0);
  const shown = known.slice(0, Math.max(results.drawn, ...results.best_today));
  const note = todayNote(today, pointAt(results, results.best_for_rounds[0]), known.length < results.curve.length ? known.length : null);
  const build = (/** @type {Size} */ size) => {
    const chart = new Chart(size, holdAxis({ ...results, curve: shown }), { title: say("chart.score_today"), ticks: ticks(0, Math.max(5, today.today), 6) });
    for (const point of shown) chart.bar(point.today === today.today ? "top" : "plain", point.hold_at, point.today);
    return [chart.described(note), legend([["top", say(known.length < results.curve.length ? "chart.best_known" : "chart.best_today")]])];
  };
  return { id: "today", label: say("chart.show_today"), title: say("chart.today"), note, draw: () => drawChart(["today", results], build) };
}

/** @type {(shared: Shared, results: Results) => Slide[]} */
export const resultSlides = (shared, results) => [...curveSlides(results), todaySlide(results), facesSlide(shared, results.faces)];
