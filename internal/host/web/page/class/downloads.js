// The results as a workbook. A plain link would need the token in its address.

import { Failure } from "../api.js";
import { attempt } from "../problems.js";
import { say } from "../words.js";
import { actionButton } from "./parts.js";
import { classPath, tokenFor } from "./tokens.js";

/** @param {string} id */
async function download(id) {
  const headers = { Authorization: `Bearer ${tokenFor("teacher", id)}` };
  const response = await fetch(`/api/${classPath(id)}/results.xlsx?language=${document.documentElement.lang}`, { headers, cache: "no-store" }).catch(() => null);
  if (!response) throw new Failure(0, { code: "page.unreachable" });
  if (!response.ok) throw new Failure(response.status, await response.json());
  const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name ?? "" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {string} id of the class
 * @param {string} problem where a failure is shown
 */
export const downloadButton = (id, problem) => actionButton("teal", say("wall.download"), (control) => attempt(control, problem, () => download(id)));
