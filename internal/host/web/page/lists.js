// The front page's lists of other people's games, the newest first.

/** @import { GameList, Summary } from "./types.js" */
import { request, timeouts } from "./api.js";
import { show, write } from "./dom.js";
import { fillList } from "./rows.js";
import { ticketFor } from "./tickets.js";
import { say } from "./words.js";

const rowsAtFirst = 8;
/** The server's limit for one request. */
const mostRows = 200;
/** A wide screen may be a projector, which nobody scrolls or taps: it shows every game, and the results too. */
const wide = matchMedia("(min-width: 50rem) and (min-height: 30.01rem)");

/** @typedef {GameList & {status: "waiting" | "playing", unfolded?: boolean}} List The status is also the id of its element. */

/** @param {List} list */
export async function loadList(list) {
  const finished = list.status === "playing" && wide.matches;
  /** @type {GameList} */
  const { games, total } = await request(`games?rules=all&order=newest&status=${list.status}&finished=${finished}&limit=${mostRows}`, { timeout: timeouts.refresh });
  Object.assign(list, { games, total });
}

/**
 * Returns the number of games.
 * @param {List} list
 * @param {string} countMessage
 * @param {(game: Summary) => HTMLElement} rowOf
 */
export function drawList(list, countMessage, rowOf) {
  const { status } = list;
  const games = list.games.filter((game) => !ticketFor(game.id) || (game.status === "over" && ticketFor(game.id)?.seen));
  // Games whose creator is present come first, as they can start at once.
  if (status === "waiting") games.sort((a, b) => Number(a.away[0]) - Number(b.away[0]));
  const over = games.filter((game) => game.status === "over").length;
  const unfolded = list.unfolded || wide.matches;
  const shown = unfolded ? games : games.slice(0, rowsAtFirst);
  const unlisted = list.total - list.games.length;
  const count = games.length + unlisted;
  fillList(status, shown.map(rowOf));
  if (over > 0) write(`${status}-count`, say("classroom.games_and_results", { playing: count - over, over }));
  else write(`${status}-count`, count > 0 ? say(countMessage, { count }) : say("front.nobody"));
  write(`${status}-more`, say("front.show_more", { count: games.length - shown.length }));
  show(`${status}-more`, shown.length < games.length);
  write(`${status}-note`, unfolded && unlisted > 0 ? say("front.unlisted", { count: unlisted }) : "");
  return count;
}
