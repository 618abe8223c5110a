// Small pieces of the class's pages.

/** @import { Activity, Step } from "./types.js" */
import { element, fill, make } from "../dom.js";
import { say } from "../words.js";

/** @type {Record<Activity, string>} */
export const activityNames = { shared: "classroom.shared", pairs: "classroom.pairs", league: "classroom.league", practice: "practice.title", what_if: "what_if.title" };

/** @param {number[]} best the totals to hold at, which follow one another */
export const bestOf = (best) => say(["what_if.best_is", "what_if.best_is_either"][best.length - 1] ?? "what_if.best_is_span", { least: best[0], most: best[best.length - 1] });

/** @returns {Step} */
export const pauseStep = () => ({ label: say("wall.pause"), post: ["pause", { paused: true }] });

/**
 * @param {string} colour
 * @param {string} label
 * @param {(control: HTMLElement) => void} act
 */
export function actionButton(colour, label, act) {
  const made = make("button", colour, label);
  made.setAttribute("type", "button");
  made.addEventListener("click", () => act(made));
  return made;
}

/**
 * @param {number} number
 * @param {number} decimals the most
 */
export const figure = (number, decimals) => number.toLocaleString(document.documentElement.lang, { maximumFractionDigits: decimals });

/**
 * Fills the wall's board with text that may not be cut. It shrinks until it fits.
 * @param {unknown} facts
 * @param {() => HTMLElement[]} build
 */
export function drawWhole(facts, build) {
  const board = element("board");
  fill("board", facts, build);
  for (let scale = 1; scale > 0.3; scale -= 0.05) {
    board.style.setProperty("--scale", String(scale));
    if (board.scrollHeight <= board.clientHeight) return;
  }
}
