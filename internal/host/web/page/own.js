// What this browser knows of the person who uses it: their tickets, and the notebook of their practice.
// The server keeps neither, and works everything out from what a request brings.

import { request } from "./api.js";
import { load, loadJSON, remove, save } from "./storage.js";
import { allTickets } from "./tickets.js";

/** The server's limit for one request. */
const mostTickets = 1000;

/** The person whose progress is shown: the one picked from the list, or else the name typed last. It is empty before any. */
const playerName = () => load("player") ?? load("name") ?? "";

const notebookKey = () => `notebook.${playerName().toLowerCase()}`;
const namelessKey = "notebook.";

/** Practice from before any name was typed goes to the first person who has one. */
const loadNotebook = () => loadJSON(notebookKey()) ?? loadJSON(namelessKey) ?? {};

/** @param {object} notebook as the server gave it */
export function saveNotebook(notebook) {
  const takenOver = load(notebookKey()) === null;
  save(notebookKey(), JSON.stringify(notebook));
  if (takenOver && notebookKey() !== namelessKey) remove(namelessKey);
}

/** Those whose end has not been seen come first, and then the latest. */
function latestTickets() {
  const now = Date.now();
  return allTickets().sort((a, b) => (b.seen ?? now) - (a.seen ?? now)).slice(0, mostTickets).map(({ id, token }) => ({ id, token }));
}

/**
 * @template T
 * @param {"games" | "ending" | "lessons" | "quiz" | "answer"} route
 * @param {object} [more] for the body
 * @returns {Promise<T>}
 */
export function askAboutMe(route, more) {
  const tickets = route === "lessons" || route === "answer" ? [] : latestTickets();
  return request(`my/${route}`, { body: { name: playerName(), tickets, notebook: loadNotebook(), ...more } });
}
