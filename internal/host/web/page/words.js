// The catalogue of messages from internal/words: whole sentences with named values.

/** @import { Catalogue, Message, Value, Values } from "./types.js" */
import { keepAsking } from "./api.js";

/** @type {Catalogue} Filled in once, when it has loaded. */
const catalogue = { language: document.documentElement.lang, messages: {} };

/** Wait for this before calling say. */
export const wordsLoaded = keepAsking(`words?language=${catalogue.language}`).then((/** @type {Catalogue} */ loaded) => {
  Object.assign(catalogue, loaded);
});

/**
 * A message split at its placeholders: text at the even indexes, and the values' names at the odd ones.
 * @param {string} id
 * @param {unknown} count
 */
function piecesOf(id, count) {
  const message = catalogue.messages[id] ?? id;
  const text = typeof message === "string" ? message : (message[new Intl.PluralRules(catalogue.language).select(Number(count))] ?? message.other);
  return text.split(/\{\{\.(\w+)\}\}/);
}

/**
 * @param {number} share from 0 to 1
 * @param {number} [decimals]
 */
export function percent(share, decimals = 1) {
  const shown = Math.abs(share) < 0.5 / 10 ** (decimals + 2) ? 0 : share; // never "-0.0%"
  return shown.toLocaleString(catalogue.language, { style: "percent", minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/**
 * @param {Value | undefined} value
 * @returns {string}
 */
export function textOf(value) {
  if (value === undefined) throw new Error("a message lacks one of its values");
  if (typeof value !== "object") return String(value);
  if ("decimal" in value) return value.decimal.toLocaleString(catalogue.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return "code" in value ? sayMessage(value) : percent(value.percent, value.decimals);
}

/**
 * A name with a capital asks for the value at the start of a sentence.
 * @param {Values} values
 * @param {string} name
 */
function valueIn(values, name) {
  const text = textOf(values[name.toLowerCase()]);
  return name === name.toLowerCase() ? text : text.replace(/\p{L}/u, (letter) => letter.toUpperCase());
}

/**
 * Returns the text of a message. The value named `count` chooses among its plural forms.
 * @param {string} id
 * @param {Values} [values]
 */
export const say = (id, values = {}) => piecesOf(id, values.count).map((piece, i) => (i % 2 ? valueIn(values, piece) : piece)).join("");

/**
 * Returns the text of a message from the server. If an upgraded server sends one that this catalogue lacks, the server's own text is used.
 * @param {Message} message
 */
export const sayMessage = ({ code, values, error }) => (code in catalogue.messages || !error ? say(code, values) : error);

/**
 * Like say, for values that are elements, such as a name that is cut short by itself.
 * @param {string} id
 * @param {Record<string, Node>} values
 */
export const sayAround = (id, values) => piecesOf(id, undefined).map((piece, i) => (i % 2 ? values[piece] : piece));

const months = ["month.jan", "month.feb", "month.mar", "month.apr", "month.may", "month.jun", "month.jul", "month.aug", "month.sep", "month.oct", "month.nov", "month.dec"];

/** @param {string} day such as "2026-03-09" */
export function dateOf(day) {
  const [year, month, dayOfMonth] = day.split("-").map(Number);
  return say("date.day", { year, month: { code: months[month - 1] }, day: dayOfMonth });
}

/**
 * Whole sentences, one after another.
 * @param {(Message | undefined)[]} messages
 */
export const paragraph = (messages) => messages.flatMap((message) => (message ? sayMessage(message) : [])).join(" ");

/**
 * Names in a list, such as "Ann, Bo and Cy".
 * @param {string[]} names
 */
export const listOf = (names) => (Intl.ListFormat ? new Intl.ListFormat(catalogue.language).format(names) : names.join(", "));
