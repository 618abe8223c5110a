// The seats that this browser holds. Each game has a key of its own, so that two tabs never overwrite each other.

/** @import { State, Ticket, View } from "./types.js" */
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
 * A rematch has the seats and tokens of the game before it. Reports whether that gave a new ticket.
 * @param {string | null} before
 * @param {string | null} rematch
 */
export function inheritTicket(before, rematch) {
  const ticket = before && ticketFor(before);
  if (!ticket || !rematch || ticketFor(rematch)) return false;
  keepTicket({ id: rematch, token: ticket.token, seat: ticket.seat });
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
 * Gives the first dice hash that a game had for this browser, which a player keeps across a reload.
 * @param {State} state
 */
export function noteHash({ id, dice_hash: hash }) {
  const ticket = ticketFor(id);
  if (ticket && !ticket.hash) keepTicket({ ...ticket, hash });
  return ticket?.hash ?? hash;
}

/**
 * @param {State} state
 * @returns {View}
 */
export const viewOf = (state) => ({ state, me: ticketFor(state.id)?.seat ?? null });
