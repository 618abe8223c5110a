// The player's own games on the front page: those under way, results that they have not seen, and rematches.

/** @import { HomePage } from "./home.js" */
/** @import { State, View } from "./types.js" */
import { gamePath, isDeleted, request, statusOf, timeouts } from "./api.js";
import { countdownOf } from "./claims.js";
import { show } from "./dom.js";
import { fillList, linkTo, row, scoresOf } from "./rows.js";
import { forgetJoin, recoverSeat, unansweredJoins } from "./seating.js";
import { promptOf, resultOf, sayOwn } from "./sentences.js";
import { allTickets, dropTicket, inheritTicket, viewOf } from "./tickets.js";
import { say } from "./words.js";

/** A rematch is looked for in games that were seen within this many milliseconds. */
const rematchWithin = 60 * 60 * 1000;
/** With more games than this, one that has stopped changing is fetched only at every tenth refresh. */
const manyGames = 4;
const rarely = 10;

/** @typedef {{game: State | null, unchanged: number}} Followed A game's last known state, and for how many refreshes it has not changed. */

/**
 * Sends no token, since that would mark the player as present at the game.
 * @param {string} id
 * @returns {Promise<State | null>}
 */
async function lookUp(id) {
  try {
    return await request(gamePath(id), { timeout: timeouts.refresh });
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
    if (isDeleted(error)) dropTicket(id);
    forgetJoin(id);
    return null;
  }
}

/** Repeats joins whose replies were lost. Returns the code of the first game in which that finds a seat, or null. */
export async function recoverJoin() {
  for (const id of unansweredJoins()) {
    const game = await lookUp(id);
    if (game && (await recoverSeat(game))) return id;
  }
  return null;
}

/**
 * @param {HomePage} page
 * @param {string} id
 * @param {boolean} often
 */
async function follow(page, id, often) {
  const last = page.followed.get(id);
  const due = !last || last.unchanged % rarely === rarely - 1 || (last.game !== null && (often || last.unchanged < rarely));
  const game = due ? await lookUp(id) : last.game;
  page.followed.set(id, { game, unchanged: last && last.game?.version === game?.version ? last.unchanged + 1 : 0 });
  return game ?? [];
}

/**
 * Of the games whose result has been seen, only the latest is followed for an
 * offer of a rematch: a class would otherwise fetch all of a lesson's games each second.
 * @param {HomePage} page
 */
export async function loadOwnGames(page) {
  const tickets = allTickets();
  const latest = Math.max(...tickets.map((ticket) => ticket.seen ?? 0));
  const wanted = tickets.filter(({ id, seen }) => !seen || seen === latest || (!page.followed.has(id) && Date.now() - seen < rematchWithin));
  const games = (await Promise.all(wanted.map(({ id }) => follow(page, id, wanted.length <= manyGames)))).flat();
  for (const game of games) inheritTicket(game); // the next refresh lists it
  return games;
}

/**
 * @param {View} view
 * @param {boolean} seen
 */
function rowsOf(view, seen) {
  const { state, me } = view;
  const link = (/** @type {string} */ label) => linkTo(`/g/${state.id}`, "gold", say(label));
  if (state.status === "waiting") return row(state, link("front.continue"), [promptOf(view)]);
  if (state.status === "playing") {
    const countdown = countdownOf(view);
    const news = me !== null && state.out[me] ? [sayOwn(view, state.says.out)] : countdown && [countdown.say(countdown.seconds)];
    return row(state, link("front.continue"), [scoresOf(state)], news ?? []);
  }
  const news = [...(seen ? [] : resultOf(view)), sayOwn(view, state.says.offers)].filter(Boolean);
  return news.length > 0 ? row(state, link("front.see"), [scoresOf(state)], news) : [];
}

/** @param {State[]} games */
export function drawOwnGames(games) {
  const seen = new Set(allTickets().filter((ticket) => ticket.seen).map((ticket) => ticket.id));
  const unfinishedFirst = games.sort((a, b) => Number(a.status === "over") - Number(b.status === "over"));
  const rows = unfinishedFirst.flatMap((game) => rowsOf(viewOf(game), seen.has(game.id)));
  fillList("my-games", rows);
  show("mine", rows.length > 0);
}
