// Classes on the front page: the way back to one's own, and a class's code in the code box.

/** @import { ClassView } from "./types.js" */
import { codeOf, send } from "../api.js";
import { element, input, markBusy, show } from "../dom.js";
import { rememberName } from "../name.js";
import { linkTo } from "../rows.js";
import { dateOf, say } from "../words.js";
import { isUsed, openClasses, ownClasses } from "./own.js";
import { actionButton } from "./parts.js";
import { classesOf, classPath, obtainToken, tokenFor, wasRemoved } from "./tokens.js";

/** Of a teacher's many lessons, the latest few show at first. */
const mostShown = 3;

/**
 * @param {ClassView} view
 * @param {number} place in the list
 */
function lessonLink({ id, pupils, day = "", ended }, place) {
  const values = { code: id, count: pupils?.length ?? 0 };
  if (place === 0 && !ended) return linkTo(`/class/${id}`, "gold", say("wall.earlier", values));
  return linkTo(`/class/${id}`, "quiet", say("classroom.lesson", { ...values, date: dateOf(day) }));
}

export async function drawOwnClasses(all = false) {
  const [taught, joined] = await Promise.all([ownClasses("teacher", all ? Infinity : undefined), openClasses("pupil")]);
  const lessons = taught.filter(isUsed).sort((a, b) => (b.day ?? "").localeCompare(a.day ?? ""));
  const links = lessons.slice(0, all ? Infinity : mostShown).map(lessonLink);
  if (!all && (lessons.length > mostShown || classesOf("teacher").length > taught.length)) {
    links.push(actionButton("quiet", say("classroom.all_lessons"), async (control) => {
      markBusy(control, true);
      await drawOwnClasses(true);
      element("my-classes").querySelector("a")?.focus();
    }));
  }
  links.push(...joined.slice(0, 1).map(({ id }) => linkTo(`/c/${id}`, "gold", say("classroom.go_to_class", { code: id }))));
  element("my-classes").replaceChildren(...links);
  show("my-classes", links.length > 0);
}

/**
 * Returns the path of the class with a code. A user who has typed a name joins it at once, unless its teacher has removed them.
 * @param {string} typed
 * @param {unknown} noGame the error from looking the code up as a game's, which is thrown if no class has a similar code
 */
export async function enterClass(typed, noGame) {
  /** @type {ClassView} */
  const { id, door_open: open, ended } = await send(classPath(typed)).catch((error) => {
    throw codeOf(error) === "class.unknown" ? noGame : error;
  });
  const name = input("name").value.trim();
  if (name && open && !ended && !tokenFor("pupil", id) && !wasRemoved(id)) {
    rememberName(name);
    await obtainToken("pupil", `${classPath(id)}/join`, { name });
  }
  return `/c/${id}`;
}
