// On the page of a game that a class has arranged: keeps following the class, and leads back to it.

/** @import { GamePage } from "../game.js" */
/** @import { State } from "../types.js" */
/** @import { ClassView } from "./types.js" */
import { announce } from "../announce.js";
import { element, pause, show, write } from "../dom.js";
import { takeSeat, ticketFor } from "../tickets.js";
import { say } from "../words.js";
import { keepAwake } from "./awake.js";
import { Link } from "./link.js";
import { openClasses } from "./own.js";
import { tokenFor } from "./tokens.js";

/** How long the page says that the game has gone before it returns to the class, in milliseconds. */
const readingTime = 2000;

/**
 * @param {GamePage} page
 * @param {string} id of the class
 */
function leaveFor(page, id) {
  if (!page.leaving) location.replace(`/c/${id}`);
  page.leaving = true;
}

/**
 * Whether the class has moved on from a game. Until then its result stays on the screen. Any game of a class that has ended may be opened.
 * @param {string} game
 * @param {ClassView} view
 * @param {ClassView | undefined} before
 */
function hasMovedOn(game, view, before) {
  if (before && (view.activity_number !== before.activity_number || view.pairs?.round !== before.pairs?.round || view.pairs?.over !== before.pairs?.over)) return true;
  const match = view.you?.match;
  return !view.ended && match?.game !== game && (ticketFor(game) !== null || match?.result === null);
}

/**
 * @param {GamePage} page
 * @param {State} game
 */
export function followClass(page, { id: game, class: id }) {
  if (page.classLink || !id || !(tokenFor("pupil", id) || tokenFor("removed", id))) return;
  for (const exit of document.querySelectorAll('a[href="/"]')) {
    exit.setAttribute("href", `/c/${id}`);
    if (exit.childElementCount === 0) exit.textContent = say("classroom.the_class");
  }
  write("new-game", say("classroom.back"));
  keepAwake();
  page.classLink = new Link("pupil", id, {
    state(view) {
      if (!view.you || hasMovedOn(game, view, page.classView)) leaveFor(page, id);
      const switched = view.paused !== (page.classView?.paused ?? false);
      page.classView = view;
      if (view.you?.match?.game === game && takeSeat(id, view.you.match)) page.seatChanged();
      page.redraw();
      if (switched && page.game?.status === "playing") announce(element("prompt").textContent ?? "");
    },
    online() {}, // the game's own connection shows that
    gone: () => leaveFor(page, id),
    refused: () => leaveFor(page, id),
  });
}

/**
 * For a game that is not there: goes back to its class, or else offers the class that this browser is in.
 * @param {GamePage} page
 * @param {string | undefined} id of the class that arranged the game, if that is known
 */
export async function leadBackToClass(page, id) {
  const code = id ?? (await openClasses("pupil"))[0]?.id;
  if (!code) return;
  write("own-class", say("classroom.go_to_class", { code }));
  element("own-class").setAttribute("href", `/c/${code}`);
  show("own-class", true);
  if (!id) return;
  await pause(readingTime);
  leaveFor(page, id);
}
