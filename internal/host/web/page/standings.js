// After a game of three or more, which has no exact chances: the places, best turns and what bad numbers cost.

/** @import { Standing, View } from "./types.js" */
import { element, make, write } from "./dom.js";
import { labelOf, nameTag } from "./seats.js";
import { say } from "./words.js";

/** @type {Record<number, string>} */
const places = { 1: "recap.first", 2: "recap.second", 3: "recap.third", 4: "recap.fourth", 5: "recap.fifth", 6: "recap.sixth" };

/**
 * @param {View} view
 * @param {Standing} standing
 */
function rowOf(view, { seat, place, score, best_turn: best, lost_to_ones: lost }) {
  const name = make("th", "", nameTag(view.state, seat, labelOf(view, seat)));
  name.setAttribute("scope", "row");
  const rank = make("td", "", view.state.out[seat] ? say("play.tag_out") : say(places[place]));
  return make("tr", seat === view.me ? "own" : "", rank, name, ...[score, best, lost].map((figure) => make("td", "", String(figure))));
}

/**
 * @param {View} view
 * @param {Standing[]} standings
 */
export function drawStandings(view, standings) {
  write("lost-heading", say(view.state.bad ? "recap.lost" : "recap.lost_to_ones"));
  element("standings").replaceChildren(...standings.map((standing) => rowOf(view, standing)));
}
