// The field for the player's name, which several pages have.

import { codeOf, Failure } from "./api.js";
import { input } from "./dom.js";
import { clearProblem, showProblem } from "./problems.js";
import { load, remove, save } from "./storage.js";

/** Fills the field with the name used last time. */
export function wireName() {
  const field = input("name");
  field.value = field.value || (load("name") ?? "");
  field.addEventListener("input", () => {
    clearProblem("name-problem");
    field.removeAttribute("aria-invalid");
  });
}

/** @param {string} name that of the person who is about to play */
export function rememberName(name) {
  save("name", name);
  remove("player");
}

/** Returns the name in the field, and remembers it. All checks but the one for an empty name are left to the server. */
export function typedName() {
  const name = input("name").value.trim();
  if (name === "") throw new Failure(400, { code: "page.name_first" });
  rememberName(name);
  return name;
}

/**
 * Shows an error about the name at its field, and any other in the element id.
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
