// The two buttons at the foot of the wall, and the keys of a clicker that press them.

/** @import { Step } from "./types.js" */
import { button, element, markBusy, write } from "../dom.js";
import { clearProblem, showProblem } from "../problems.js";
import { say } from "../words.js";

/** @typedef {"next" | "back"} Way */

/** @type {Record<string, Way>} */
const ways = { "PageDown": "next", "ArrowRight": "next", "ArrowDown": "next", " ": "next", "Enter": "next", "PageUp": "back", "ArrowLeft": "back", "ArrowUp": "back" };

/** How long a step that sends something must have been on the wall, in milliseconds: a double press is one press. */
const settling = 600;

/** @type {Partial<Record<Way, Step>>} */
let steps = {};
const shownAt = { next: 0, back: 0 };
/** @type {string | null} The label of the step whose question is being asked. */
let asking = null;
/** @type {{way: Way, request: string} | null} The press that is under way. */
let pending = null;
/** Whether the focus is where Tab put it. Where a mouse left it, the keys still belong to the clicker. */
let tabbed = false;

/** @type {{go: (slide: string, activity?: number) => void, post: (route: string, body?: object) => Promise<void>, draw: () => void}} */
let wall;

function release() {
  if (pending) markBusy(button(pending.way), false);
  pending = asking = null;
}

/** @param {Step} asked */
function answersTo(asked) {
  const decline = () => {
    asking = null;
    asked.otherwise?.change();
  };
  return { next: { ...asked, label: say("wall.yes"), question: undefined }, back: { label: asked.otherwise?.label ?? say("wall.no"), change: decline } };
}

/**
 * @param {Step | undefined} next
 * @param {Step | undefined} back
 */
export function offer(next, back) {
  // Once the class has moved on, a press has done its work, even if its reply is lost.
  if (pending && ![next, back].some((step) => JSON.stringify(step?.post) === pending?.request)) release();
  const asked = [next, back].find((step) => step?.question && step.label === asking);
  if (!asked) asking = null;
  const before = steps;
  steps = asked ? answersTo(asked) : { next, back };
  if (steps.next?.label !== before.next?.label) clearProblem("problem");
  write("question", asked?.question ?? "");
  for (const way of /** @type {Way[]} */ (["next", "back"])) {
    const step = steps[way];
    if (step?.label !== before[way]?.label) shownAt[way] = Date.now();
    write(`${way}-label`, step?.label ?? "");
    button(way).classList.toggle("unused", !step);
    // Not disabled, which would drop the keyboard's focus at each countdown.
    button(way).setAttribute("aria-disabled", String(!(step?.slide || step?.change || step?.post)));
  }
}

/**
 * @param {Way} way
 * @param {[string, object?]} post
 */
async function carryOut(way, post) {
  const attempt = { way, request: JSON.stringify(post) };
  pending = attempt;
  markBusy(button(way), true);
  const failure = await wall.post(...post).catch((error) => error);
  if (pending !== attempt) return;
  release();
  wall.draw();
  shownAt[way] = Date.now();
  if (failure) showProblem("problem", failure);
}

/** @param {Way} way */
function press(way) {
  const step = steps[way];
  if (!step || pending) return;
  if (step.post && !step.prepared && Date.now() - shownAt[way] < settling) return;
  clearProblem("problem");
  if (step.post && !step.question) {
    carryOut(way, step.post);
    return;
  }
  if (step.question) asking = step.label;
  else if (step.slide) wall.go(step.slide, step.activity);
  else step.change?.();
  shownAt[way] = Date.now();
  wall.draw();
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  if (event.key === "Tab") tabbed = true;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "F5") { // a clicker's "start the show"
    event.preventDefault();
    document.documentElement.requestFullscreen?.().catch(() => {});
  }
  const way = ways[event.key];
  const paging = event.key.startsWith("Page");
  const dialog = document.querySelector("dialog[open]");
  if (dialog instanceof HTMLDialogElement) {
    if (paging) dialog.close();
    return;
  }
  const focused = tabbed && event.target instanceof Element ? event.target : null;
  const needsKey = focused?.matches(event.key.startsWith("Arrow") ? "input, select" : "input, select, button, a");
  if (!way || (needsKey && !paging) || element("steps").hidden) return;
  event.preventDefault();
  if (!event.repeat) press(way);
}

/** @param {typeof wall} steered */
export function wireClicker(steered) {
  wall = steered;
  button("next").addEventListener("click", () => press("next"));
  button("back").addEventListener("click", () => press("back"));
  addEventListener("keydown", keyDown);
  addEventListener("pointerdown", () => (tabbed = false));
}
