// Small pieces of the class's pages.

/** @import { Activity, Step } from "./types.js" */
import { make } from "../dom.js";
import { say } from "../words.js";

/** @type {Record<Activity, string>} */
export const activityNames = { shared: "classroom.shared", pairs: "classroom.pairs", league: "classroom.league" };

/** @returns {Step} */
export const pauseStep = () => ({ label: say("wall.pause"), post: ["pause", { paused: true }] });

/**
 * A name on one line, in its own direction of writing.
 * @param {string} name
 */
export const nameLine = (name) => make("bdi", "name clip", name);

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

/** @param {number} share from 0 to 1 */
export function meter(share) {
  const made = make("span", "meter", make("i", ""));
  made.style.setProperty("--share", String(Math.min(1, share)));
  return made;
}

/**
 * @param {number} number
 * @param {number} decimals the most
 */
export const figure = (number, decimals) => number.toLocaleString(document.documentElement.lang, { maximumFractionDigits: decimals });
