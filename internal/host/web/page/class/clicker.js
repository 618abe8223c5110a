// The two buttons at the foot of the wall, and the keys of a clicker (a presentation remote) that press them.

/** @import { TeacherPage } from "./teacher.js" */
/** @import { Step } from "./types.js" */
import { button, element, markBusy, write } from "../dom.js";
import { hasModifier } from "../keys.js";
import { clearProblem, showProblem } from "../problems.js";
import { say } from "../words.js";
import { goTo } from "./slides.js";

/** @typedef {"next" | "back"} Direction */

/**
 * @typedef {object} Clicker
 * @property {Partial<Record<Direction, Step>>} steps what the two buttons do
 * @property {Record<Direction, number>} shownAt when each button last changed or was pressed
 * @property {string} [asking] the label of the step whose question is shown
 * @property {{direction: Direction, request: string}} [pending] the press that has been sent
 * @property {boolean} [tabbed] the focus was moved by Tab. Only then does the focused control get the clicker's keys.
 */

/** @type {Record<string, Direction>} */
const directions = { "PageDown": "next", "ArrowRight": "next", "ArrowDown": "next", " ": "next", "Enter": "next", "PageUp": "back", "ArrowLeft": "back", "ArrowUp": "back" };

/** A step that sends a request ignores presses for so many milliseconds after it appears, so that a double press counts once. */
const guardTime = 600;

/** @param {Clicker} clicker */
function endPress(clicker) {
  if (clicker.pending) markBusy(button(clicker.pending.direction), false);
  clicker.pending = clicker.asking = undefined;
}

/**
 * @param {Clicker} clicker
 * @param {Step | undefined} next
 * @param {Step | undefined} back
 */
export function drawSteps(clicker, next, back) {
  const { pending, steps: before } = clicker;
  // If the pending request is no longer on offer, the class has moved on, and its reply need not be awaited.
  if (pending && ![next, back].some((step) => JSON.stringify(step?.post) === pending.request)) endPress(clicker);
  const asked = [next, back].find((step) => step?.question && step.label === clicker.asking);
  clicker.asking = asked?.label;
  const decline = () => {
    clicker.asking = undefined;
    asked?.otherwise?.change();
  };
  const answers = asked && { next: { ...asked, label: say("wall.yes"), question: undefined }, back: { label: asked.otherwise?.label ?? say("wall.no"), change: decline } };
  clicker.steps = answers ?? { next, back };
  if (clicker.steps.next?.label !== before.next?.label) clearProblem("problem");
  write("question", asked?.question ?? "");
  for (const direction of /** @type {Direction[]} */ (["next", "back"])) {
    const step = clicker.steps[direction];
    if (step?.label !== before[direction]?.label) clicker.shownAt[direction] = Date.now();
    write(`${direction}-label`, step?.label ?? "");
    button(direction).classList.toggle("unused", !step);
    // Not disabled, which would drop the keyboard's focus at each countdown.
    button(direction).setAttribute("aria-disabled", String(!(step?.slide || step?.change || step?.post)));
  }
}

/**
 * @param {TeacherPage} page
 * @param {Direction} direction
 * @param {[string, object?]} post
 */
async function sendStep({ clicker, link, redraw }, direction, post) {
  const pending = { direction, request: JSON.stringify(post) };
  clicker.pending = pending;
  markBusy(button(direction), true);
  const failure = await link.post(...post).catch((error) => error);
  if (clicker.pending !== pending) return;
  endPress(clicker);
  redraw();
  clicker.shownAt[direction] = Date.now();
  if (failure) showProblem("problem", failure);
}

/**
 * @param {TeacherPage} page
 * @param {Direction} direction
 */
function press(page, direction) {
  const { clicker } = page;
  const step = clicker.steps[direction];
  if (!step || clicker.pending) return;
  if (step.post && !step.immediate && Date.now() - clicker.shownAt[direction] < guardTime) return;
  clearProblem("problem");
  if (step.post && !step.question) {
    sendStep(page, direction, step.post);
    return;
  }
  if (step.question) clicker.asking = step.label;
  else if (step.slide) goTo(page, step.slide, step.activity);
  else step.change?.();
  clicker.shownAt[direction] = Date.now();
  page.redraw();
}

/**
 * @param {TeacherPage} page
 * @param {KeyboardEvent} event
 */
function keyDown(page, event) {
  if (event.key === "Tab") page.clicker.tabbed = true;
  if (hasModifier(event)) return;
  if (event.key === "F5") { // a clicker's "start the show"
    event.preventDefault();
    document.documentElement.requestFullscreen?.().catch(() => {});
  }
  const direction = directions[event.key];
  const paging = event.key.startsWith("Page");
  const dialog = document.querySelector("dialog[open]");
  if (dialog instanceof HTMLDialogElement) {
    if (paging) dialog.close();
    return;
  }
  const focused = page.clicker.tabbed && event.target instanceof Element ? event.target : null;
  const needsKey = focused?.matches(event.key.startsWith("Arrow") ? "input, select" : "input, select, button, a");
  if (!direction || (needsKey && !paging) || element("steps").hidden) return;
  event.preventDefault();
  if (!event.repeat) press(page, direction);
}

/** @param {TeacherPage} page */
export function wireClicker(page) {
  button("next").addEventListener("click", () => press(page, "next"));
  button("back").addEventListener("click", () => press(page, "back"));
  addEventListener("keydown", (event) => keyDown(page, event));
  addEventListener("pointerdown", () => (page.clicker.tabbed = false));
}
