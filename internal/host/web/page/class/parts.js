// Small pieces of the class's pages.

/** @import { Activity, Step } from "./types.js" */
import { make } from "../dom.js";
import { say } from "../words.js";

/** @type {Record<Activity, string>} */
export const activityNames = { shared: "classroom.shared", pairs: "classroom.pairs", league: "classroom.league", practice: "practice.title" };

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
