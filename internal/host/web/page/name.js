// The field for the player's name, which both pages have.

import { codeOf, Failure } from "./api.js";
import { input } from "./dom.js";
import { clearProblem, showProblem } from "./problems.js";
import { load, save } from "./storage.js";

/** Fills the field with the name used last time. */
export function wireName() {
  const field = input("name");
  field.value = field.value || (load("name") ?? "");
  field.addEventListener("input", () => {
    clearProblem("name-problem");
    field.removeAttribute("aria-invalid");
  });
}

/** The name in the field, which is remembered. The server judges all but a missing one. */
export function typedName() {
  const name = input("name").value.trim();
  if (name === "") throw new Failure(400, { code: "page.name_first" });
  save("name", name);
  return name;
}

/**
 * Shows a problem at the name if it lies there, and otherwise in the element id.
 * @param {string} id
 * @param {unknown} error
 */
export function showSeatingProblem(id, error) {
  const code = codeOf(error);
  if (code !== "page.name_first" && !code.startsWith("name.")) return showProblem(id, error);
  showProblem("name-problem", error);
  input("name").setAttribute("aria-invalid", "true");
  return input("name").focus();
}
