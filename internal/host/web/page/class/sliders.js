// The sliders that build a rule. The rule that they write is shown, as a first lesson in typing one.

/** @import { League } from "./types.js" */
import { element, input, make, write } from "../dom.js";
import { say } from "../words.js";

/** @typedef {{total: number, behind: number, finish: number, rolls: number}} Settings */

/** @type {Settings} A weak rule, so that pupils can improve on it. */
export const firstSettings = { total: 10, behind: 0, finish: 0, rolls: 0 };

/** @type {{id: keyof Settings, min: number, max: number, on: string, off?: string}[]} */
const sliders = [
  { id: "total", min: 1, max: 60, on: "builder.total" },
  { id: "behind", min: 0, max: 5, on: "builder.behind", off: "builder.behind_off" },
  { id: "finish", min: 0, max: 60, on: "builder.finish", off: "builder.finish_off" },
  { id: "rolls", min: 0, max: 12, on: "builder.rolls", off: "builder.rolls_off" },
];

/** With a last turn nothing holds at the goal unless the rule says so. */
const stopAtGoal = " or me + turn >= goal";

/**
 * @param {Settings} settings
 * @param {boolean} [lastTurn]
 */
export function ruleOf({ total, behind, finish, rolls }, lastTurn = false) {
  let rule = `turn >= ${total}`;
  if (behind > 0) rule += ` + ${behind} * (opp - me) / 10`;
  if (rolls > 0) rule += ` or rolls >= ${rolls}`;
  if (finish > 0) rule = `${rolls > 0 ? `(${rule})` : rule} and goal - max(me, opp) > ${finish}${lastTurn ? stopAtGoal : ""}`;
  return rule;
}

/**
 * A rule in the words of its sliders, or null if they cannot have made it.
 * @param {string} rule
 */
export function inWords(rule) {
  const found = (/** @type {RegExp} */ pattern) => Number(pattern.exec(rule)?.[1] ?? 0);
  const settings = { total: found(/turn >= (\d+)/), behind: found(/\+ (\d+) \*/), finish: found(/\) > (\d+)/), rolls: found(/rolls >= (\d+)/) };
  if (ruleOf(settings, rule.includes(stopAtGoal)) !== rule.trim()) return null;
  return sliders.filter(({ id, off }) => settings[id] > 0 || !off).map(({ id, on }) => say(on, { count: settings[id] })).join(" ");
}

/** @param {(id: keyof Settings, value: number) => void} moved */
export function wireSliders(moved) {
  element("sliders").append(...sliders.map(({ id, min, max }) => {
    const range = Object.assign(document.createElement("input"), { type: "range", id: `slide-${id}`, min, max });
    range.addEventListener("input", () => moved(id, Number(range.value)));
    return make("label", "", Object.assign(make("span", ""), { id: `says-${id}` }), range);
  }));
}

/**
 * Sliders of points end at the goal, and go all the way there with a large die.
 * @param {{id: keyof Settings, max: number}} slider
 * @param {League} league
 */
function endOf({ id, max }, { goal, sides = 6 }) {
  if (id !== "total" && id !== "finish") return max;
  return sides > 6 ? goal : Math.min(max, goal);
}

/**
 * Settings that were made for another league may lie past a slider's end.
 * @param {Settings} settings
 * @param {League} league
 * @returns {Settings}
 */
export const fitted = (settings, league) => sliders.reduce((fit, slider) => ({ ...fit, [slider.id]: Math.min(fit[slider.id], endOf(slider, league)) }), settings);

/**
 * @param {Settings} settings
 * @param {League} league
 */
export function drawSliders(settings, league) {
  for (const slider of sliders) {
    const { id, on, off } = slider;
    input(`slide-${id}`).max = String(endOf(slider, league));
    input(`slide-${id}`).value = String(settings[id]);
    write(`says-${id}`, say(settings[id] === 0 && off ? off : on, { count: settings[id] }));
  }
}
