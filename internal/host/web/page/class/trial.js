// Tries the rule as it is being built, and shows its chances or its slip.

/** @import { Link } from "./link.js" */
/** @import { Trial } from "./types.js" */
import { Failure, isTemporary, request, statusOf } from "../api.js";
import { element, make, pause, show, write } from "../dom.js";
import { explain } from "../problems.js";
import { levelName } from "../seats.js";
import { percent, sayMessage } from "../words.js";
import { meter } from "./parts.js";

/** The waits before a try, in milliseconds: for typing to rest, and for a server that is busy or away. */
const typingRest = 200;
const retryAfter = 1500;

/** @typedef {{rule: string, activity: number}} Asked A rule to try, and in which activity, since another league may have another goal. */

/** @type {Asked} */
let wanted = { rule: "", activity: 0 };
/** @type {unknown} The server's refusal of the rule that is wanted, if it has a slip. */
let slip = null;

/** @param {Trial} trial */
function drawChances({ against, note }) {
  element("chances").replaceChildren(...against.map(({ level, chance }) => make("li", "", make("span", "", levelName(level)), make("b", "", percent(chance)), meter(chance))));
  element("chances").classList.remove("void", "stale");
  write("slip", note ? sayMessage(note) : "");
  show("spot", false);
}

/**
 * Marks the word or sign at which the rule goes wrong.
 * @param {string} rule
 * @param {unknown} error
 */
export function drawSlip(rule, error) {
  const spot = error instanceof Failure ? error.reason.spot : undefined;
  write("slip", explain(error));
  element("chances").classList.add("void");
  show("spot", spot !== undefined);
  if (spot === undefined) return;
  const letters = Array.from(rule);
  const rest = letters.slice(spot).join("");
  const marked = /^([\p{L}\p{N}_]+|[<>=!&|]+|\S)?/u.exec(rest)?.[0] ?? "";
  element("spot").replaceChildren(letters.slice(0, spot).join(""), make("mark", "", marked || " "), rest.slice(marked.length));
}

/**
 * Asks until there is an answer, or another rule is wanted. The server drops a trial that a later one replaces.
 * @param {Link} link
 * @param {Asked} asked
 */
async function keepTrying(link, asked) {
  for (await pause(typingRest); asked === wanted; await pause(retryAfter)) {
    try {
      /** @type {Trial} */
      const trial = await request(`${link.path}/league/try`, { token: link.token(), body: { rule: asked.rule } });
      if (asked === wanted) drawChances(trial);
      return;
    } catch (error) {
      // An earlier request that arrived late, or another tab's, may have taken this one's place.
      if (error instanceof Failure && error.reason.code === "class.trial_replaced") continue;
      if (asked !== wanted) return;
      drawSlip(asked.rule, error);
      if (statusOf(error) === 400) slip = error;
      if (!isTemporary(error)) return;
    }
  }
}

/**
 * @param {Link} link
 * @param {string} rule
 * @param {number} activity
 */
export function tryRule(link, rule, activity) {
  if (rule === wanted.rule && activity === wanted.activity) return;
  wanted = { rule, activity };
  slip = null;
  const empty = rule.trim() === "";
  element("chances").classList.add(empty ? "void" : "stale");
  write("slip", "");
  show("spot", false);
  if (!empty) keepTrying(link, wanted);
}

/** What the trial has found wrong with the rule on the screen, if anything so far. */
export const knownSlip = () => slip;
