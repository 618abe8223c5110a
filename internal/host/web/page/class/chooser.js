// The slide for choosing what the class does next. With a clicker, Next asks to confirm the selected choice, and No selects the one after it.

/** @import { ChosenRules } from "../rules-form.js" */
/** @import { TeacherPage } from "./teacher.js" */
/** @import { ClassView, Slide, Step } from "./types.js" */
import { specOf } from "../dice.js";
import { element, fill, input, make, select, setOptions, show, write } from "../dom.js";
import { rulesChoice } from "../rules-form.js";
import { levelOptions, usualLevel } from "../setup.js";
import { listOf, say } from "../words.js";
import { activityNames } from "./parts.js";

const usualRounds = 5;
const mostRounds = 20;
/** When no more than this many pupils are away, they are named. */
const fewAway = 4;

/** @typedef {{id: string, name: string, about: string, fields: string[], step: Step}} Choice */

/** @param {TeacherPage} page */
export function wireChooser(page) {
  const { lobby } = page;
  setOptions(select("rounds"), Array.from({ length: mostRounds }, (_, i) => [String(i + 1), String(i + 1)]), String(usualRounds));
  setOptions(select("computer"), levelOptions(lobby, 2), usualLevel);
  input("goal").addEventListener("input", () => keep(page, { goal: input("goal").value }));
  for (const event of ["input", "change"]) element("settings").addEventListener(event, ({ target }) => element("rules-form").contains(/** @type {Node} */ (target)) || page.redraw());
}

/**
 * The rules that the class has just looked at or, if they are house rules, played.
 * @param {TeacherPage} page
 */
function latestRules({ lobby, view, explored }) {
  if (explored && explored.activity === view?.activity_number) return explored.rules;
  const latest = view?.shared ?? view?.pairs ?? view?.league ?? view?.what_if ?? view?.practice?.questions[0];
  return latest && (latest.sides || latest.bad || latest.safe || latest.last_turn) ? rulesChoice(lobby, specOf(latest)) : undefined;
}

/**
 * Every choice starts from the latest rules, until the teacher changes its own.
 * @param {TeacherPage} page
 * @param {string} id
 */
function settingsOf(page, id) {
  const { settings, lobby, view } = page;
  const usualGoal = (/** @type {ChosenRules} */ chosen) => String(page.rulesForm.setOf(chosen)?.goal ?? lobby.goal.default);
  const kept = settings[id] ?? { goal: String(lobby.goal.default), rules: rulesChoice(lobby, specOf(lobby.rule_sets[0])) };
  const rules = kept.activity === view?.activity_number ? kept.rules : latestRules(page) ?? kept.rules;
  return {
    goal: usualGoal(rules) === usualGoal(kept.rules) ? kept.goal : usualGoal(rules),
    // One die for everyone has no goal, and so no last turn.
    rules: id === "shared" && rules.spec.last_turn ? { ...rules, spec: { ...rules.spec, last_turn: false } } : rules,
  };
}

/** @type {(page: TeacherPage, changes: {goal?: string, rules?: ChosenRules}) => void} */
function keep(page, changes) {
  page.settings[page.choice.id] = { ...settingsOf(page, page.choice.id), ...changes, activity: page.view?.activity_number };
}

/**
 * Takes a change in the form, for the slide that has it.
 * @param {TeacherPage} page
 * @param {ChosenRules} rules
 * @param {number} [goal] if it changes with them
 */
export function changeRules(page, rules, goal) {
  const { explored } = page;
  if (explored && !element("exploring").hidden) Object.assign(explored, { rules, goal: goal ?? explored.goal });
  else keep(page, goal ? { rules, goal: String(goal) } : { rules });
  page.redraw();
}

/** @param {ClassView} view */
const awayPupils = (view) => (view.pupils ?? []).filter((pupil) => pupil.away);

/** @param {ClassView} view */
function awayLabel(view) {
  const names = awayPupils(view).map(({ name }) => name);
  return names.length > 0 && names.length <= fewAway ? say("wall.without_named", { names: listOf(names) }) : say("wall.without", { count: names.length });
}

/**
 * @param {TeacherPage} page
 * @param {ClassView} view
 * @returns {Choice[]}
 */
function activities(page, view) {
  const specFor = (/** @type {string} */ id) => settingsOf(page, id).rules.spec;
  const rulesOf = (/** @type {string} */ id) => ({ goal: Math.trunc(Number(settingsOf(page, id).goal)), ...specFor(id) });
  const without = input("without").checked ? awayPupils(view).map(({ pupil }) => pupil) : [];
  const playing = view.pairs?.playing ?? 0;
  const question = playing > 0 ? say("wall.end_games", { count: playing }) : undefined;
  /** @type {(label: string, route: string, body: object) => Step} */
  const start = (label, route, body) => (view.pupils?.length ? { label, post: [route, body], question } : { label: say("class.nobody") });
  const round = view.pairs && !view.pairs.over ? view.pairs.round : 0;
  const again = {
    id: "round", name: say("wall.another_round"), about: say("wall.about_round"), fields: ["without"],
    step: start(say("wall.start_round", { round: round + 1 }), "pairs/round", { round, without, force: playing > 0 }),
  };
  return [{
    id: "shared", name: say(activityNames.shared), about: say("wall.about_shared"), fields: ["rounds", "dice", "real-dice"],
    step: start(say("wall.start_shared"), "shared", { rounds: Number(select("rounds").value), ...specFor("shared"), real_dice: input("real-dice").checked }),
  }, round > 0 ? again : {
    id: "pairs", name: say(activityNames.pairs), about: say("wall.about_pairs"), fields: ["goal", "dice", "computer", "without"],
    step: start(say("wall.start_pairs"), "pairs", { ...rulesOf("pairs"), computer: select("computer").value, without }),
  }, {
    id: "league", name: say(activityNames.league), about: say("wall.about_league"), fields: ["goal", "dice"],
    step: start(say("wall.start_league"), "league", rulesOf("league")),
  }, {
    id: "practice", name: say(activityNames.practice), about: say("wall.about_practice"), fields: ["dice"],
    step: start(say("wall.start_practice"), "practice", specFor("practice")),
  }, {
    id: "what_if", name: say(activityNames.what_if), about: say("what_if.about_class"), fields: ["goal", "dice"],
    step: start(say("what_if.start"), "what-if", rulesOf("what_if")),
  }];
}

/**
 * @param {TeacherPage} page
 * @param {ClassView} view
 * @returns {Choice[]}
 */
function choicesOf(page, view) {
  /** @type {(id: string, name: string, about: string, step: Omit<Step, "label">) => Choice} */
  const other = (id, name, about, step) => ({ id, name: say(name), about: say(about), fields: [], step: { label: say(name), ...step } });
  return [
    ...activities(page, view),
    other("welcome", "wall.show_code", "wall.about_code", { slide: "welcome" }),
    ...(view.activity ? [other("again", "wall.look_again", "wall.about_again", { slide: "first" })] : []),
    other("end", "wall.end_class", "wall.about_end", { post: ["end"], question: say("wall.really_end") }),
  ];
}

/**
 * Another round of pairs, or else the first activity that the class has not had.
 * @param {ClassView} view
 * @param {Choice[]} choices
 */
function suggest(view, choices) {
  const fresh = choices.find(({ id }) => id in activityNames && !view.activities?.some(({ activity }) => activity === id));
  return choices.find(({ id }) => id === "round") ?? fresh ?? choices[0];
}

/**
 * @param {TeacherPage} page
 * @param {Choice} choice
 */
function choiceRow(page, { id, name }) {
  const radio = Object.assign(document.createElement("input"), { type: "radio", name: "choice", id: `choose-${id}` });
  radio.addEventListener("click", () => {
    page.choice = { ...page.choice, id, byMouse: true };
    page.redraw();
  });
  return make("label", id in activityNames || id === "round" ? "main" : "", radio, name);
}

/**
 * @param {TeacherPage} page
 * @param {ClassView} view
 * @returns {Slide}
 */
export function chooserSlide(page, view) {
  const choices = choicesOf(page, view);
  const stage = `${view.activity_number} ${view.pairs?.round}`;
  const chosen = (page.choice.stage === stage && choices.find(({ id }) => id === page.choice.id)) || suggest(view, choices);
  const following = choices[(choices.indexOf(chosen) + 1) % choices.length];
  page.choice = { stage, id: chosen.id, byMouse: page.choice.byMouse && page.choice.stage === stage };
  const canStart = Boolean(chosen.step.post || chosen.step.slide);
  // A choice that was made with the mouse needs no confirmation.
  const question = chosen.step.question ?? (canStart && !page.choice.byMouse ? say("wall.really_choose", { choice: chosen.name }) : undefined);
  const otherwise = { label: say("wall.another_choice"), change: () => (page.choice = { stage, id: following.id, byMouse: false }) };
  return {
    id: "chooser",
    section: "chooser",
    label: say("wall.choose"),
    title: say("wall.what_next"),
    next: { ...chosen.step, question, otherwise },
    draw() {
      fill("choices", choices.map(({ id }) => id), () => choices.map((choice) => choiceRow(page, choice)));
      input(`choose-${chosen.id}`).checked = true;
      write("about", chosen.about);
      for (const field of element("settings").children) if (field instanceof HTMLLabelElement) field.hidden = !chosen.fields.includes(field.control?.id ?? "");
      write("without-label", awayLabel(view));
      const { goal, rules } = settingsOf(page, chosen.id);
      if (input("goal").value !== goal) input("goal").value = goal;
      if (!element("chosen-rules").contains(element("rules-form"))) element("chosen-rules").append(element("rules-form"));
      show("chosen-rules", chosen.fields.includes("dice"));
      page.rulesForm.draw(rules, chosen.id !== "shared");
    },
  };
}
