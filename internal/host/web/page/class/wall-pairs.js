// Pairs on the wall: the round's games, the standings, and luck against accuracy.

/** @import { Game, Pairs, Slide, Standing } from "./types.js" */
import { fill, make } from "../dom.js";
import { percent, say } from "../words.js";
import { Chart, drawChart, ticks } from "./chart.js";
import { addDots, shortName } from "./dots.js";
import { meter, nameLine, pauseStep } from "./parts.js";
import { pagesOf, tables } from "./tables.js";
import { legend } from "./wall-results.js";

const gamesOnASlide = 20;

/** @param {Game} game */
export const namesIn = (game) => game.names.map((name, seat) => (game.pupils[seat] === null ? say("common.computer") : name));

/**
 * @param {Game} game
 * @param {number} goal
 */
function tile(game, goal) {
  const lines = namesIn(game).map((name, seat) => {
    const won = game.winner === seat;
    const tag = won ? make("span", "star", "★") : make("span", "tag", !game.over && game.away[seat] ? say("play.tag_away") : "");
    if (won) Object.entries({ "role": "img", "aria-label": say("wall.winner") }).forEach(([key, value]) => tag.setAttribute(key, value));
    return make("p", `seat${seat}${won ? " won" : ""}`, nameLine(name), tag, make("b", "", String(game.scores[seat])), meter(game.scores[seat] / goal));
  });
  const unsettled = game.over && game.winner === null ? [make("p", "verdict", say("ending.no_result"))] : [];
  return make("li", game.over ? "over" : "", ...lines, ...unsettled);
}

/**
 * @param {Pairs} pairs
 * @returns {Slide[]}
 */
function gameSlides({ games = [], playing = 0, round, goal, over }) {
  const across = 1 + [1, 6, 12].filter((most) => games.length > most).length;
  return pagesOf(games, gamesOnASlide).map((page, i) => ({
    id: `games-${i}`,
    label: say(i === 0 ? "wall.show_games" : "wall.more_games"),
    title: say("classroom.pairs_round", { round }),
    note: playing > 0 ? say("wall.playing", { count: playing, goal }) : say("wall.all_played"),
    back: i === 0 && playing > 0 && !over ? pauseStep() : undefined,
    draw: () => fill("board", ["games", page], () => [make("ul", `tiles across${across}`, ...page.map((game) => tile(game, goal)))]),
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

/** @param {number} luck */
const luckInWords = (luck) => say(["chart.unlucky", "chart.even", "chart.lucky"][Math.sign(luck) + 1]);

/**
 * @param {Pairs} pairs
 * @returns {Slide}
 */
function luckSlide({ standings = [] }) {
  const dots = standings.flatMap(({ name, accuracy, luck, wins, games }) => (
    accuracy === null || luck === null ? [] : { name, x: accuracy, y: luck, label: shortName(name), kind: 2 * wins > games ? "dot" : "ring" }));
  const build = (/** @type {number} */ width) => {
    const reach = Math.max(0.2, ...dots.map(({ y }) => Math.abs(y) * 1.1));
    const text = (/** @type {number} */ share) => percent(share, 0);
    const marks = ticks(Math.min(0.9, ...dots.map(({ x }) => x)), 1, 8, 0.01);
    const spare = (1 - marks[0]) / 30;
    // Luck is added up over a game's throws and can pass 100%, which no pupil would make sense of. So it has words.
    const up = { title: "", ticks: [-0.8 * reach, 0, 0.8 * reach], text: luckInWords, from: -reach, to: reach, room: 130 };
    const chart = new Chart(width, { title: say("chart.accuracy_axis"), ticks: marks, text, from: marks[0] - spare, to: 1 + spare }, up);
    addDots(chart, dots);
    const spoken = dots.map(({ name, x, y }) => say(y < 0 ? "chart.was_unlucky" : "chart.was_lucky", { name, accuracy: text(x) }));
    return [chart.described(spoken.join(" ")), legend([["dot", say("chart.won_most")], ["ring", say("chart.won_fewer")]])];
  };
  return {
    id: "luck",
    label: say("chart.show_luck"),
    title: say("chart.luck"),
    note: say(dots.length > 0 ? "chart.luck_note" : "chart.luck_later"),
    draw: () => drawChart(["luck", dots], (width) => (dots.length > 0 ? build(width) : [])),
  };
}

/** @param {Pairs} pairs */
export const pairsSlides = (pairs) => [...gameSlides(pairs), standingsSlide(pairs), luckSlide(pairs)];
