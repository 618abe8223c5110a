// The teacher's presses that send something, and the dialog that asks first.

import { button, element, input, markBusy, show, write } from "../dom.js";
import { clearProblem, showProblem } from "../problems.js";

/** What the question's Yes sends. */
let agree = () => Promise.resolve();

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (element(id));

/**
 * @param {HTMLElement} control
 * @param {string} problem where a failure is shown
 * @param {() => Promise<void>} act
 */
export async function attempt(control, problem, act) {
  if (control.getAttribute("aria-busy") === "true") return;
  clearProblem(problem);
  markBusy(control, true);
  await act().catch((error) => showProblem(problem, error));
  markBusy(control, false);
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {() => Promise<void>} act
 * @param {{name?: string, fields?: HTMLElement[]}} [more] a name to be edited, and other things to fill in
 */
export function ask(question, yes, act, { name, fields = [] } = {}) {
  agree = act;
  write("ask-question", question);
  write("ask-yes", yes);
  clearProblem("ask-problem");
  show("ask-name", name !== undefined);
  input("ask-name").value = name ?? "";
  element("ask-fields").replaceChildren(...fields);
  dialog("ask").showModal();
  if (name === undefined) button("ask-no").focus();
  else input("ask-name").select();
}

export function wireAsking() {
  button("ask-no").addEventListener("click", () => dialog("ask").close());
  element("ask-form").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(button("ask-yes"), "ask-problem", () => agree().then(() => dialog("ask").close()));
  });
}
