// The classes of this browser that have not ended.

/** @import { Role } from "./tokens.js" */
/** @import { ClassView } from "./types.js" */
import { send, statusOf } from "../api.js";
import { classesOf, classPath, dropToken, tokenFor } from "./tokens.js";

/**
 * The latest comes first. A pupil's token is not sent, as that would make them present.
 * @param {Role} role
 * @returns {Promise<ClassView[]>}
 */
export async function openClasses(role) {
  const views = await Promise.all(classesOf(role).map(async (id) => {
    try {
      return await send(classPath(id), { token: role === "teacher" ? tokenFor(role, id) : undefined });
    } catch (error) {
      if (statusOf(error) < 0) throw error;
      if ([403, 404].includes(statusOf(error))) dropToken(role, id);
      return null;
    }
  }));
  return views.filter((view) => view && !view.ended);
}
