// Error messages. Each is shown in an element of its own, until its cause has gone.

import { Failure, isTemporary } from "./api.js";
import { element, markBusy, show, write } from "./dom.js";
import { say, sayMessage } from "./words.js";

/** How long a message stays at least, in milliseconds. */
const readingTime = 5000;

/** @param {unknown} error */
export const explain = (error) => (error instanceof Failure ? sayMessage(error.reason) : say("common.failure", { cause: String(error) }));

/**
 * @param {string} id
 * @param {unknown} error
 */
export function showProblem(id, error) {
  clearProblem(id);
  if (isTemporary(error)) element(id).dataset.temporarySince = String(Date.now());
  write(id, explain(error));
  element(id).scrollIntoView({ block: "nearest" });
}

/** @param {string} id */
export function clearProblem(id) {
  delete element(id).dataset.temporarySince;
  write(id, "");
}

/** Call it when the server has replied: errors that came from the connection are then out of date. */
export function clearTemporaryProblems() {
  for (const problem of document.querySelectorAll("[data-temporary-since]")) {
    if (Date.now() - Number(problem.getAttribute("data-temporary-since")) >= readingTime) clearProblem(problem.id);
  }
}

/**
 * Runs a button's action unless it is running already, and marks the button as busy meanwhile.
 * @param {HTMLElement} control
 * @param {string} problem the element that shows a failure
 * @param {() => Promise<unknown>} act
 * @param {typeof showProblem} [report]
 */
export async function attempt(control, problem, act, report = showProblem) {
  if (control.getAttribute("aria-busy") === "true") return;
  clearProblem(problem);
  markBusy(control, true);
  await act().catch((error) => report(problem, error));
  markBusy(control, false);
}

/**
 * Says why a game or class cannot be shown, and links to the code that the server suggests, if any.
 * @param {unknown} why
 * @param {string} label the link's message
 * @param {string} path what comes before the code in the link
 */
export function explainGone(why, label, path) {
  const code = why instanceof Failure ? why.reason.values?.code : undefined;
  write("gone-why", explain(why));
  show("meant", code !== undefined);
  if (code) write("meant", say(label, { code }));
  element("meant").setAttribute("href", `${path}${code}`);
}
