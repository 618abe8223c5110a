// The front page's lists of other people's games, the newest first.

/** @import { GameList, Summary } from "./types.js" */
import { request, timeouts } from "./api.js";
import { show, write } from "./dom.js";
import { fillList } from "./rows.js";
import { freeSeats } from "./seats.js";
import { ticketFor } from "./tickets.js";
import { say } from "./words.js";

const rowsAtFirst = 8;
/** The server's limit for one request. */
const mostRows = 200;
/** A wide screen may be a projector, which nobody scrolls or taps: it shows every game, and after them the results. */
const wide = matchMedia("(min-width: 50rem) and (min-height: 30.01rem)");

/** @typedef {GameList & {status: "waiting" | "playing", unfolded?: boolean}} List The status is also the id of its element. */

/**
 * Results are asked for apart, so that no number of them can push a running game out of the answer.
 * @param {List} list
 */
export async function loadList(list) {
  /** @type {(finished: boolean) => Promise<GameList>} */
  const load = (finished) => request(`games?rules=all&order=newest&status=${list.status}&finished=${finished}&limit=${mostRows}`, { timeout: timeouts.refresh });
  const [open, all] = await Promise.all([load(false), list.status === "playing" && wide.matches ? load(true) : null]);
  const results = (all?.games ?? []).filter((game) => game.status === "over" && !open.games.some(({ id }) => id === game.id));
  Object.assign(list, { games: [...open.games, ...results], total: open.total + results.length });
}

/**
 * Returns the number of games.
 * @param {List} list
 * @param {string} countMessage
 * @param {(game: Summary) => HTMLElement} rowOf
 */
export function drawList(list, countMessage, rowOf) {
  const { status } = list;
  const full = (/** @type {Summary} */ game) => game.status === "waiting" && freeSeats(game) === 0;
  const games = list.games.filter((game) => (!ticketFor(game.id) && !full(game)) || (game.status === "over" && ticketFor(game.id)?.seen));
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
