// Pairs on the wall: the round's games, the standings, and luck against accuracy.

/** @import { Link } from "./link.js" */
/** @import { Game, Pairs, Slide, Standing } from "./types.js" */
import { withLabel } from "../dice.js";
import { element, fill, make, meter } from "../dom.js";
import { characterName } from "../seats.js";
import { nameLine } from "../shorten.js";
import { percent, say } from "../words.js";
import { ask, radioFields } from "./ask.js";
import { actionButton, pauseStep } from "./parts.js";
import { isReviewed, luckOf, luckPlot } from "./plots.js";
import { pagesOf, tables } from "./tables.js";
import { dotSlides } from "./wall-charts.js";

const gamesOnASlide = 20;

/**
 * The button that lies over a running game's tile, and asks how that game is to end.
 * @param {Link} link
 * @param {Game} game
 * @param {string[]} names
 */
function settleButton(link, { id, pupils }, names) {
  const question = say("wall.really_settle", { first: names[0], second: names[1] });
  /** @type {[number, string][]} The winner 0 is none. */
  const choices = [[0, say("ending.no_result")]];
  pupils.forEach((pupil, seat) => pupil !== null && choices.push([pupil, say("wall.let_win", { name: names[seat] })]));
  const control = actionButton("settle", "", () => {
    const { fields, chosen } = radioFields(choices);
    ask(question, say("claim.end"), () => link.post("pairs/settle", { game: id, winner: chosen() }), { fields });
  });
  control.setAttribute("aria-label", question);
  return control;
}

/**
 * @param {Link} link
 * @param {Game} game
 * @param {string} computer
 */
function tile(link, game, computer) {
  const names = game.names.map((name, seat) => (game.pupils[seat] === null ? characterName(computer) : name));
  const lines = names.map((name, seat) => {
    const won = game.winner === seat;
    const tag = won ? make("span", "star", "★") : make("span", "tag", !game.over && game.away[seat] ? say("play.tag_away") : "");
    if (won) Object.entries({ "role": "img", "aria-label": say("wall.winner") }).forEach(([key, value]) => tag.setAttribute(key, value));
    return make("p", `seat${seat}${won ? " won" : ""}`, nameLine(name), tag, make("b", ""), meter(0));
  });
  if (!game.over) return make("li", "", ...lines, settleButton(link, game, names));
  return make("li", "over", ...lines, ...(game.winner === null ? [make("p", "verdict", say("ending.no_result"))] : []));
}

/**
 * A tile is made anew only when more than its scores changes, or a click on it would be lost to the next move.
 * @param {Link} link
 * @param {Pairs} pairs
 * @param {Game[]} games those on one slide
 */
function drawTiles(link, { games: all = [], computer, goal }, games) {
  const across = 1 + [1, 8, 18].filter((most) => all.length > most).length;
  fill("board", ["games", games.map(({ id }) => id)], () => [make("ul", `tiles across${across}`, ...games.map(() => make("li", "")))]);
  const tiles = element("board").getElementsByTagName("li");
  games.forEach((game, i) => {
    const key = JSON.stringify([game.names, game.away, game.over, game.winner]);
    if (tiles[i].dataset.drawnFrom !== key) tiles[i].replaceWith(tile(link, game, computer));
    tiles[i].dataset.drawnFrom = key;
    tiles[i].querySelectorAll("b").forEach((score, seat) => {
      if (score.textContent === String(game.scores[seat])) return;
      score.textContent = String(game.scores[seat]);
      score.nextElementSibling?.replaceWith(meter(game.scores[seat] / goal));
    });
  });
}

/**
 * @param {Link} link
 * @param {Pairs} pairs
 * @returns {Slide[]}
 */
function gameSlides(link, pairs) {
  const { games = [], playing = 0, round, goal, over } = pairs;
  return pagesOf(games, gamesOnASlide).map((page, i) => ({
    id: `games-${i}`,
    label: say(i === 0 ? "wall.show_games" : "wall.more_games"),
    title: say("classroom.pairs_round", { round }),
    note: withLabel(pairs, playing > 0 ? `${say(pairs.last_turn ? "wall.playing_to" : "wall.playing", { count: playing, goal })} ${say("wall.click_to_settle")}` : say("wall.all_played")),
    back: i === 0 && playing > 0 && !over ? pauseStep() : undefined,
    draw: () => drawTiles(link, pairs, page),
  }));
}

/**
 * @param {Pairs} pairs
 * @returns {Slide}
 */
function standingsSlide({ standings = [] }) {
  /** @type {[string, string][]} */
  const heads = [["place", say("wall.place")], ["pupil", say("wall.name")], ["figure", say("classroom.wins")], ["figure", say("classroom.accuracy")]];
  const rowOf = (/** @type {Standing} */ row) => [String(row.place ?? ""), nameLine(row.name), String(row.wins), row.accuracy === null ? "–" : percent(row.accuracy, 0)];
  return {
    id: "standings",
    label: say("wall.show_standings"),
    title: say("recap.standings"),
    note: say("classroom.accuracy_means"),
    draw: () => fill("board", ["standings", standings], () => tables(heads, standings, rowOf)),
  };
}

/**
 * @param {Pairs} pairs
 * @returns {Slide[]}
 */
function luckSlides({ standings = [] }) {
  const pupils = standings.filter(isReviewed);
  const slide = { id: "luck", label: say("chart.show_luck"), title: say("chart.luck") };
  if (pupils.length === 0) return [{ ...slide, id: "luck-0", note: say("chart.luck_later"), draw: () => fill("board", ["luck"], () => []) }];
  return dotSlides({ ...slide, note: say("chart.luck_note") }, pupils, {
    facts: pupils, plot: (size) => luckPlot(size, pupils, say("chart.accuracy_axis")), label: (_, name) => name, spoken: luckOf,
  });
}

/** @type {(link: Link, pairs: Pairs) => Slide[]} */
export const pairsSlides = (link, pairs) => [...gameSlides(link, pairs), standingsSlide(pairs), ...luckSlides(pairs)];
