// Small pieces of the class's pages.

/** @import { Activity } from "./types.js" */
import { element, make } from "../dom.js";

/** @type {Record<Activity, string>} */
export const activityNames = { shared: "classroom.shared", pairs: "classroom.pairs", league: "classroom.league" };

/** @type {Map<string, string>} */
const drawnFrom = new Map();

/**
 * Rebuilds an element only when what it shows has changed, so that focus, selection and animation last.
 * @param {string} id
 * @param {unknown} facts
 * @param {() => (Node | string)[]} build
 */
export function fill(id, facts, build) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(id) === key) return;
  drawnFrom.set(id, key);
  element(id).replaceChildren(...build());
}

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
