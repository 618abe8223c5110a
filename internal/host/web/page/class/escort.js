// On the page of a game that a class has arranged: keeps following the class, and leads back to it.

/** @import { State } from "../types.js" */
/** @import { ClassView } from "./types.js" */
import { write } from "../dom.js";
import { ticketFor } from "../tickets.js";
import { say } from "../words.js";
import { Link } from "./link.js";
import { tokenFor } from "./tokens.js";

/** @type {Link | null} */
let link = null;
/** @type {ClassView | null} */
let latest = null;
let leaving = false;

export const isClassPaused = () => latest?.paused === true;

/**
 * The result and its review stay until the teacher moves on, or the pupil does.
 * @param {State} game
 * @param {() => void} draw
 */
export function escort({ id: game, class: id }, draw) {
  if (link || !id || !ticketFor(game) || !tokenFor("pupil", id)) return;
  const home = `/c/${id}`;
  for (const exit of document.querySelectorAll('a[href="/"]')) {
    exit.setAttribute("href", home);
    if (exit.childElementCount === 0) exit.textContent = say("classroom.the_class");
  }
  write("new-game", say("classroom.back"));
  const leave = () => {
    if (!leaving) location.replace(home);
    leaving = true;
  };
  link = new Link("pupil", id, {
    state(view) {
      const stopped = latest !== null && view.pairs?.over !== latest.pairs?.over;
      if (view.you?.match?.game !== game || stopped) leave();
      latest = view;
      draw();
    },
    online() {}, // the game's own connection shows that
    gone: leave,
    refused: leave,
  });
}
