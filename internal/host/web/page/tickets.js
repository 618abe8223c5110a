// The seats that this browser holds. Each game has a key of its own, so that two tabs never overwrite each other.

/** @import { FirstHash, State, Ticket, View } from "./types.js" */
import { keysUnder, loadJSON, remove, save } from "./storage.js";

/**
 * @param {string} id
 * @returns {Ticket | null}
 */
export function ticketFor(id) {
  const ticket = loadJSON(`seat.${id}`);
  return ticket?.id === id && typeof ticket.token === "string" && Number.isInteger(ticket.seat) && ticket.seat >= 0 ? ticket : null;
}

/** @param {Ticket} ticket */
export const keepTicket = (ticket) => save(`seat.${ticket.id}`, JSON.stringify(ticket));

/** @param {string} id */
export const dropTicket = (id) => remove(`seat.${id}`);

export const allTickets = () => keysUnder("seat.").sort().flatMap((id) => ticketFor(id) ?? []);

/**
 * A rematch has the tokens of the game before it, and leaves out those who had gone.
 * @param {State} before
 */
export function inheritTicket({ id, next, next_seats: seats = [] }) {
  const ticket = ticketFor(id);
  if (!ticket || !next || !seats.includes(ticket.seat) || ticketFor(next)) return;
  keepTicket({ id: next, token: ticket.token, seat: seats.indexOf(ticket.seat) });
}

/**
 * Keeps a pupil's seat at a game that their class has arranged. Reports whether it is new to this browser.
 * @param {string} id of the class
 * @param {{game: string, token: string, seat: number}} match
 */
export function takeSeat(id, { game, token, seat }) {
  if (ticketFor(game)?.token === token) return false;
  keepTicket({ id: game, token, seat, class: id });
  return true;
}

/**
 * Notes that the player has seen how a game ended, so that the front page need not tell them.
 * @param {string} id
 */
export function markSeen(id) {
  const ticket = ticketFor(id);
  if (ticket && !ticket.seen) keepTicket({ ...ticket, seen: Date.now() });
}

/**
 * Stores the first dice hash that a player sees in their ticket, and returns it. A hash first seen after
 * the game's end is ignored: the server could have made it to fit the seed, so it proves nothing.
 * @param {State} state
 * @returns {FirstHash | undefined}
 */
export function keepFirstHash({ id, status, moves, dice_hash: hash }) {
  const ticket = ticketFor(id);
  if (ticket?.promise || status === "over") return ticket?.promise;
  if (ticket) keepTicket({ ...ticket, promise: { hash, moves } });
  return { hash, moves };
}

/**
 * @param {State} state
 * @returns {View}
 */
export const viewOf = (state) => ({ state, me: ticketFor(state.id)?.seat ?? null });
