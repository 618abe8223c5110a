// The dialog that asks the teacher to confirm an action.

import { button, element, input, onSubmit, show, write } from "../dom.js";
import { attempt, clearProblem } from "../problems.js";

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (element(id));

/**
 * @param {string} question
 * @param {string} yes
 * @param {() => Promise<void>} act
 * @param {{name?: string, fields?: HTMLElement[]}} [more] a name to be edited, and other things to fill in
 */
export function ask(question, yes, act, { name, fields = [] } = {}) {
  onSubmit("ask-form", () => attempt(button("ask-yes"), "ask-problem", () => act().then(() => dialog("ask").close())));
  button("ask-no").onclick = () => dialog("ask").close();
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
