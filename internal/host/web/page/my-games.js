// My games: those of this browser, and one player's progress and trophies.

/** @import { Line, Message, Seat, Summary, Trophy } from "./types.js" */
import { Chart, phoneSize, ticks } from "./chart.js";
import { button, element, make, select, setOptions, show, write } from "./dom.js";
import { askAboutMe } from "./own.js";
import { showProblem } from "./problems.js";
import { fillList, linkTo, row, scoresOf } from "./rows.js";
import { characterAndLevel, face } from "./seats.js";
import { sayLine } from "./sentences.js";
import { save } from "./storage.js";
import { dateOf, paragraph, percent, say, sayMessage } from "./words.js";

/** @typedef {Summary & {seat: Seat, day: string, result?: Line[], accuracy: number | null}} OwnGame */
/** @typedef {{day: string, accuracy: number}} Day */
/** @typedef {{level: string, played: number, won: number, perfect_wins: number}} Tally */
/** @typedef {{recent?: Message, accuracy?: Message, diagnosis?: Message, focus?: string, days: Day[], levels: Tally[], notes: Message[]}} Progress */
/** @typedef {{games: OwnGame[], players: string[], name: string, progress: Progress, trophies: Trophy[], trophy_note: Message}} OwnGames */

const rowsAtFirst = 5;
const moreRows = 20;
const daysShown = 30;

/** @param {OwnGame} game */
function rowOf(game) {
  const reviewable = game.status === "over" && !game.no_result;
  const action = game.status === "over" ? say(reviewable ? "window.board.review" : "front.see") : say("front.continue");
  const facts = [
    ...(game.status === "waiting" ? [say("mine.not_started")] : [scoresOf(game)]),
    ...(game.accuracy === null ? [] : [say("history.accuracy", { accuracy: percent(game.accuracy) })]),
    ...(game.helped ? [say("window.history.helped")] : []),
    dateOf(game.day),
  ];
  // The detail would only repeat the scores, unless the game was cut short.
  const result = (game.result ?? []).slice(0, game.forfeit && !game.no_result ? 2 : 1).map((line) => sayLine({ state: game, me: game.seat }, line));
  return row(game, linkTo(`/g/${game.id}`, game.status === "over" ? "quiet" : "gold", action), facts, result.length > 0 ? [result.join(" ")] : []);
}

/**
 * @param {OwnGame[]} finished
 * @param {number} shown
 */
function drawFinished(finished, shown) {
  fillList("finished-games", finished.slice(0, shown).map(rowOf));
  show("no-games", finished.length === 0);
  show("more-games", finished.length > shown);
  write("more-games", say("front.show_more", { count: Math.min(moreRows, finished.length - shown) }));
  button("more-games").onclick = () => drawFinished(finished, shown + moreRows);
}

/** @param {Day[]} days */
function daysChart(days) {
  const shares = days.map((day) => day.accuracy);
  const across = { title: say("mine.from_to", { first: dateOf(days[0].day), last: dateOf(days[days.length - 1].day) }), ticks: [], from: -0.3, to: days.length - 0.7 };
  const chart = new Chart(phoneSize, across, { title: "", ticks: ticks(Math.min(0.95, ...shares), 1, 5, 0.01), text: (share) => percent(share, 0) });
  chart.add("polyline", { class: "curve", points: shares.map((share, i) => `${chart.x(i)},${chart.y(share)}`).join(" ") });
  shares.forEach((share, i) => chart.add("circle", { class: "dot", cx: chart.x(i), cy: chart.y(share), r: 8 }));
  const spoken = days.map(({ day, accuracy }) => say("mine.day_accuracy", { date: dateOf(day), accuracy: percent(accuracy) }));
  return [make("h3", "", say("progress.chart")), chart.described(spoken.join(" ")), make("p", "muted small", say("mine.chart_note"))];
}

/** @param {Tally} tally */
const tallyOf = ({ level, played, won, perfect_wins: wins }) => make("li", "", face(level), make("p", "",
  make("b", "", characterAndLevel(level)), say("mine.tally", { won, played, wins })));

/** @param {Progress} progress */
function drawProgress({ recent, accuracy, diagnosis, focus, days, levels, notes }) {
  write("recent", recent ? sayMessage(recent) : say("progress.empty"));
  write("rated", paragraph([accuracy]));
  write("diagnosis", paragraph([diagnosis]));
  write("practise", say(focus ? "progress.practise" : "practice.title"));
  element("practise").setAttribute("href", focus ? `/my/practice?focus=${focus}` : "/my/practice");
  element("days").replaceChildren(...(days.length > 1 ? daysChart(days.slice(-daysShown)) : []));
  element("levels").replaceChildren(...levels.map(tallyOf));
  write("notes", paragraph(notes));
}

/** @param {Trophy} trophy */
function trophyOf({ name, how, for_skill: forSkill, won }) {
  const title = won ? sayMessage(name) : say("mine.not_won", { trophy: name });
  return make("li", won ? "won" : "", face(`${forSkill ? "medal" : "trophy"}${won ? "" : " lacking"}`), make("p", "small", make("b", "", title), sayMessage(how)));
}

export async function drawGames() {
  /** @type {OwnGames} */
  const { games, players, name, progress, trophies, trophy_note: note } = await askAboutMe("games");
  show("games", true);
  const unfinished = games.filter((game) => game.status !== "over");
  show("unfinished", unfinished.length > 0);
  fillList("unfinished-games", unfinished.map(rowOf));
  drawFinished(games.filter((game) => game.status === "over"), rowsAtFirst);

  const names = [name, ...players.filter((player) => player.toLowerCase() !== name.toLowerCase())];
  setOptions(select("player"), names.map((player) => [player, player]), name);
  show("whose", names.length > 1);
  select("player").onchange = () => {
    save("player", select("player").value);
    drawGames().catch((error) => showProblem("problem", error));
  };
  drawProgress(progress);
  write("shelf-title", say("window.shelf.trophies", { won: trophies.filter(({ won }) => won).length, trophies: trophies.length }));
  element("shelf").replaceChildren(...trophies.map(trophyOf));
  write("shelf-note", sayMessage(note));
}
