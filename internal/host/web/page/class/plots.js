// The two charts with a dot for each pupil, as the wall and a phone both draw them.
// A dot that is far from the rest sits on the edge, and the axis says so: otherwise it would squeeze all the others together.

/** @import { Size } from "../chart.js" */
/** @import { Habit, Standing } from "./types.js" */
import { Chart, legend, ticks } from "../chart.js";
import { percent, say } from "../words.js";

const radius = 8;

/** @typedef {{x: number, y: number}} Point in the chart's own units */
/** @typedef {{chart: Chart, key: HTMLElement, dots: Point[], line: Point[]}} Plot with a dot for each pupil given, and the points of any line */

/**
 * The lowest and the highest of the values that are no outliers, by Tukey's fences.
 * @param {number[]} values
 */
function usualRange(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const [low, high] = [0.25, 0.75].map((share) => sorted[Math.round(share * (sorted.length - 1))]);
  const usual = sorted.filter((value) => value >= low - 1.5 * (high - low) && value <= high + 1.5 * (high - low));
  return { low: Math.min(...usual), high: Math.max(...usual) };
}

/** @type {(chart: Chart, kind: string, point: Point) => Point} */
function addDot(chart, kind, point) {
  chart.add("circle", { class: kind, cx: point.x, cy: point.y, r: radius });
  return point;
}

/**
 * @param {Size} size
 * @param {number[]} curve the mean of a round, for holding at 1, 2 and so on
 * @param {Habit[]} pupils who have held
 * @returns {Plot}
 */
export function curvePlot(size, curve, pupils) {
  const [peak, last] = [Math.max(...curve), curve.length];
  const marks = ticks(0, Math.max(peak * 1.2, usualRange(pupils.map((pupil) => pupil.per_round)).high), 6);
  const top = marks[marks.length - 1];
  /** @type {(edge: number, values: number[]) => (tick: number) => string} */
  const textUpTo = (edge, values) => (tick) => (tick === edge && values.some((value) => value > edge) ? `${tick}+` : String(tick));
  const across = { title: say("chart.hold_at"), ticks: ticks(0, last, size.width / 75).slice(1), text: textUpTo(last, pupils.map(({ habit }) => habit ?? 0)), from: 0, to: last + 1 };
  const chart = new Chart(size, across, { title: say("chart.per_round"), ticks: marks, text: textUpTo(top, pupils.map((pupil) => pupil.per_round)) });
  const line = curve.map((mean, i) => ({ x: chart.x(i + 1), y: chart.y(mean) }));
  const best = line[curve.findIndex((mean) => mean > peak - 1e-9)];
  chart.add("line", { class: "level", x1: best.x, x2: best.x, y1: chart.y(0), y2: best.y });
  chart.add("polyline", { class: "curve", points: line.map(({ x, y }) => `${x},${y}`).join(" ") });
  const dots = pupils.map(({ habit, per_round: mean }) => addDot(chart, "dot", { x: chart.x(Math.min(habit ?? 0, last)), y: chart.y(Math.min(mean, top)) }));
  return { chart, key: legend([["curve", say("chart.curve_line")], ["dot", say("chart.curve_dot")]]), dots, line };
}

/** @typedef {Standing & {accuracy: number, luck: number}} Reviewed */

/**
 * @param {Standing} standing
 * @returns {standing is Reviewed}
 */
export const isReviewed = (standing) => standing.accuracy !== null && standing.luck !== null;

/** @param {number} luck */
const luckInWords = (luck) => say(["chart.unlucky", "chart.even", "chart.lucky"][Math.sign(luck) + 1]);

/**
 * @param {Size} size
 * @param {Reviewed[]} pupils
 * @param {string} title of the accuracy's axis
 * @returns {Plot}
 */
export function luckPlot(size, pupils, title) {
  const reach = Math.max(0.2, usualRange(pupils.map(({ luck }) => Math.abs(luck))).high * 1.1);
  const marks = ticks(Math.min(0.9, usualRange(pupils.map(({ accuracy }) => accuracy)).low), 1, Math.min(6, size.width / 130), 0.01);
  const [least, spare] = [marks[0], (1 - marks[0]) / 25];
  const cut = pupils.some(({ accuracy }) => accuracy < least);
  const text = (/** @type {number} */ share) => (cut && share === least ? say("chart.or_less", { accuracy: percent(share, 0) }) : percent(share, 0));
  // Luck is added up over a game's throws and can pass 100%, which no pupil would make sense of. So it has words.
  const up = { title: "", ticks: [-0.8 * reach, 0, 0.8 * reach], text: luckInWords, from: -reach, to: reach, room: 140 };
  const chart = new Chart(size, { title, ticks: marks, text, from: least - spare, to: 1 + spare }, up);
  const dots = pupils.map(({ accuracy, luck, wins, games }) => (
    addDot(chart, 2 * wins > games ? "dot" : "ring", { x: chart.x(Math.max(least, accuracy)), y: chart.y(Math.max(-reach, Math.min(reach, luck))) })));
  return { chart, key: legend([["dot", say("chart.won_most")], ["ring", say("chart.won_fewer")]]), dots, line: [] };
}

/** @param {Reviewed} pupil */
export const luckOf = ({ name, luck, accuracy }) => say(luck < 0 ? "chart.was_unlucky" : "chart.was_lucky", { name, accuracy: percent(accuracy, 0) });
