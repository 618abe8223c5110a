// On the page of a game that a class has arranged: keeps following the class, and leads back to it.

/** @import { State } from "../types.js" */
/** @import { ClassView } from "./types.js" */
import { element, pause, show, write } from "../dom.js";
import { ticketFor } from "../tickets.js";
import { say } from "../words.js";
import { Link } from "./link.js";
import { openClasses } from "./own.js";
import { takeSeat } from "./seat.js";
import { tokenFor } from "./tokens.js";

/** How long a game that has gone says so, in milliseconds. */
const readingTime = 2000;

/** @type {Link | null} */
let link = null;
/** @type {ClassView | null} */
let latest = null;
let leaving = false;

export const isClassPaused = () => latest?.paused === true;

/** @param {string} id */
function leaveFor(id) {
  if (!leaving) location.replace(`/c/${id}`);
  leaving = true;
}

/**
 * The result and its review stay until the teacher moves on, or the pupil does. Once the class has ended, any of its games can be looked at.
 * @param {string} game
 * @param {ClassView} view
 */
function movesOn(game, view) {
  if (latest && (view.activity_number !== latest.activity_number || view.pairs?.round !== latest.pairs?.round || view.pairs?.over !== latest.pairs?.over)) return true;
  const match = view.you?.match;
  return !view.ended && match?.game !== game && (ticketFor(game) !== null || match?.result === null);
}

/**
 * @param {State} game
 * @param {() => void} draw
 * @param {() => void} reseat
 */
export function escort({ id: game, class: id }, draw, reseat) {
  if (link || !id || !(tokenFor("pupil", id) || tokenFor("removed", id))) return;
  for (const exit of document.querySelectorAll('a[href="/"]')) {
    exit.setAttribute("href", `/c/${id}`);
    if (exit.childElementCount === 0) exit.textContent = say("classroom.the_class");
  }
  write("new-game", say("classroom.back"));
  link = new Link("pupil", id, {
    state(view) {
      if (!view.you || movesOn(game, view)) leaveFor(id);
      latest = view;
      if (view.you?.match?.game === game && takeSeat(id, view.you.match)) reseat();
      draw();
    },
    online() {}, // the game's own connection shows that
    gone: () => leaveFor(id),
    refused: () => leaveFor(id),
  });
}

/**
 * For a game that is not there: goes back to its class, or else offers the class that this browser is in.
 * @param {string | undefined} id of the class that arranged the game, if that is known
 */
export async function leadBackToClass(id) {
  const code = id ?? (await openClasses("pupil"))[0]?.id;
  if (!code) return;
  write("own-class", say("classroom.go_to_class", { code }));
  element("own-class").setAttribute("href", `/c/${code}`);
  show("own-class", true);
  if (!id) return;
  await pause(readingTime);
  leaveFor(id);
}
