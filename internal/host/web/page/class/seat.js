// A pupil's seat at a game of the lobby's.

/** @import { Match } from "./types.js" */
import { keepTicket, ticketFor } from "../tickets.js";

/**
 * Reports whether this browser did not have the seat yet.
 * @param {string} id of the class
 * @param {Match} match
 */
export function takeSeat(id, { game, token, seat }) {
  if (ticketFor(game)?.token === token) return false;
  keepTicket({ id: game, token, seat, class: id });
  return true;
}
