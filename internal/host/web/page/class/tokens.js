// The classes that this browser teaches or has joined. A token is kept here, and never shown.

import { codeOf, send, statusOf } from "../api.js";
import { newKey, sendStored } from "../seating.js";
import { keysUnder, loadJSON, remove, save } from "../storage.js";

/** @typedef {"teacher" | "pupil" | "removed"} Role A removed pupil keeps their token, in case the teacher brings them back. */

/** @param {string} typed a class's code, or whatever was typed for one */
export const classPath = (typed) => `classes/${encodeURIComponent(typed)}`;

/**
 * @param {Role} role
 * @param {string} id
 * @returns {string | undefined}
 */
export const tokenFor = (role, id) => loadJSON(`${role}.${id}`)?.token;

/**
 * @param {Role} role
 * @param {string} id
 * @param {string} token
 */
const keepToken = (role, id, token) => save(`${role}.${id}`, JSON.stringify({ token, since: Date.now() }));

/**
 * Forgets a token that the server has refused. A teacher's is forgotten only when the class has been deleted.
 * @param {Role} role
 * @param {string} id
 * @param {unknown} why it was refused
 */
export function dropToken(role, id, why) {
  const token = tokenFor(role, id);
  if (token && ["class.removed", "class.moved"].includes(codeOf(why))) {
    save(`removed.${id}`, JSON.stringify({ token, why: codeOf(why) }));
    remove(`${role}.${id}`);
  } else if (token && (role !== "teacher" || codeOf(why) === "class.gone")) {
    for (const key of [role, `${role}-work`, `${role}-answered`]) remove(`${key}.${id}`);
  }
}

/**
 * Why this browser has lost its place in a class, if it has.
 * @param {string} id
 * @returns {string | undefined}
 */
export const whyRemoved = (id) => loadJSON(`removed.${id}`)?.why;

/** @param {string} id */
export const wasRemoved = (id) => whyRemoved(id) === "class.removed";

/**
 * Stores a token if the server confirms that it has that role, and reports whether it did.
 * @param {Role} role
 * @param {string} id
 * @param {string} token
 */
export async function adoptToken(role, id, token) {
  /** @type {{id: string, role: string} | null} */
  const view = await send(classPath(id), { token }).catch((error) => (statusOf(error) === 403 ? null : Promise.reject(error)));
  if (view?.role !== role) return false;
  keepToken(role, view.id, token);
  if (role === "pupil") remove(`removed.${id}`);
  return true;
}

/**
 * The codes of the classes, the latest first.
 * @param {Role} role
 */
export function classesOf(role) {
  const since = (/** @type {string} */ id) => loadJSON(`${role}.${id}`)?.since ?? 0;
  return keysUnder(`${role}.`).sort((a, b) => since(b) - since(a));
}

/**
 * Starts or joins a class, and gives its code. The request is stored with its key until
 * a reply comes, so that a lost reply makes no second class or pupil, even after a reload.
 * @param {Role} role
 * @param {string} path
 * @param {object} body
 */
export function obtainToken(role, path, body) {
  const attempt = loadJSON(`unanswered.${path}`) ?? { key: newKey(), body };
  return sendStored(`unanswered.${path}`, path, attempt, (/** @type {{id: string, token: string}} */ { id, token }) => {
    keepToken(role, id, token);
    remove(`removed.${id}`);
  });
}

/** @param {string} path */
export const isUnanswered = (path) => loadJSON(`unanswered.${path}`) !== null;

/**
 * What was on the screen in a class, for after a reload: the teacher's slide, or a pupil's unfinished rule.
 * @param {Role} role
 * @param {string} id
 */
export const loadWork = (role, id) => loadJSON(`${role}-work.${id}`);

/**
 * @param {Role} role
 * @param {string} id
 * @param {object} work
 */
export const saveWork = (role, id, work) => save(`${role}-work.${id}`, JSON.stringify(work));
