// Notices on the wall, one at a time: that the class's stored data is damaged, or that a pupil seems to have joined twice.

/** @import { Link } from "./link.js" */
/** @import { ClassView } from "./types.js" */
import { button, show, write } from "../dom.js";
import { attempt } from "../problems.js";
import { loadJSON, save } from "../storage.js";
import { say } from "../words.js";
import { ask } from "./ask.js";

/** @typedef {{id: string, text: string, no: string, yes?: string, accept?: () => void}} Offer */

/**
 * @param {Link} link
 * @param {ClassView} view
 * @param {string[]} answered
 * @returns {Offer | undefined}
 */
function firstOffer(link, { damaged, ended, pupils = [] }, answered) {
  if (damaged && !answered.includes("damage")) return { id: "damage", text: say("wall.damaged"), no: say("wall.close") };
  const again = pupils.find(({ pupil, may_be: first }) => first && !answered.includes(String(pupil)));
  const first = pupils.find(({ pupil }) => pupil === again?.may_be);
  if (!again || !first || ended) return undefined;
  const names = { name: first.name, again: again.name };
  const merge = () => link.post("merge", { pupil: again.pupil, into: first.pupil });
  const yes = say("wall.yes");
  // If both phones are connected, these are likely two pupils, and a merge cannot be undone.
  const accept = () => (first.away ? attempt(button("offer-yes"), "problem", merge) : ask(say("wall.still_here", names), say("wall.merge_now"), merge));
  return { id: String(again.pupil), text: say("wall.again", names), yes, no: say("wall.two_pupils"), accept };
}

/**
 * @param {Link} link
 * @param {ClassView} view
 */
export function drawOffer(link, view) {
  const key = `teacher-answered.${view.id}`;
  /** @type {string[]} */
  const answered = loadJSON(key) ?? [];
  const offer = firstOffer(link, view, answered);
  show("offer", offer !== undefined);
  write("offer-text", offer?.text ?? "");
  if (!offer) return;
  show("offer-yes", offer.yes !== undefined);
  write("offer-yes", offer.yes ?? "");
  write("offer-no", offer.no);
  // A double click must not answer the offer that comes next.
  button("offer-yes").onclick = (event) => event.detail < 2 && offer.accept?.();
  button("offer-no").onclick = (event) => {
    if (event.detail > 1) return;
    save(key, JSON.stringify([...answered, offer.id]));
    drawOffer(link, view);
  };
}
