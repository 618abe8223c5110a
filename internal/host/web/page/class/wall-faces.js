// The chart of how often each face came in one die for everyone, beside what fair dice give.

/** @import { Size } from "../chart.js" */
/** @import { Results, Shared, Slide } from "./types.js" */
import { Chart, legend, ticks } from "../chart.js";
import { bookOf, nameOfFace } from "../dice.js";
import { listOf, say } from "../words.js";
import { figure } from "./parts.js";
import { drawChart } from "./wall-charts.js";

/** Counts of faces are called uneven if fair dice give such counts with less than this chance. */
const unusual = 0.05;

const diceWords = {
  label: "chart.show_faces", title: "chart.faces", axis: "chart.face", counts: "chart.counts", fairLine: "chart.fair_line",
  tooFew: "chart.too_few", even: "chart.even_enough", uneven: "chart.uneven", veryUneven: "chart.very_uneven",
};
const coinWords = {
  label: "chart.coin_show", title: "chart.coin_title", axis: "chart.coin_side", counts: "chart.coin_counts", fairLine: "chart.coin_fair_line",
  tooFew: "chart.coin_too_few", even: "chart.coin_even_enough", uneven: "chart.coin_uneven", veryUneven: "chart.coin_very_uneven",
};

/**
 * @param {typeof diceWords} words
 * @param {number | null} chance that fair dice are at least as uneven
 */
function fairnessOf(words, chance) {
  if (chance === null) return say(words.tooFew);
  if (chance < 0.01) return say(words.veryUneven);
  return say(chance < unusual ? words.uneven : words.even, { count: Math.round(100 * chance) });
}

/**
 * @param {Shared} shared
 * @param {Results["faces"]} faces
 * @returns {Slide}
 */
export function facesSlide(shared, faces) {
  const { counts, expected } = faces;
  const words = bookOf(shared).coin ? coinWords : diceWords;
  const build = (/** @type {Size} */ size) => {
    const across = { title: say(words.axis), ticks: counts.map((_, i) => i + 1), from: 0.4, to: counts.length + 0.6 };
    const up = { title: say("chart.times"), ticks: ticks(0, Math.max(...counts) * 1.1 + 1, 6) };
    const chart = new Chart(size, { ...across, text: (face) => nameOfFace(shared, face) }, up);
    counts.forEach((count, i) => chart.bar("plain", i + 1, count));
    chart.add("line", { class: "level", x1: chart.area.left, x2: chart.area.right, y1: chart.y(expected), y2: chart.y(expected) });
    counts.forEach((count, i) => chart.add("text", { class: "middle count", x: chart.x(i + 1), y: chart.y(count) - 10 }, String(count)));
    const spoken = say(words.counts, { sides: counts.length, counts: listOf(counts.map(String)) });
    return [chart.described(spoken), legend([["level", say(words.fairLine, { times: figure(expected, 1) })]])];
  };
  return { id: "faces", label: say(words.label), title: say(words.title), note: fairnessOf(words, faces.as_uneven), draw: () => drawChart(["faces", faces, words], build) };
}
