/** @import { Lobby } from "./types.js" */
import { pause } from "./dom.js";

const patience = 12000;

/** A request that failed, in words for the player. Its status is 0 if no answer came. */
export class Failure extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error */
export const statusOf = (error) => (error instanceof Failure ? error.status : 0);
/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @template T
 * @param {string} path
 * @param {string | undefined} token
 * @param {RequestInit} options
 * @returns {Promise<T>}
 */
async function request(path, token, options) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  /** @type {Record<string, string>} */
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  if (options.body) headers["Content-Type"] = "application/json";
  let response, answer;
  try {
    response = await fetch(`/api/${path}`, { ...options, headers, signal: stop.signal });
    answer = await response.json();
  } catch {
    throw new Failure(0, "The host cannot be reached. Check your connection and try again.");
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Failure(response.status, answer.error);
  return answer;
}

/**
 * @template T
 * @param {string} path
 * @param {string} [token]
 * @returns {Promise<T>}
 */
export const get = (path, token) => request(path, token, {});

/**
 * @template T
 * @param {string} path
 * @param {string | undefined} token
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export const post = (path, token, body = {}) => request(path, token, { method: "POST", body: JSON.stringify(body) });

/**
 * Gets something that the page needs, however long the server is away or busy.
 * @template T
 * @param {string} path
 * @returns {Promise<T>}
 */
export async function insist(path) {
  for (;;) {
    try {
      return await get(path);
    } catch (error) {
      if (![0, 429, 503].includes(statusOf(error))) throw error;
      await pause(2000);
    }
  }
}

/**
 * The lobby's URL as a friend should have it: "localhost" would be their own device.
 * @param {Lobby} lobby
 */
export function sharedOrigin(lobby) {
  const own = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return (own && lobby.page) || location.origin;
}

/** @param {string} url */
export const qrOf = (url) => `/api/qr?url=${encodeURIComponent(url)}`;
