// The player's own games on the front page: those under way, results that they have not seen, and rematches.

/** @import { State, View } from "./types.js" */
import { gamePath, isDeleted, request, statusOf } from "./api.js";
import { countdownOf } from "./claims.js";
import { show } from "./dom.js";
import { fillList, linkTo, row, scoresOf } from "./rows.js";
import { forgetJoin, recoverSeat, unansweredJoins } from "./seating.js";
import { offerSentence, outSentence, resultOf, waitingSentence } from "./sentences.js";
import { allTickets, dropTicket, inheritTicket, viewOf } from "./tickets.js";
import { say } from "./words.js";

/** A rematch is looked for in games that were seen within this many milliseconds. */
const rematchWithin = 60 * 60 * 1000;
/** Beyond so many games, one that has stood still is asked after only at every tenth refresh. */
const manyGames = 4;
const rarely = 10;

/** @type {Map<string, {game: State | null, still: number}>} What was last heard of each game, and for how many refreshes it has not changed. */
const heard = new Map();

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
    if (isDeleted(error)) dropTicket(id);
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
 * @param {string} id
 * @param {boolean} often
 * @param {number} timeout
 */
async function follow(id, often, timeout) {
  const last = heard.get(id);
  const due = !last || last.still % rarely === rarely - 1 || (last.game !== null && (often || last.still < rarely));
  const game = due ? await lookUp(id, timeout) : last.game;
  heard.set(id, { game, still: last && last.game?.version === game?.version ? last.still + 1 : 0 });
  return game ?? [];
}

/**
 * Of the games whose result has been seen, only the latest is followed for an
 * offer of a rematch: a class would otherwise ask after all of a lesson's games each second.
 * @param {number} timeout
 */
export async function loadOwnGames(timeout) {
  const tickets = allTickets();
  const latest = Math.max(...tickets.map((ticket) => ticket.seen ?? 0));
  const followed = tickets.filter(({ id, seen }) => !seen || seen === latest || (!heard.has(id) && Date.now() - seen < rematchWithin));
  const games = (await Promise.all(followed.map(({ id }) => follow(id, followed.length <= manyGames, timeout)))).flat();
  for (const game of games) inheritTicket(game.id, game.next); // the next refresh lists it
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
