// Charts, in units of which a line of text is about 20 high.

import { make, shape } from "./dom.js";

/** The size of a chart on a phone. */
export const phoneSize = { width: 520, height: 380 };
const margin = { left: 84, right: 24, top: 16, bottom: 68 };

/**
 * Round numbers from low to high, at most so many steps apart.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 * @param {number} [least] the smallest step
 */
export function ticks(low, high, most, least = 1) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, (high - low) / most)));
  const step = [1, 2, 5, 10].map((times) => times * power).find((size) => (high - low) / size <= most) ?? power;
  const first = Math.floor(low / step + 1e-9);
  return Array.from({ length: Math.max(1, Math.ceil(high / step - 1e-9) - first) + 1 }, (_, i) => (first + i) * step);
}

/** @typedef {{width: number, height: number}} Size */
/** @typedef {{title: string, ticks: number[], text?: (tick: number) => string, from?: number, to?: number, room?: number}} Axis */

export class Chart {
  /**
   * @param {Size} size
   * @param {Axis} across
   * @param {Axis} up
   */
  constructor({ width, height }, across, up) {
    this.area = { left: up.room ?? margin.left, right: width - margin.right, top: margin.top, bottom: height - margin.bottom };
    const { left, right, top, bottom } = this.area;
    /** @type {(axis: Axis, start: number, end: number) => (value: number) => number} */
    const scale = ({ ticks: marks, from = marks[0], to = marks[marks.length - 1] }, start, end) => (value) => start + ((end - start) * (value - from)) / (to - from);
    this.x = scale(across, left, right);
    this.y = scale(up, bottom, top);
    this.svg = shape("svg", { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img" });
    for (const tick of up.ticks) {
      this.add("line", { class: tick === 0 ? "axis" : "grid", x1: left, x2: right, y1: this.y(tick), y2: this.y(tick) });
      this.add("text", { class: "end", x: left - 8, y: this.y(tick) + 7 }, (up.text ?? String)(tick));
    }
    for (const tick of across.ticks) this.add("text", { class: "middle", x: this.x(tick), y: bottom + 26 }, (across.text ?? String)(tick));
    this.add("text", { class: "middle title", x: (left + right) / 2, y: height - 10 }, across.title);
    this.add("text", { class: "middle title", transform: `translate(20 ${(top + bottom) / 2}) rotate(-90)` }, up.title);
  }

  /**
   * @param {string} tag
   * @param {Record<string, string | number>} attributes
   * @param {...(Node | string)} children
   */
  add(tag, attributes, ...children) {
    this.svg.append(shape(tag, attributes, ...children));
  }

  /**
   * @param {string} kind
   * @param {number} at
   * @param {number} value
   */
  bar(kind, at, value) {
    const width = 0.8 * (this.x(1) - this.x(0));
    this.add("rect", { class: kind, x: this.x(at) - width / 2, width, y: this.y(value), height: this.y(0) - this.y(value), rx: 3 });
  }

  /** @param {string} text what a screen reader says in place of the picture */
  described(text) {
    this.svg.setAttribute("aria-label", text);
    return this.svg;
  }
}

/** @param {[string, string][]} entries each a mark's class and its meaning */
export const legend = (entries) => make("ul", "legend", ...entries.map(([kind, text]) => make("li", "", make("i", kind), text)));
