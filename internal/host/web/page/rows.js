// The rows of the lobby's lists.

/** @import { Summary } from "./types.js" */
import { element, make } from "./dom.js";

/**
 * Brings a list up to date. A row's button is never replaced, so that a
 * finger or the keyboard's focus on it stays good.
 * @param {string} id
 * @param {Summary[]} games
 * @param {(game: Summary) => HTMLElement} rowOf
 */
export function fill(id, games, rowOf) {
  const list = element(id);
  const old = new Map(Array.from(list.children, (item) => [item.getAttribute("data-game"), item]));
  const rows = games.map((game) => {
    const fresh = rowOf(game);
    const kept = old.get(game.id);
    old.delete(game.id);
    if (kept && kept.textContent !== fresh.textContent) kept.children[0].replaceWith(fresh.children[0]);
    return kept ?? fresh;
  });
  for (const gone of old.values()) gone.remove();
  rows.forEach((item, place) => {
    if (list.children[place] !== item) list.insertBefore(item, list.children[place] ?? null);
  });
}

/**
 * @param {Summary} game
 * @param {string} detail
 * @param {HTMLElement} action
 */
function row(game, detail, action) {
  const [first, second] = game.names.map((name, seat) => make("bdi", `clip seat${seat}`, name));
  const who = second ? make("p", "who pair", first, make("span", "muted", "vs"), second) : make("p", "who clip", first);
  const words = make("div", "grow", who, make("p", "muted small", `${detail} · ${game.id}`));
  action.setAttribute("aria-label", `${action.textContent}: ${game.names.join(" against ")}, game ${game.id}`);
  const made = make("li", "", words, action);
  made.setAttribute("data-game", game.id);
  return made;
}

/**
 * @param {Summary} game
 * @param {string} colour
 * @param {string} label
 */
function linkTo(game, colour, label) {
  const link = make("a", `button ${colour}`, label);
  link.setAttribute("href", `/g/${game.id}`);
  return link;
}

/** @param {Summary} game */
const standing = (game) => (game.status === "waiting" ? "Waiting" : `${game.scores.join("–")} of ${game.goal}`);

/**
 * @param {Summary} game
 * @param {() => void} join
 */
export function waitingRow(game, join) {
  const action = make("button", "teal", "Join");
  action.addEventListener("click", join);
  return row(game, `${game.away[0] ? "Away · to" : "To"} ${game.goal}`, action);
}

/** @param {Summary} game */
export const runningRow = (game) => row(game, standing(game), linkTo(game, "quiet", "Watch"));

/** @param {Summary} game */
export const ownRow = (game) => row(game, standing(game), linkTo(game, "gold", "Continue"));
