// The player's own games on the front page: those under way, results that they have not seen, and rematches.

/** @import { State, View } from "./types.js" */
import { gamePath, request, statusOf } from "./api.js";
import { countdownOf } from "./claims.js";
import { show } from "./dom.js";
import { fillList, linkTo, row, scoresOf } from "./rows.js";
import { forgetJoin, recoverSeat, unansweredJoins } from "./seating.js";
import { offerSentence, outSentence, resultOf, waitingSentence } from "./sentences.js";
import { allTickets, dropTicket, inheritTicket, viewOf } from "./tickets.js";
import { say } from "./words.js";

/** The finished games that have been looked at since this page opened. */
const checked = new Set();

/**
 * Asks without the token: a player who is on the front page is not at the game.
 * @param {string} id
 * @param {number} timeout
 * @returns {Promise<State | null>}
 */
async function lookUp(id, timeout) {
  try {
    return await request(gamePath(id), { timeout });
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
    dropTicket(id);
    forgetJoin(id);
    return null;
  }
}

/**
 * Gives the code of a game whose seat has just been got back after a lost reply, or null.
 * @param {number} timeout
 */
export async function recoverJoin(timeout) {
  for (const id of unansweredJoins()) {
    const game = await lookUp(id, timeout);
    if (game && (await recoverSeat(game))) return id;
  }
  return null;
}

/**
 * Of the games whose result has been seen, only the latest is followed for an
 * offer of a rematch: a class would otherwise ask after all of a lesson's games each second.
 * @param {number} timeout
 */
export async function loadOwnGames(timeout) {
  const tickets = allTickets();
  const latest = Math.max(...tickets.map((ticket) => ticket.seen ?? 0));
  const followed = tickets.filter(({ id, seen }) => !seen || seen === latest || !checked.has(id));
  const games = (await Promise.all(followed.map(({ id }) => lookUp(id, timeout)))).flatMap((game) => game ?? []);
  for (const game of games) {
    if (game.status === "over") checked.add(game.id);
    inheritTicket(game.id, game.next); // the next refresh lists it
  }
  return games;
}

/**
 * @param {View} view
 * @param {boolean} seen
 */
function rowsOf(view, seen) {
  const { state, me } = view;
  const link = (/** @type {string} */ label) => linkTo(`/g/${state.id}`, "gold", say(label));
  if (state.status === "waiting") return row(state, link("front.continue"), [waitingSentence(state)]);
  if (state.status === "playing") {
    const countdown = countdownOf(view);
    const news = me !== null && state.out[me] ? [outSentence(view, me)] : countdown && [countdown.say(countdown.seconds)];
    return row(state, link("front.continue"), [scoresOf(state)], news ?? []);
  }
  const news = [...(seen ? [] : Object.values(resultOf(view))), offerSentence(view)].filter(Boolean);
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
