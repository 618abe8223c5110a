// The classes that this browser teaches or has joined, in their current state.

/** @import { Role } from "./tokens.js" */
/** @import { ClassView } from "./types.js" */
import { isDeleted, send, statusOf } from "../api.js";
import { classesOf, classPath, dropToken, tokenFor } from "./tokens.js";

/** Only so many of the latest are fetched by default, since a teacher may have hundreds. */
const latestFew = 6;

/**
 * The latest comes first. A pupil's token is not sent, as that would mark them as present.
 * @param {Role} role
 * @returns {Promise<ClassView[]>}
 */
export async function ownClasses(role, most = latestFew) {
  const views = [];
  const ids = classesOf(role).slice(0, most);
  while (ids.length > 0) views.push(...(await Promise.all(ids.splice(0, latestFew).map((id) => lookUp(role, id)))));
  return views.flat();
}

/**
 * @param {Role} role
 * @param {string} id
 * @returns {Promise<ClassView[]>} empty if the request fails
 */
async function lookUp(role, id) {
  try {
    return [await send(classPath(id), { token: role === "teacher" ? tokenFor(role, id) : undefined })];
  } catch (error) {
    if (statusOf(error) < 0) throw error;
    if (isDeleted(error)) dropToken(role, id, error);
    return [];
  }
}

/** @param {Role} role */
export const openClasses = async (role) => (await ownClasses(role)).filter((view) => !view.ended);

/** @param {ClassView} view a teacher's */
export const isUsed = (view) => Boolean(view.pupils?.length || view.removed?.length || view.activity);
