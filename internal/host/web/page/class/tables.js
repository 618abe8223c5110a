// Lists of pupils on the wall, in as many columns as they need.

import { make } from "../dom.js";
import { say } from "../words.js";

/** The most pupils on one slide. */
export const mostRows = 40;

/** @type {(a: {name: string}, b: {name: string}) => number} */
export const byName = (a, b) => a.name.localeCompare(b.name, document.documentElement.lang);

/** @typedef {(Node | string)[]} Row */

/**
 * @param {[string, string][]} heads each column's class and heading
 * @param {Row[]} rows
 */
export function table(heads, rows) {
  const line = (/** @type {string} */ tag, /** @type {Row} */ cells) => make("tr", "", ...cells.map((cell, i) => make(tag, heads[i][0], cell)));
  return make("table", "ranks", make("thead", "", line("th", heads.map(([, text]) => text))), make("tbody", "", ...rows.map((row) => line("td", row))));
}

/**
 * @template T
 * @param {[string, string][]} heads
 * @param {T[]} items best first
 * @param {(item: T) => Row} rowOf
 */
export function tables(heads, items, rowOf) {
  const rows = items.slice(0, mostRows).map(rowOf);
  const count = 1 + [8, 32].filter((most) => rows.length > most).length;
  const each = Math.ceil(rows.length / count);
  const columns = Array.from({ length: count }, (_, i) => table(heads, rows.slice(i * each, (i + 1) * each)));
  for (const column of columns) column.style.setProperty("--rows", String(column.querySelectorAll("tbody tr").length / each));
  for (const column of count === 3 ? columns : []) column.querySelectorAll("th:not(.figure)").forEach((head) => (head.className = "unseen"));
  const rest = items.length > mostRows ? [make("p", "muted", say("wall.more_in_file", { count: items.length - mostRows }))] : [];
  return [make("div", `tables across${count}${rows.length > 22 ? " tall" : ""}`, ...columns), ...rest];
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} each
 * @returns {T[][]} at least one page
 */
export const pagesOf = (items, each) => Array.from({ length: Math.max(1, Math.ceil(items.length / each)) }, (_, i) => items.slice(i * each, (i + 1) * each));
