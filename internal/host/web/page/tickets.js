// A seat is kept in localStorage, where a reload and every other tab find it.
// Each game has a key of its own, so that two tabs never overwrite each other.

/** @import { Ticket } from "./types.js" */
import { Failure, post } from "./api.js";
import { input, write } from "./dom.js";

const prefix = "pig.seat.";
const nameKey = "pig.name";

/** @param {string} key */
function load(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // the browser blocks storage, which takeSeat explains
  }
}

/**
 * @param {string} id
 * @returns {Ticket | null}
 */
export function ticketFor(id) {
  try {
    const ticket = JSON.parse(load(prefix + id) ?? "null");
    return ticket?.id === id && typeof ticket.token === "string" && [0, 1].includes(ticket.seat) ? ticket : null;
  } catch {
    return null;
  }
}

/** @param {Ticket} ticket */
export const keepTicket = (ticket) => localStorage.setItem(prefix + ticket.id, JSON.stringify(ticket));

/** @param {string} id */
export function dropTicket(id) {
  if (load(prefix + id) !== null) localStorage.removeItem(prefix + id);
}

/** The codes of the games in which this browser has a seat. */
export function ticketedGames() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** Fills the name field with the name used last time. */
export function recallName() {
  const field = input("name");
  field.value = field.value || (load(nameKey) ?? "");
  field.addEventListener("input", () => objectToName(""));
}

/** @param {string} objection */
export function objectToName(objection) {
  write("name-problem", objection);
  input("name").setAttribute("aria-invalid", String(objection !== ""));
  if (objection) input("name").focus();
}

/** Reports whether there is a name in its field, and asks for one if not. */
export function haveName() {
  const missing = input("name").value.trim() === "";
  objectToName(missing ? "Type your name first." : "");
  return !missing;
}

/**
 * Creates or joins a game under the name in its field.
 * @param {string} path
 * @param {object} [more]
 */
export async function takeSeat(path, more) {
  const name = input("name").value.trim();
  try {
    localStorage.setItem(nameKey, name);
  } catch {
    throw new Failure(0, "This browser will not let Pig remember your seat. Allow cookies and site data for this page.");
  }
  /** @type {Ticket} */
  const ticket = await post(path, undefined, { name, ...more });
  keepTicket(ticket);
  return ticket;
}
