// The league on a phone: build or type a rule, see how it does, and hand it in.

/** @import { PupilPage } from "./pupil.js" */
/** @import { Settings } from "./sliders.js" */
/** @import { ClassView, Entry, League, Own } from "./types.js" */
import { refusal, statusOf } from "../api.js";
import { isClassic, rulesOf } from "../dice.js";
import { button, element, enable, input, onPress, show, write } from "../dom.js";
import { attempt, clearProblem } from "../problems.js";
import { percent, say } from "../words.js";
import { drawSliders, fitted, ruleOf, wireSliders } from "./sliders.js";
import { saveWork } from "./tokens.js";
import { drawRuleError, tryRule } from "./trial.js";

/** @typedef {{typing: boolean, text: string, settings: Settings, lastTurn?: boolean}} Draft Both the text and the sliders are kept, so that switching loses neither. */

const field = () => /** @type {HTMLTextAreaElement} */ (element("rule"));

/** @param {Draft} draft */
const currentRule = (draft) => (draft.typing ? draft.text : ruleOf(draft.settings, draft.lastTurn));

/** @param {PupilPage} page */
async function handIn(page) {
  const rule = currentRule(page.draft);
  try {
    if (page.trial?.error) throw page.trial.error; // so that it does not replace a rule that works
    await page.link.post("league/hand-in", { rule });
  } catch (error) {
    if (statusOf(error) === 400) drawRuleError(rule, error);
    // If only the reply was lost, the rule has been handed in.
    if (page.handedIn?.trim() !== rule.trim()) throw statusOf(error) === 400 ? refusal("builder.mend_first") : error;
  }
}

/** @param {PupilPage} page */
export function wireLeague(page) {
  /** @param {Partial<Draft>} change */
  const edit = (change) => {
    page.draft = { ...page.draft, ...change };
    saveWork("pupil", page.link.id, page.draft);
    clearProblem("hand-in-problem");
    page.redraw();
  };
  wireSliders((id, value) => edit({ settings: { ...page.draft.settings, [id]: value } }));
  input("by-sliders").addEventListener("change", () => edit({ typing: false }));
  input("by-typing").addEventListener("change", () => edit({ typing: true, text: page.draft.text.trim() ? page.draft.text : ruleOf(page.draft.settings, page.draft.lastTurn) }));
  field().addEventListener("input", () => edit({ text: field().value }));
  onPress("hand-in", () => attempt(button("hand-in"), "hand-in-problem", () => handIn(page)));
}

/**
 * @param {Entry | null} entry
 * @param {boolean} over
 */
function standingOf(entry, over) {
  if (!entry) return say(over ? "builder.none_given" : "builder.none_yet");
  if (entry.problem) return say("builder.left_out", { cause: entry.problem });
  if (entry.working) return say("builder.working");
  return entry.chance === null ? say("builder.alone") : say("builder.placed", { place: entry.place ?? 0, chance: percent(entry.chance) });
}

/**
 * @param {PupilPage} page
 * @param {ClassView} view
 * @param {League} league
 * @param {Own} you
 */
export function drawLeague(page, view, league, { entry = null }) {
  page.draft = { ...page.draft, settings: fitted(page.draft.settings, league), lastTurn: league.last_turn };
  const { draft } = page;
  const { over, goal } = league;
  if (entry?.rule !== page.handedIn) clearProblem("hand-in-problem");
  page.handedIn = entry?.rule;
  write("league-title", say(over ? "builder.closed" : "builder.title"));
  write("chances-title", say("builder.chances", { goal }));
  write("league-rules", rulesOf(league));
  show("league-rules", !isClassic(league));
  write("entry", view.paused && !over ? say("builder.paused") : standingOf(entry, over));
  write("entered", over ? entry?.rule ?? "" : "");
  for (const id of ["builder", "trial", "hand-in"]) show(id, !over);

  input(draft.typing ? "by-typing" : "by-sliders").checked = true;
  show("typed", draft.typing);
  show("slid", !draft.typing);
  drawSliders(draft.settings, league);
  write("built", ruleOf(draft.settings, draft.lastTurn));
  if (field().value !== draft.text) field().value = draft.text;
  const same = entry?.rule.trim() === currentRule(draft).trim();
  write("hand-in", view.paused ? say("wall.paused") : say(same ? "builder.handed_in" : "builder.hand_in"));
  enable("hand-in", !same && !over && !view.paused);
  if (!over) tryRule(page, currentRule(draft), view.activity_number);
}
