// Classes on the front page: the way back to one's own, and a class's code in the code box.

/** @import { ClassView } from "./types.js" */
import { Failure, send, statusOf } from "../api.js";
import { element, input, show } from "../dom.js";
import { linkTo } from "../rows.js";
import { save } from "../storage.js";
import { say } from "../words.js";
import { openClasses } from "./own.js";
import { classPath, obtainToken, tokenFor } from "./tokens.js";

/** Of a teacher's many classes, the latest few. */
const mostShown = 3;

export async function drawOwnClasses() {
  const [taught, joined] = await Promise.all([openClasses("teacher"), openClasses("pupil")]);
  const links = [
    ...taught.filter(({ pupils }) => pupils?.length).slice(0, mostShown).map(({ id, pupils }) => linkTo(`/class/${id}`, "gold", say("wall.earlier", { code: id, count: pupils?.length ?? 0 }))),
    ...joined.slice(0, 1).map(({ id }) => linkTo(`/c/${id}`, "gold", say("classroom.go_to_class", { code: id }))),
  ];
  element("my-classes").replaceChildren(...links);
  show("my-classes", links.length > 0);
}

/**
 * Gives the page of the class that a code fits. Whoever has typed a name joins at once.
 * @param {string} typed
 * @param {unknown} noGame why the code is no game's, which stands unless a class comes close
 */
export async function enterClass(typed, noGame) {
  /** @type {ClassView} */
  const { id, door_open: open, ended } = await send(classPath(typed)).catch((error) => {
    const unknown = statusOf(error) === 404 && !(error instanceof Failure && error.reason.code === "class.did_you_mean");
    throw unknown ? noGame : error;
  });
  const name = input("name").value.trim();
  if (name && open && !ended && !tokenFor("pupil", id)) {
    save("name", name);
    await obtainToken("pupil", `${classPath(id)}/join`, { name });
  }
  return `/c/${id}`;
}
