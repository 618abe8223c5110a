// Taking a seat. The request is stored with its idempotency key until a reply
// comes, so that a lost reply locks nobody out, even after a reload.

/** @import { Setup, State } from "./types.js" */
import { codeOf, Failure, gamePath, isTemporary, send, statusOf } from "./api.js";
import { typedName } from "./name.js";
import { keysUnder, loadJSON, remove, save } from "./storage.js";
import { allTickets, dropTicket, keepTicket, ticketFor } from "./tickets.js";
import { listOf } from "./words.js";

/** Two joins this close together, in milliseconds, may have crossed. The server's times decide, so that both pages agree. */
const atOnce = 10000;

/** @typedef {{key: string, body: {name: string} & Setup}} Attempt */

/** Stands for the game's code in the storage key of a request to create one. */
const newGame = "new";

/** crypto.randomUUID exists only over HTTPS, which a classroom does not have. */
export const newKey = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("");

/**
 * @param {string} id
 * @returns {Attempt | null}
 */
const unanswered = (id) => loadJSON(`attempt.${id}`);

/**
 * Sends a request for a seat or a token, and keeps it in storage until the server has given a final answer.
 * @template {{id: string}} Reply
 * @param {string} storageKey
 * @param {string} path
 * @param {{key: string, body: object}} attempt
 * @param {(reply: Reply) => void} keep
 */
export async function sendStored(storageKey, path, attempt, keep) {
  save(storageKey, JSON.stringify(attempt));
  try {
    /** @type {Reply} */
    const reply = await send(path, attempt);
    keep(reply);
    remove(storageKey);
    return reply.id;
  } catch (error) {
    if (!isTemporary(error)) remove(storageKey);
    throw error;
  }
}

/** @type {(id: string, attempt: Attempt) => Promise<string>} */
const sendAttempt = (id, attempt) => sendStored(`attempt.${id}`, id === newGame ? "games" : `${gamePath(id)}/join`, attempt, keepTicket);

/**
 * Repeats a request that had no reply. Gives the game's code, or null if that request took no seat.
 * @param {string} id
 */
async function repeatAttempt(id) {
  const attempt = unanswered(id);
  try {
    return attempt && (await sendAttempt(id, attempt));
  } catch (error) {
    if (isTemporary(error)) throw error;
    return null;
  }
}

/**
 * @param {string} id
 * @returns {Promise<State | null>}
 */
const lookUp = (id) => send(gamePath(id)).catch((error) => (statusOf(error) === 404 ? null : Promise.reject(error)));

/** @param {State} game */
const seatedAt = (game) => Date.parse(game.seated_at ?? "");

/** The games that this browser created, and in which nobody has moved yet, the latest first. */
async function ownFreshGames() {
  const games = await Promise.all(allTickets().filter((ticket) => ticket.seat === 0 && !ticket.seen && !ticket.class).map(({ id }) => lookUp(id)));
  return games.flatMap((game) => (game?.seated_at && !game.previous ? game : [])).sort((a, b) => seatedAt(b) - seatedAt(a));
}

/** @param {State} game */
const guestsOf = (game) => game.names.filter((name, seat) => seat > 0 && name && !game.computers[seat]);

/**
 * Takes the player out of a game, and reports whether it is gone. It is not if it has moved on meanwhile.
 * @param {State} game
 * @param {"cancel" | "leave" | "resign"} action
 */
async function giveUp({ id }, action) {
  try {
    await send(`${gamePath(id)}/${action}`, { token: ticketFor(id)?.token, body: {} });
  } catch (error) {
    if (statusOf(error) === 409) return false;
    if (statusOf(error) !== 404) throw error;
  }
  dropTicket(id);
  return true;
}

/**
 * Gives the code of the game to go to. One person has one joinable game: an earlier one is used again if it
 * is the same, as its code may have been passed on. If it differs and has guests, the player must choose.
 * @param {Setup} setup
 * @param {{name?: string, replace?: boolean}} [options] replace cancels an earlier game even so
 */
export async function createGame(setup, { name = typedName(), replace = false } = {}) {
  const body = { name, ...setup };
  const last = loadJSON("created");
  const same = JSON.stringify(last?.body) === JSON.stringify(body);
  const repeated = await repeatAttempt(newGame);
  if (repeated) save("created", JSON.stringify({ ...last, id: repeated }));
  if (repeated && same) return repeated;
  const joinable = (setup.computers?.length ?? 0) < (setup.seats ?? 2) - 1;
  for (const game of joinable ? await ownFreshGames() : []) {
    const guests = guestsOf(game);
    if (game.status !== "waiting") continue;
    if (same && game.id === last.id) return game.id;
    if (guests.length > 0 && !replace) throw new Failure(409, { code: "front.guests_wait", values: { count: guests.length, names: listOf(guests), code: game.id } });
    await giveUp(game, "cancel"); // if it has just started, the front page lists it
  }
  save("created", JSON.stringify({ body }));
  const id = await sendAttempt(newGame, { key: newKey(), body });
  save("created", JSON.stringify({ body, id }));
  return id;
}

/**
 * Of two friends who have joined each other's games, both go to the one with the lower code and give the other up.
 * @param {State} joined
 * @param {State} own
 */
async function meetInOne(joined, own) {
  const [kept, other] = joined.id < own.id ? [joined, own] : [own, joined];
  const beforeStart = other === own ? "cancel" : "leave";
  await giveUp(other, other.status === "waiting" ? beforeStart : "resign");
  dropTicket(other.id);
  return kept.id;
}

/**
 * Cancels the player's own games that nobody has joined. Gives the code of the game to go to.
 * @param {string} id of the game that they have just joined
 */
async function settleOwnGames(id) {
  const alone = (await ownFreshGames()).filter((game) => game.status === "waiting" && guestsOf(game).length === 0);
  await Promise.all(alone.map((game) => giveUp(game, "cancel")));
  const [joined, own] = await Promise.all([lookUp(id), ownFreshGames()]);
  const isOnlyGuest = (/** @type {State} */ game, /** @type {State} */ other) => JSON.stringify(guestsOf(game)) === JSON.stringify([other.names[0]]);
  const crossed = joined && own.find((game) => Math.abs(seatedAt(game) - seatedAt(joined)) <= atOnce && isOnlyGuest(game, joined) && isOnlyGuest(joined, game));
  if (crossed) return meetInOne(joined, crossed);
  // The friend may have given the joined game up already.
  return joined && joined.status !== "over" ? id : own.find((game) => guestsOf(game).length > 0)?.id ?? id;
}

/**
 * Gives the code of the game to go to, which is the player's own if this one's creator has just joined that.
 * @param {string} id
 */
export async function joinGame(id) {
  if (ticketFor(id)) return id;
  try {
    if (!(await repeatAttempt(id))) await sendAttempt(id, { key: newKey(), body: { name: typedName() } });
  } catch (error) {
    const own = codeOf(error) === "gone.cancelled" && (await ownFreshGames()).find((game) => guestsOf(game).length > 0);
    if (own) return own.id;
    throw error;
  }
  // The join has worked, so a failure to cancel the player's own games is ignored: they then show as "away".
  return settleOwnGames(id).catch(() => id);
}

/** The codes of the games where a request to join has had no reply. */
export const unansweredJoins = () => keysUnder("attempt.").filter((id) => id !== newGame);

/** @param {string} id */
export const forgetJoin = (id) => remove(`attempt.${id}`);

/**
 * Fetches the seat of a join whose reply was lost, and reports whether there
 * was one. It never takes a free seat: the player may have changed their mind.
 * @param {State} game
 */
export async function recoverSeat(game) {
  const name = unanswered(game.id)?.body.name;
  if (!name || (game.status === "waiting" && !game.names.slice(1).includes(name))) return false;
  return (await repeatAttempt(game.id)) !== null;
}
