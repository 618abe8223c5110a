// What went wrong with a press, shown until its cause has gone.

import { Failure, isTemporary } from "./api.js";
import { element, write } from "./dom.js";
import { say, sayMessage } from "./words.js";

/** How long a problem stays at least, so that it can be read. */
const readingTime = 5000;

/** @type {Map<string, number>} The elements that show a temporary problem, and since when. */
const temporary = new Map();

/** @param {unknown} error */
export const explain = (error) => (error instanceof Failure ? sayMessage(error.reason) : say("common.failure", { cause: String(error) }));

/**
 * @param {string} id
 * @param {unknown} error
 */
export function showProblem(id, error) {
  clearProblem(id);
  if (isTemporary(error)) temporary.set(id, Date.now());
  write(id, explain(error));
  element(id).scrollIntoView({ block: "nearest" });
}

/** @param {string} id */
export function clearProblem(id) {
  temporary.delete(id);
  write(id, "");
}

/** Clears the problems that came from the connection, now that the host has replied. */
export function hostReplied() {
  for (const [id, since] of temporary) {
    if (Date.now() - since >= readingTime) clearProblem(id);
  }
}
