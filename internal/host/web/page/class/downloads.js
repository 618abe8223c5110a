// Each activity's results as a CSV file. A plain link would need the token in its address.

/** @import { ClassView } from "./types.js" */
import { Failure } from "../api.js";
import { markBusy } from "../dom.js";
import { clearProblem, showProblem } from "../problems.js";
import { say } from "../words.js";
import { actionButton, activityNames } from "./parts.js";
import { classPath, tokenFor } from "./tokens.js";

/**
 * @param {string} id
 * @param {number} number
 */
async function download(id, number) {
  const headers = { Authorization: `Bearer ${tokenFor("teacher", id)}` };
  const response = await fetch(`/api/${classPath(id)}/results.csv?activity=${number}`, { headers, cache: "no-store" }).catch(() => null);
  if (!response) throw new Failure(0, { code: "page.unreachable" });
  if (!response.ok) throw new Failure(response.status, await response.json());
  const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name ?? "results.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {ClassView} view
 * @param {string} problem where a failure is shown
 */
export const downloadButtons = (view, problem) => (view.activities ?? []).map(({ number, activity }) => {
  const label = say("wall.download", { number, activity: { code: activityNames[activity] } });
  return actionButton("quiet", label, async (control) => {
    clearProblem(problem);
    markBusy(control, true);
    await download(view.id, number).catch((error) => showProblem(problem, error));
    markBusy(control, false);
  });
});
