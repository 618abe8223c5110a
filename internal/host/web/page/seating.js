// Taking a seat. The request is stored with its idempotency key until a reply
// comes, so that a lost reply locks nobody out, even after a reload.

/** @import { Setup, State } from "./types.js" */
import { gamePath, isTemporary, send, statusOf } from "./api.js";
import { typedName } from "./name.js";
import { isFree, seatsOf } from "./seats.js";
import { keysUnder, loadJSON, remove, save } from "./storage.js";
import { allTickets, dropTicket, keepTicket, ticketFor } from "./tickets.js";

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

/** The games that this browser created, and that still wait for players. */
async function ownWaitingGames() {
  const tickets = allTickets().filter((ticket) => ticket.seat === 0 && !ticket.seen);
  /** @type {(State | null)[]} */
  const games = await Promise.all(tickets.map(({ id }) => send(gamePath(id)).catch((error) => (statusOf(error) === 404 ? null : Promise.reject(error)))));
  return games.flatMap((game) => (game?.status === "waiting" ? game : []));
}

/**
 * Cancels a waiting game of the player's unless somebody has joined it, and reports whether it is gone.
 * @param {State} game
 */
async function cancelIfAlone(game) {
  if (seatsOf(game).some((seat) => seat > 0 && !game.computers[seat] && !isFree(game, seat))) return false;
  try {
    await send(`${gamePath(game.id)}/cancel`, { token: ticketFor(game.id)?.token, body: {} });
  } catch (error) {
    if (statusOf(error) === 409) return false;
    if (statusOf(error) !== 404) throw error;
  }
  dropTicket(game.id);
  return true;
}

/**
 * Gives the code of the game to go to. One person has one joinable game: an
 * earlier one is used again if it is the same, as its code may have been passed on.
 * @param {Setup} setup
 * @param {string} [name]
 */
export async function createGame(setup, name = typedName()) {
  const body = { name, ...setup };
  const last = loadJSON("created");
  const same = JSON.stringify(last?.body) === JSON.stringify(body);
  const repeated = await repeatAttempt(newGame);
  if (repeated) save("created", JSON.stringify({ ...last, id: repeated }));
  if (repeated && same) return repeated;
  const joinable = (setup.computers?.length ?? 0) < (setup.seats ?? 2) - 1;
  for (const game of joinable ? await ownWaitingGames() : []) {
    if ((same && game.id === last.id) || !(await cancelIfAlone(game))) return game.id;
  }
  save("created", JSON.stringify({ body }));
  const id = await sendAttempt(newGame, { key: newKey(), body });
  save("created", JSON.stringify({ body, id }));
  return id;
}

/** @param {string} id */
export async function joinGame(id) {
  if (ticketFor(id)) return id;
  if (!(await repeatAttempt(id))) await sendAttempt(id, { key: newKey(), body: { name: typedName() } });
  // The join has worked, so a failure to cancel the player's own games is ignored: they then show as "away".
  await ownWaitingGames().then((games) => Promise.all(games.map(cancelIfAlone))).catch(() => {});
  return id;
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
