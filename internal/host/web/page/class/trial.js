// Tries the rule as it is being built, and shows its chances of winning or its mistake.

/** @import { PupilPage } from "./pupil.js" */
/** @import { Trial } from "./types.js" */
import { codeOf, Failure, isTemporary, request, statusOf } from "../api.js";
import { element, make, meter, pause, show, write } from "../dom.js";
import { explain } from "../problems.js";
import { levelName } from "../seats.js";
import { percent, sayMessage } from "../words.js";

/** The delays before a request, in milliseconds: for a pause in typing, and for a server that is busy or unreachable. */
const typingPause = 200;
const retryAfter = 1500;

/** @param {Trial} trial */
function drawChances({ against, note }) {
  element("chances").replaceChildren(...against.map(({ level, chance }) => make("li", "", make("span", "", levelName(level)), make("b", "", percent(chance)), meter(chance))));
  element("chances").classList.remove("void", "stale");
  write("rule-note", note ? sayMessage(note) : "");
  show("spot", false);
}

/**
 * Marks the word or sign at which the rule goes wrong.
 * @param {string} rule
 * @param {unknown} error
 */
export function drawRuleError(rule, error) {
  const spot = error instanceof Failure ? error.reason.spot : undefined;
  write("rule-note", explain(error));
  element("chances").classList.add("void");
  show("spot", spot !== undefined);
  if (spot === undefined) return;
  const letters = Array.from(rule);
  const rest = letters.slice(spot).join("");
  const marked = /^([\p{L}\p{N}_]+|[<>=!&|]+|\S)?/u.exec(rest)?.[0] ?? "";
  element("spot").replaceChildren(letters.slice(0, spot).join(""), make("mark", "", marked || " "), rest.slice(marked.length));
}

/**
 * Asks until there is an answer, or the rule changes. The server drops a trial when the same pupil starts another.
 * @param {PupilPage} page
 * @param {NonNullable<PupilPage["trial"]>} trial
 */
async function keepTrying(page, trial) {
  const { link } = page;
  for (await pause(typingPause); trial === page.trial; await pause(retryAfter)) {
    try {
      /** @type {Trial} */
      const outcome = await request(`${link.path}/league/try`, { token: link.token(), body: { rule: trial.rule } });
      if (trial === page.trial) drawChances(outcome);
      return;
    } catch (error) {
      // An earlier request that arrived late, or another tab's, may have replaced this one.
      if (codeOf(error) === "class.trial_replaced") continue;
      if (trial !== page.trial) return;
      drawRuleError(trial.rule, error);
      if (statusOf(error) === 400) trial.error = error;
      if (!isTemporary(error)) return;
    }
  }
}

/**
 * @param {PupilPage} page
 * @param {string} rule
 * @param {number} activity the same rule is tried again in a new league, which may have another goal
 */
export function tryRule(page, rule, activity) {
  if (rule === page.trial?.rule && activity === page.trial.activity) return;
  page.trial = { rule, activity };
  const empty = rule.trim() === "";
  element("chances").classList.add(empty ? "void" : "stale");
  write("rule-note", "");
  show("spot", false);
  if (!empty) keepTrying(page, page.trial);
}
