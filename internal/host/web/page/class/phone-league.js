// The league on a phone: build or type a rule, see how it does, and hand it in.

/** @import { Link } from "./link.js" */
/** @import { ClassView, Entry, League, Own } from "./types.js" */
import { refusal, statusOf } from "../api.js";
import { kinds } from "../dice.js";
import { button, element, input, markBusy, show, write } from "../dom.js";
import { clearProblem, showProblem } from "../problems.js";
import { percent, say } from "../words.js";
import { drawSliders, firstSettings, ruleOf, wireSliders } from "./sliders.js";
import { loadWork, saveWork } from "./tokens.js";
import { drawSlip, knownSlip, tryRule } from "./trial.js";

/** @type {Link} */
let link;
/** Both ways of making a rule keep their own work. */
let work = { typing: false, text: "", settings: firstSettings };
/** @type {{activity: number, over: boolean, open: boolean, entry: Entry | null}} */
let league = { activity: 0, over: true, open: false, entry: null };
let handing = false;

const field = () => /** @type {HTMLTextAreaElement} */ (element("rule"));
const currentRule = () => (work.typing ? work.text : ruleOf(work.settings));

function drawWork() {
  input(work.typing ? "by-typing" : "by-sliders").checked = true;
  show("typed", work.typing);
  show("slid", !work.typing);
  drawSliders(work.settings);
  write("built", ruleOf(work.settings));
  if (field().value !== work.text) field().value = work.text;
  const same = league.entry?.rule.trim() === currentRule().trim();
  write("hand-in", say(same ? "builder.handed_in" : "builder.hand_in"));
  button("hand-in").setAttribute("aria-disabled", String(same || !league.open));
  if (!league.over) tryRule(link, currentRule(), league.activity);
}

/** @param {Partial<typeof work>} change */
function edit(change) {
  work = { ...work, ...change };
  saveWork("pupil", link.id, work);
  clearProblem("hand-in-problem");
  drawWork();
}

async function handIn() {
  if (handing || button("hand-in").getAttribute("aria-disabled") === "true") return;
  const rule = currentRule();
  handing = true;
  markBusy(button("hand-in"), true);
  clearProblem("hand-in-problem");
  try {
    if (knownSlip()) throw knownSlip(); // so that it does not take the place of a rule that works
    await link.post("league/hand-in", { rule });
  } catch (error) {
    if (statusOf(error) === 400) drawSlip(rule, error);
    // If only the reply was lost, the rule is in.
    if (league.entry?.rule.trim() !== rule.trim()) showProblem("hand-in-problem", statusOf(error) === 400 ? refusal("builder.mend_first") : error);
  }
  handing = false;
  markBusy(button("hand-in"), false);
}

/** @param {Link} followed */
export function wireLeague(followed) {
  link = followed;
  work = loadWork("pupil", link.id) ?? work;
  wireSliders((id, value) => edit({ settings: { ...work.settings, [id]: value } }));
  input("by-sliders").addEventListener("change", () => edit({ typing: false }));
  input("by-typing").addEventListener("change", () => edit({ typing: true, text: work.text.trim() ? work.text : ruleOf(work.settings) }));
  field().addEventListener("input", () => edit({ text: field().value }));
  button("hand-in").addEventListener("click", handIn);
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
 * @param {ClassView} view
 * @param {League} shown
 * @param {Own} you
 */
export function drawLeague(view, { over, goal, dice }, { entry = null }) {
  if (entry?.rule !== league.entry?.rule) clearProblem("hand-in-problem");
  league = { activity: view.activity_number, over, open: !over && !view.paused, entry };
  write("league-title", say(over ? "builder.closed" : "builder.title"));
  write("chances-title", say("builder.chances", { goal, dice: { code: kinds[dice].name } }));
  write("entry", standingOf(entry, over));
  write("entered", over ? entry?.rule ?? "" : "");
  for (const id of ["builder", "trial", "hand-in"]) show(id, !over);
  drawWork();
}
