// Tries the rule as it is being built, and shows its chances or its slip.

/** @import { Link } from "./link.js" */
/** @import { Trial } from "./types.js" */
import { Failure, isTemporary, request } from "../api.js";
import { element, make, pause, show, write } from "../dom.js";
import { explain } from "../problems.js";
import { levelName } from "../seats.js";
import { percent, sayMessage } from "../words.js";
import { meter } from "./parts.js";

/** The waits before a try, in milliseconds: for typing to rest, and for a server that is busy or away. */
const typingRest = 200;
const retryAfter = 1500;

/** The rule to try, and in which activity, since another league may have another goal. */
let wanted = { rule: "", activity: 0 };
let shown = wanted;
/** @type {Promise<void> | null} */
let trying = null;

/** @param {Trial} trial */
function drawChances({ against, note }) {
  element("chances").replaceChildren(...against.map(({ level, chance }) => make("li", "", make("span", "", levelName(level)), make("b", "", percent(chance)), meter(chance))));
  element("chances").classList.remove("void");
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
 * @param {Link} link
 * @param {typeof wanted} asked
 */
async function tryOnce(link, asked) {
  try {
    /** @type {Trial} */
    const trial = await request(`${link.path}/league/try`, { token: link.token(), body: { rule: asked.rule } });
    if (asked.activity === wanted.activity) drawChances(trial);
    if (asked === wanted) element("chances").classList.remove("stale");
  } catch (error) {
    if (asked === wanted) drawSlip(asked.rule, error);
    if (isTemporary(error)) return pause(retryAfter);
  }
  shown = asked;
  return null;
}

/** @param {Link} link */
async function catchUp(link) {
  do {
    await pause(typingRest);
    if (wanted.rule.trim() !== "") await tryOnce(link, wanted);
    else shown = wanted;
  } while (shown !== wanted);
  trying = null;
}

/**
 * The server works on one rule at a time for each pupil, so only the latest waits its turn.
 * @param {Link} link
 * @param {string} rule
 * @param {number} activity
 */
export function tryRule(link, rule, activity) {
  if (rule === wanted.rule && activity === wanted.activity) return;
  wanted = { rule, activity };
  element("chances").classList.add("stale");
  if (rule.trim() === "") write("slip", "");
  show("spot", false);
  trying = trying ?? catchUp(link);
}

/** Waits for the trial under way, though not for ever on a network that is down. */
export const trialDone = () => Promise.race([trying, pause(2 * retryAfter)]);
