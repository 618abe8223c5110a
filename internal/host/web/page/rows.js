// The rows of the front page's lists.

/** @import { Seat, Summary } from "./types.js" */
import { isClassic, labelOfRules } from "./dice.js";
import { element, make } from "./dom.js";
import { freeSeats, fullName, hasHeadStarts, isFree, nameTag, seatsOf } from "./seats.js";
import { fitNames } from "./shorten.js";
import { listOf, say, sayAround } from "./words.js";

/**
 * Brings a list up to date. A row's button is replaced only when its label
 * changes, so that it keeps the keyboard's focus and a tap on it still counts.
 * @param {string} id
 * @param {HTMLElement[]} fresh
 */
export function fillList(id, fresh) {
  const list = element(id);
  const old = new Map(Array.from(list.children, (item) => [item.getAttribute("data-game"), item]));
  const rows = fresh.map((item) => {
    const game = item.getAttribute("data-game");
    const kept = old.get(game);
    if (!kept || kept.children[1].textContent !== item.children[1].textContent) return item;
    old.delete(game);
    if (kept.getAttribute("data-text") !== item.textContent) {
      kept.setAttribute("data-text", item.textContent ?? "");
      kept.children[0].replaceWith(item.children[0]);
    }
    return kept;
  });
  for (const gone of old.values()) gone.remove();
  rows.forEach((item, place) => {
    if (list.children[place] !== item) list.insertBefore(item, list.children[place] ?? null);
  });
  for (const item of rows) fitNames(item, Array.from(item.querySelectorAll("bdi"), (line) => line.dataset.name ?? ""));
}

/**
 * @param {Summary} game
 * @param {HTMLElement} action
 * @param {string[]} facts short labels
 * @param {string[]} [news] sentences that matter to the reader
 */
export function row(game, action, facts, news = []) {
  const taken = seatsOf(game).filter((seat) => !isFree(game, seat));
  const tags = taken.map((seat) => nameTag(game, seat, fullName(game, seat)));
  const names = game.seats === 2 && tags.length === 2 ? make("p", "names versus", ...sayAround("front.versus", { first: tags[0], second: tags[1] })) : make("p", "names", ...tags);
  const dice = isClassic(game) ? [] : [labelOfRules(game)];
  const text = make("div", "grow", names, ...news.map((sentence) => make("p", "news small", sentence)), make("p", "muted small", [...facts, ...dice, game.id].join(" · ")));
  action.setAttribute("aria-label", say("front.row_action", { action: action.textContent ?? "", names: listOf(taken.map((seat) => fullName(game, seat))), code: game.id }));
  const made = make("li", "", text, action);
  made.setAttribute("data-game", game.id);
  made.setAttribute("data-text", made.textContent ?? ""); // before any name is shortened
  return made;
}

/**
 * @param {string} path
 * @param {string} colour
 * @param {string} label
 */
export function linkTo(path, colour, label) {
  const link = make("a", `button ${colour}`, label);
  link.setAttribute("href", path);
  return link;
}

/** @param {Summary} game */
export const scoresOf = (game) => say("front.scores", { scores: game.scores.join("–"), goal: game.goal });

/**
 * @param {Summary} game
 * @param {(control: HTMLElement) => void} join
 */
export function waitingRow(game, join) {
  const action = make("button", "teal", say("front.join"));
  action.addEventListener("click", () => join(action));
  const facts = [say("front.to_goal", { goal: game.goal })];
  if (game.away[0]) facts.unshift(say("front.away"));
  if (game.seats > 2) facts.push(say("front.seats_free", { count: freeSeats(game) }));
  if (hasHeadStarts(game)) facts.push(say("front.head_start"));
  return row(game, action, facts);
}

const forfeits = { resigned: "ending.resigned", claimed: "ending.claimed", awarded: "ending.awarded" };

/**
 * Who won, and why if the scores do not show it.
 * @param {Summary} game
 * @param {Seat} winner
 */
function resultIn(game, winner) {
  const wins = say("result.wins", { name: fullName(game, winner) });
  if (!game.forfeit) return wins;
  return `${wins} ${game.seats > 2 ? say("ending.last_left") : say(forfeits[game.forfeit], { name: fullName(game, 1 - winner) })}`;
}

/** @param {Summary} game */
export function runningRow(game) {
  const result = game.winner === null ? [] : [resultIn(game, game.winner)];
  return row(game, linkTo(`/g/${game.id}#watch`, "quiet", say(game.status === "over" ? "front.see" : "front.watch")), [scoresOf(game)], result);
}
