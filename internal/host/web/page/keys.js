// Keyboard shortcuts.

import { button } from "./dom.js";

/** @param {KeyboardEvent} event */
export const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

/** @param {KeyboardEvent} event */
export const isInField = (event) => event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;

/**
 * Tells whether a key is meant for a button: the one that it names in the page's language, or R and H in any.
 * @param {KeyboardEvent} event
 * @param {"roll" | "hold"} id
 */
export function isKeyFor(event, id) {
  if (isInField(event) || event.repeat || hasModifier(event)) return false;
  // By its position, for a keyboard that has no Latin letters.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  return letter === { roll: "R", hold: "H" }[id] || letter === button(id).getAttribute("aria-keyshortcuts");
}
