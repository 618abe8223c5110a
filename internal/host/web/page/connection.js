// Follows a game or a class for as long as the page is open: by a socket while that
// replies, and by polling whenever it does not.

import { gamePath, isDeleted, refusal, request, statusOf } from "./api.js";
import { dropTicket, ticketFor } from "./tickets.js";

// A socket still looks open when the network drops its packets, so a quiet one is asked for the state.
// A dead connection is noticed after the sum of the first three times. All are in milliseconds.
const askAfter = 4000;
const pollAfter = 1500;
const pollTimeout = 5000;
const closeAfter = 6000;
const pollEvery = 1000;
const tickEvery = 250;

const closeBadToken = 4403;
const closeGone = 4404;

/**
 * What is followed, and with whose token.
 * @template State
 * @typedef {object} Source
 * @property {string} path
 * @property {() => string | undefined} token
 * @property {(why: unknown) => void} drop forgets the token
 * @property {(why: unknown) => void} [refused] is called when the server rejects the token
 * @property {(state: State) => boolean} [ignores]
 */

/** @param {string} id */
const gameSource = (id) => ({ path: gamePath(id), token: () => ticketFor(id)?.token, drop: () => dropTicket(id) });

/**
 * @template State
 * @typedef {object} Listener
 * @property {(state: State) => void} state
 * @property {(online: boolean) => void} online
 * @property {(why: unknown) => void} gone
 */

/** @template {{version: number}} [State=import("./types.js").State] */
export class Connection {
  /**
   * @param {string} id
   * @param {Listener<State>} listener
   * @param {Source<State>} [source]
   */
  constructor(id, listener, source = gameSource(id)) {
    this.id = id;
    this.source = source;
    this.listener = listener;
    /** @type {State | null} */
    this.latest = null;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {number | null} When the last state came by the socket. */
    this.receivedAt = null;
    /** @type {number | null} When the socket was asked for a state that has not come yet. */
    this.askedAt = null;
    this.connectAt = 0;
    this.pollAt = Date.now() + pollEvery;
    this.stopped = false;

    this.timer = setInterval(() => this.tick(), tickEvery);
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    addEventListener("online", () => this.check());
    // The browser may cache the page for the Back button, and an open socket would show its player as present.
    addEventListener("pagehide", () => this.disconnect());
    this.connect();
  }

  /** Asks for the state at once, and tells the server of a seat that has just been taken. */
  check() {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.sendToken();
    this.ask();
  }

  /**
   * Uses the state in a request's reply, unless a newer one has come meanwhile.
   * @param {Promise<State>} reply
   */
  async take(reply) {
    const before = this.latest;
    const state = await reply;
    if (!this.latest || this.latest === before || state.version > this.latest.version) this.receive(state);
  }

  /** @param {State} state */
  receive(state) {
    if (this.stopped || this.source.ignores?.(state) || (this.latest && state.version < this.latest.version)) return;
    this.latest = state;
    this.listener.online(true);
    this.listener.state(state);
  }

  tick() {
    const now = Date.now();
    if (this.askedAt !== null && now - this.askedAt >= closeAfter) this.disconnect();
    if (!this.socket && now >= this.connectAt) this.connect();
    if (this.receivedAt !== null && this.askedAt === null && now - this.receivedAt >= askAfter) this.ask();
    if (!this.socketWorks() && now >= this.pollAt) this.poll();
  }

  socketWorks() {
    return this.receivedAt !== null && (this.askedAt === null || Date.now() - this.askedAt < pollAfter);
  }

  async poll() {
    const started = Date.now();
    this.pollAt = Infinity;
    try {
      await this.take(request(this.source.path, { token: this.source.token(), timeout: pollTimeout }));
    } catch (error) {
      if (statusOf(error) === 404) this.stop(error);
      else if (statusOf(error) === 403) this.rejectToken(error);
      else if (statusOf(error) < 0) throw error;
      else if (!this.socketWorks() && !this.stopped) this.listener.online(false);
    } finally {
      this.pollAt = started + pollEvery;
    }
  }

  connect() {
    this.socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/${this.source.path}/events`);
    this.askedAt = Date.now();
    this.socket.onopen = () => this.sendToken();
    this.socket.onmessage = (event) => {
      [this.receivedAt, this.askedAt] = [Date.now(), null];
      this.receive(JSON.parse(event.data));
    };
    this.socket.onclose = (event) => {
      if (event.code === closeBadToken) this.rejectToken(refusal(event.reason));
      if (event.code === closeGone) this.stop(refusal(event.reason));
      else this.disconnect();
    };
  }

  /** @param {unknown} why */
  rejectToken(why) {
    this.source.drop(why);
    this.source.refused?.(why);
  }

  sendToken() {
    const token = this.source.token();
    if (token) this.socket?.send(JSON.stringify({ token }));
  }

  ask() {
    this.askedAt = this.askedAt ?? Date.now();
    this.socket?.send("{}");
  }

  disconnect() {
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = this.receivedAt = this.askedAt = null;
    // A random delay, so that a whole class does not reconnect in the same instant.
    this.connectAt = Date.now() + 500 + 1000 * Math.random();
  }

  /** @param {unknown} why */
  stop(why) {
    this.stopped = true;
    clearInterval(this.timer);
    this.disconnect();
    if (isDeleted(why)) this.source.drop(why);
    this.listener.online(true);
    this.listener.gone(why);
  }
}
