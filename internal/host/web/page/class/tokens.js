// The classes that this browser teaches or has joined. A token is kept here, and never in an address or on a screen.

import { isTemporary, send } from "../api.js";
import { newKey } from "../seating.js";
import { keysUnder, loadJSON, remove, save } from "../storage.js";

/** @typedef {"teacher" | "pupil"} Role */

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
 */
export function dropToken(role, id) {
  for (const key of [`${role}.${id}`, `${role}-work.${id}`]) remove(key);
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
export async function obtainToken(role, path, body) {
  const attempt = loadJSON(`unanswered.${path}`) ?? { key: newKey(), body };
  save(`unanswered.${path}`, JSON.stringify(attempt));
  try {
    /** @type {{id: string, token: string}} */
    const { id, token } = await send(path, attempt);
    save(`${role}.${id}`, JSON.stringify({ token, since: Date.now() }));
    remove(`unanswered.${path}`);
    return id;
  } catch (error) {
    if (!isTemporary(error)) remove(`unanswered.${path}`);
    throw error;
  }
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
