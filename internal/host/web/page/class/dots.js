// Pupils as dots on a chart, each with its name in the nearest free place.

/** @import { Chart } from "./chart.js" */
import { shape } from "../dom.js";
import { shorten } from "../seats.js";
import { mostRows } from "./tables.js";

const radius = 7;
/** The same as in board.css. */
const fontSize = 18;
const longestName = 12;

/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */
/** @typedef {{x: number, y: number, label: string, kind: string}} Dot */

/** @param {string} name */
export const shortName = (name) => shorten(name, longestName);

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @type {(x: number, y: number, width: number, height: number) => Box} */
const boxAround = (x, y, width, height) => ({ left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 });

/**
 * Looks in ever wider rings around a point.
 * @param {{x: number, y: number}} point
 * @param {number} width
 * @param {Box} area
 * @param {Box[]} taken
 */
function freePlace({ x, y }, width, area, taken) {
  const height = fontSize + 3;
  for (let gap = radius + 3; gap < area.right - area.left; gap += 8) {
    for (const turn of [0, 8, 12, 4, 14, 2, 10, 6, 15, 1, 9, 7, 13, 3, 11, 5]) {
      const [across, down] = [Math.cos((turn * Math.PI) / 8), Math.sin((turn * Math.PI) / 8)];
      const box = boxAround(x + across * (gap + width / 2), y + down * (gap + height / 2), width, height);
      const inside = box.left >= area.left && box.right <= area.right && box.top >= area.top && box.bottom <= area.bottom;
      if (inside && !taken.some((other) => overlap(box, other))) return box;
    }
  }
  return null;
}

/**
 * In a very large class, only the first ten dots get a name.
 * @param {Chart} chart
 * @param {Dot[]} dots best first
 */
export function addDots(chart, dots) {
  const ruler = document.createElement("canvas").getContext("2d");
  if (!ruler) return;
  ruler.font = `600 ${fontSize}px ${getComputedStyle(document.body).fontFamily}`;
  const points = dots.map((dot) => ({ ...dot, x: chart.x(dot.x), y: chart.y(dot.y) }));
  const taken = points.map(({ x, y }) => boxAround(x, y, 2 * radius, 2 * radius));
  const names = [];
  for (const point of points.slice(0, points.length > 1.5 * mostRows ? 10 : undefined)) {
    const box = freePlace(point, ruler.measureText(point.label).width + 8, chart.area, taken);
    if (!box) continue;
    taken.push(box);
    const [x2, y2] = [Math.min(Math.max(point.x, box.left), box.right), Math.min(Math.max(point.y, box.top), box.bottom)];
    chart.add("line", { class: "leader", x1: point.x, y1: point.y, x2, y2 });
    names.push(shape("text", { class: "middle label", x: (box.left + box.right) / 2, y: box.bottom - 5 }, point.label));
  }
  for (const { x, y, kind, label } of points) chart.add("circle", { class: kind, cx: x, cy: y, r: radius }, shape("title", {}, label));
  chart.svg.append(...names);
}
