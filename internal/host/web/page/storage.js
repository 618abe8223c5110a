// Access to localStorage, which lasts across reloads and is shared by all tabs.

import { refusal } from "./api.js";

const prefix = "pig.";

/** @param {string} key */
export function load(key) {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null; // storage is blocked; save reports that to the user
  }
}

/** @param {string} key */
export function loadJSON(key) {
  try {
    return JSON.parse(load(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function save(key, text) {
  try {
    localStorage.setItem(prefix + key, text);
  } catch {
    throw refusal("page.no_storage");
  }
}

/** @param {string} key */
export function remove(key) {
  if (load(key) !== null) localStorage.removeItem(prefix + key);
}

/**
 * The rest of each key that begins with start.
 * @param {string} start
 */
export function keysUnder(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix + start)).map((key) => key.slice((prefix + start).length));
  } catch {
    return [];
  }
}
