// Keyboard shortcuts.

import { button } from "./dom.js";

/** @type {Record<string, string>} */
const inAnyLanguage = { "roll": "R", "hold": "H", "answer-roll": "R", "answer-hold": "H" };

/** @param {KeyboardEvent} event */
export const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

/** @param {KeyboardEvent} event */
const isInField = (event) => event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;

/**
 * Tells whether a key is meant for a button: the one that it names in the page's language, or R and H in any.
 * @param {KeyboardEvent} event
 * @param {string} id
 */
function isKeyFor(event, id) {
  if (isInField(event) || event.repeat || hasModifier(event)) return false;
  // By its position, for a keyboard that has no Latin letters.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  return letter === inAnyLanguage[id] || letter === button(id).getAttribute("aria-keyshortcuts");
}

/**
 * Has each button's key press it, while it is on the screen and no dialog is open.
 * @param {string[]} ids
 */
export function wireKeys(ids) {
  addEventListener("keydown", (event) => {
    const id = ids.find((each) => isKeyFor(event, each));
    if (id && button(id).getClientRects().length > 0 && !document.querySelector("dialog[open]")) button(id).click();
  });
}
