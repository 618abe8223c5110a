// Charts on the wall. One with a dot for each pupil names only a few at a time, and the clicker steps through the rest.

/** @import { Size } from "../chart.js" */
/** @import { Plot, Point } from "./plots.js" */
/** @import { Named, Slide } from "./types.js" */
import { element, fill } from "../dom.js";
import { rulerFor, shortenTo } from "../shorten.js";
import { say } from "../words.js";
import { byName, mostRows, pagesOf } from "./tables.js";

const height = 500;
const namedAtOnce = 5;
const longestName = 20;
/** The same as in chart.css. */
const fontSize = 22;
const ringRadius = 12;
/** How far a name may stand from its dot, and what it costs to cover something rather than go further. */
const furthest = 130;
const coverCost = 45;

/**
 * Puts a chart on the board, in the board's shape.
 * @param {unknown} facts
 * @param {(size: Size) => Element[]} build
 */
export function drawChart(facts, build) {
  const { clientWidth, clientHeight } = element("board");
  const width = Math.max(900, Math.round(((height + 30) * clientWidth) / Math.max(clientHeight, clientWidth / 3) / 50) * 50);
  fill("board", [facts, width, getComputedStyle(document.body).fontFamily], () => build({ width, height }));
}

/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @type {(point: Point, width: number, tall?: number) => Box} */
const boxAround = ({ x, y }, width, tall = width) => ({ left: x - width / 2, right: x + width / 2, top: y - tall / 2, bottom: y + tall / 2 });

/**
 * The place near a dot that covers least. It never covers what is taken.
 * @param {Point} dot
 * @param {number} width
 * @param {Box} area
 * @param {{taken: Box[], drawn: Box[]}} around
 */
function placeBeside(dot, width, area, { taken, drawn }) {
  const tall = fontSize + 4;
  let best = { box: boxAround(dot, width, tall), cost: Infinity };
  for (let gap = ringRadius + 3; gap <= furthest; gap += 8) {
    for (const turn of [0, 8, 12, 4, 14, 2, 10, 6, 15, 1, 9, 7, 13, 3, 11, 5]) {
      const [across, down] = [Math.cos((turn * Math.PI) / 8), Math.sin((turn * Math.PI) / 8)];
      const box = boxAround({ x: dot.x + across * (gap + width / 2), y: dot.y + down * (gap + tall / 2) }, width, tall);
      const inside = box.left >= area.left && box.right <= area.right && box.top >= 0 && box.bottom <= area.bottom;
      const cost = gap + coverCost * drawn.filter((other) => overlap(box, other)).length;
      if (inside && cost < best.cost && !taken.some((other) => overlap(box, other))) best = { box, cost };
    }
  }
  return best.box;
}

/**
 * @param {Plot} plot
 * @param {[Point, string][]} named each a dot and its label
 */
function addNames({ chart, dots, line }, named) {
  const widthOf = rulerFor(`600 ${fontSize}px ${getComputedStyle(document.body).fontFamily}`);
  const around = { taken: named.map(([dot]) => boxAround(dot, 2 * ringRadius)), drawn: [...dots, ...line].map((point) => boxAround(point, 16)) };
  for (const [dot, label] of named) {
    const box = placeBeside(dot, widthOf(label) + 8, chart.area, around);
    around.taken.push(box);
    chart.add("line", { class: "leader", x1: dot.x, y1: dot.y, x2: Math.min(Math.max(dot.x, box.left), box.right), y2: Math.min(Math.max(dot.y, box.top), box.bottom) });
    chart.add("circle", { class: "named", cx: dot.x, cy: dot.y, r: ringRadius });
    chart.add("text", { class: "middle label", x: (box.left + box.right) / 2, y: box.bottom - 6 }, label);
  }
}

/**
 * The first slide names the best few. The rest follow by name, so that nobody is shown up as last.
 * @template {Named} T
 * @param {Omit<Slide, "draw">} slide
 * @param {T[]} pupils best first
 * @param {{facts: unknown, plot: (size: Size) => Plot, label: (pupil: T, name: string) => string, spoken: (pupil: T) => string}} how
 * @returns {Slide[]}
 */
export function dotSlides(slide, pupils, { facts, plot, label, spoken }) {
  const rest = pupils.slice(namedAtOnce, mostRows).sort(byName);
  const pages = pagesOf([...pupils.slice(0, namedAtOnce), ...rest], namedAtOnce);
  return pages.map((named, i) => ({
    ...slide,
    id: `${slide.id}-${i}`,
    label: i === 0 ? slide.label : say("chart.more_names", { page: i + 1, pages: pages.length }),
    draw: () => drawChart([slide.id, facts, i], (size) => {
      const made = plot(size);
      const names = pupils.map(({ name }) => name);
      addNames(made, named.map((pupil) => [made.dots[pupils.indexOf(pupil)], label(pupil, shortenTo(pupil.name, names, longestName))]));
      return [made.chart.described([slide.note, ...named.map(spoken)].join(" ")), made.key];
    }),
  }));
}
