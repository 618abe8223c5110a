/** @import { State } from "./types.js" */
import { get, messageOf, statusOf } from "./api.js";
import { dropTicket, ticketFor } from "./tickets.js";

const checkEvery = 15000;
const answerWithin = 6000;
const closeStranger = 4403;
const closeGone = 4404;

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} state
 * @property {(online: boolean) => void} online
 * @property {(why: string) => void} gone
 */

/**
 * Follows a game for as long as the page is open. While there is no socket it
 * polls, so that play goes on behind a proxy that allows none.
 * @param {string} id
 * @param {Listener} listener
 * @returns {() => void} checks the connection, and tells the server of a seat just taken
 */
export function follow(id, listener) {
  /** @type {WebSocket | null} */
  let socket = null;
  let silence = 0;
  let ended = false;

  function connect() {
    if (socket || ended) return;
    const url = new URL(`/api/games/${id}/events`, location.href.replace(/^http/, "ws"));
    socket = new WebSocket(url);
    awaitAnswer();
    socket.onopen = sit;
    socket.onmessage = (event) => {
      clearTimeout(silence);
      listener.online(true);
      listener.state(JSON.parse(event.data));
    };
    socket.onclose = (event) => {
      if (event.code === closeStranger) dropTicket(id);
      if (event.code === closeGone) end(event.reason);
      else recover();
    };
  }

  function sit() {
    const token = ticketFor(id)?.token;
    if (token) socket?.send(JSON.stringify({ token }));
  }

  // After a sleep, or a change of network, a dead socket still looks open.
  function awaitAnswer() {
    clearTimeout(silence);
    silence = setTimeout(recover, answerWithin);
  }

  function check() {
    if (socket?.readyState !== WebSocket.OPEN) return connect();
    sit();
    socket.send("{}");
    return awaitAnswer();
  }

  function hangUp() {
    clearTimeout(silence);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
  }

  async function recover() {
    hangUp();
    try {
      listener.state(await get(`games/${id}`, ticketFor(id)?.token));
      listener.online(true);
    } catch (error) {
      if (statusOf(error) === 404) end(messageOf(error));
      else if (!socket) listener.online(false);
    }
    // Spread out, so that a whole class does not come back in the same instant.
    setTimeout(connect, 500 + 1000 * Math.random());
  }

  /** @param {string} why */
  function end(why) {
    ended = true;
    hangUp();
    dropTicket(id);
    listener.online(true);
    listener.gone(why);
  }

  connect();
  setInterval(check, checkEvery);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
  // A page that is kept for the Back button must not keep its player at the table.
  addEventListener("pagehide", hangUp);
  addEventListener("pageshow", connect);
  return check;
}
