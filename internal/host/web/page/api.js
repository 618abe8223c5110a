// Requests to the lobby, on a network that may lose any of them, or their replies.

/** @import { Lobby, Message } from "./types.js" */
import { pause } from "./dom.js";

/** How long to wait for a reply, in milliseconds: at the first try, at later ones, and when the front page refreshes. */
export const timeouts = { first: 4000, later: 12000, refresh: 8000 };

/** A request that failed. Its status is 0 if no reply came. */
export class Failure extends Error {
  /**
   * @param {number} status
   * @param {Message} reason
   */
  constructor(status, reason) {
    super(reason.code);
    this.status = status;
    this.reason = reason;
  }
}

/**
 * An error that the page finds itself, in the same form as one from the server.
 * @param {string} code
 */
export const refusal = (code) => new Failure(400, { code });

/** @param {unknown} error */
export const statusOf = (error) => (error instanceof Failure ? error.status : -1);

/** @param {unknown} error */
export const codeOf = (error) => (error instanceof Failure ? error.reason.code ?? "" : "");

/**
 * Whether a game or class is known to be gone for good. One that is only not found may be in another data folder, so its token is kept.
 * @param {unknown} error
 */
export const isDeleted = (error) => codeOf(error) === "class.gone" || codeOf(error).split(".")[0] === "gone";

/**
 * Whether the same request may work in a moment.
 * @param {unknown} error
 */
export const isTemporary = (error) => [0, 429, 503].includes(statusOf(error));

/**
 * @typedef {object} Options
 * @property {string} [token] the seat's
 * @property {string} [key] makes a repeated request give the same seat
 * @property {object} [body] makes it a POST
 * @property {"DELETE"} [method]
 * @property {number} [timeout]
 */

/**
 * @template T
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<T>}
 */
export async function request(path, { token, key, body, method, timeout = timeouts.later } = {}) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeout);
  /** @type {Record<string, string>} */
  const headers = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers["Idempotency-Key"] = key;
  if (body) headers["Content-Type"] = "application/json";
  let response, reply;
  try {
    // Without no-store, the browser makes a request wait behind an earlier one that hangs.
    response = await fetch(`/api/${path}`, { method: method ?? (body ? "POST" : "GET"), body: JSON.stringify(body), headers, cache: "no-store", signal: stop.signal });
    reply = await response.json();
  } catch {
    throw new Failure(0, { code: "page.unreachable" });
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Failure(response.status, reply);
  return reply;
}

/**
 * Sends a request that is safe to repeat, and repeats it once if no reply comes soon.
 * @template T
 * @param {string} path
 * @param {Options} [options]
 * @param {() => boolean} [stillWanted]
 * @returns {Promise<T>}
 */
export async function send(path, options, stillWanted = () => true) {
  try {
    return await request(path, { ...options, timeout: timeouts.first });
  } catch (error) {
    if (statusOf(error) !== 0 || !stillWanted()) throw error;
    return request(path, options);
  }
}

/**
 * Repeats a request for as long as the server is unreachable or busy.
 * @template T
 * @param {string} path
 * @returns {Promise<T>}
 */
export async function keepAsking(path) {
  for (;;) {
    try {
      return await send(path);
    } catch (error) {
      if (!isTemporary(error)) throw error;
      await pause(2000);
    }
  }
}

/** The code in the address of a game or class. It may be mistyped. */
export function codeInAddress() {
  const typed = location.pathname.split("/")[2];
  try {
    return decodeURIComponent(typed).toUpperCase();
  } catch {
    return typed;
  }
}

/**
 * The route of a game, by its code or by whatever was typed for one.
 * @param {string} typed
 */
export const gamePath = (typed) => `games/${encodeURIComponent(typed)}`;

/** @param {string} hostname */
export const isOwnDevice = (hostname) => /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/**
 * The lobby's URL for sharing. A link to "localhost" would lead others to their own device.
 * @param {Lobby} lobby
 */
export const sharedOrigin = (lobby) => (isOwnDevice(location.hostname) && lobby.page) || location.origin;

/** @param {string} url */
export const qrOf = (url) => `/api/qr?url=${encodeURIComponent(url)}`;
