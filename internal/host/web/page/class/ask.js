// The dialog that asks the teacher to confirm an action.

import { button, dialog, element, input, make, onSubmit, show, write } from "../dom.js";
import { attempt, clearProblem } from "../problems.js";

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

/**
 * Radio buttons for the dialog, of which the first is chosen.
 * @template T
 * @param {[T, string][]} choices each a value and its label
 */
export function radioFields(choices) {
  const radios = choices.map((_, i) => Object.assign(document.createElement("input"), { type: "radio", name: "answer", checked: i === 0 }));
  return { fields: choices.map(([, label], i) => make("label", "", radios[i], label)), chosen: () => choices[radios.findIndex((radio) => radio.checked)][0] };
}
