// The league on the wall: the live table, every duel, and the rules once nobody can copy them.

/** @import { ClassView, Entry, League, Slide } from "./types.js" */
import { fill, make } from "../dom.js";
import { percent, say } from "../words.js";
import { nameLine, pauseStep } from "./parts.js";
import { mostRows, pagesOf, table, tables } from "./tables.js";

const rulesOnASlide = 10;
/** A larger grid could not be read from the back of a room. */
const mostInGrid = 12;
/** A duel this far from even has the strongest colour. */
const lopsided = 0.15;

/** @param {Entry} entry */
function chanceOf({ chance, working, problem }) {
  if (problem) return say("wall.left_out");
  if (working) return "…";
  return chance === null ? "–" : percent(chance);
}

/** @returns {[string, string][]} */
const heads = () => [["place", say("wall.place")], ["pupil", say("wall.name")], ["figure", say("wall.chance")]];

/** @param {Entry} entry */
const rowOf = (entry) => [String(entry.place ?? ""), nameLine(entry.name), chanceOf(entry)];

/** @param {number | null} chance */
function duelCell(chance) {
  if (chance === null) return make("td", "self");
  const cell = make("td", chance >= 0.5 ? "beats" : "loses", percent(chance, 0));
  cell.style.setProperty("--strength", String(Math.sqrt(Math.min(1, Math.abs(chance - 0.5) / lopsided))));
  return cell;
}

/** @param {Entry[]} ranked */
function grid(ranked) {
  const top = make("tr", "", make("td", ""), ...ranked.map(({ name }) => make("th", "", nameLine(name))));
  const rows = ranked.map(({ name, against = [] }) => make("tr", "", make("th", "", nameLine(name)), ...against.slice(0, ranked.length).map(duelCell)));
  const made = make("table", "duels", make("thead", "", top), make("tbody", "", ...rows));
  made.style.setProperty("--rows", String(ranked.length + 1));
  return made;
}

/**
 * @param {Entry[]} entries
 * @returns {Slide[]}
 */
function ruleSlides(entries) {
  /** @type {[string, string][]} */
  const columns = [...heads(), ["rule", say("wall.rule")]];
  return pagesOf(entries.slice(0, mostRows), rulesOnASlide).map((page, i) => ({
    id: `rules-${i}`,
    label: say(i === 0 ? "wall.show_rules" : "wall.more_rules"),
    title: say(i === 0 ? "wall.best_rules" : "wall.other_rules"),
    draw: () => fill("board", ["rules", page], () => [make("div", "rules", table(columns, page.map((entry) => [...rowOf(entry), make("code", "", entry.rule)])))]),
  }));
}

/**
 * @param {ClassView} view
 * @param {League} league
 * @returns {Slide[]}
 */
export function leagueSlides(view, { table: entries = [], over, goal }) {
  const ranked = entries.filter((entry) => entry.against).slice(0, mostInGrid);
  /** @type {Slide[]} */
  const slides = [{
    id: "table",
    label: say("wall.show_table"),
    title: say("classroom.league"),
    note: over ? say("wall.chance_means", { goal }) : say("wall.handed_in", { count: entries.length, pupils: view.pupils?.length ?? 0, goal }),
    back: over ? undefined : pauseStep(),
    draw: () => fill("board", ["table", entries], () => (entries.length > 0 ? tables(heads(), entries, rowOf) : [make("p", "invitation", say(over ? "wall.no_rules" : "wall.build_a_rule"))])),
  }];
  if (ranked.length > 1) {
    const title = ranked.length < entries.length ? say("wall.best_duels", { count: ranked.length }) : say("wall.duels");
    slides.push({ id: "duels", label: say("wall.show_duels"), title, note: say("wall.duels_note"), draw: () => fill("board", ["duels", ranked], () => [grid(ranked)]) });
  }
  if (over) return entries.length > 0 ? [...ruleSlides(entries), ...slides] : slides;
  slides[slides.length - 1].next = { label: say("wall.close_league"), post: ["stop"], question: say("wall.really_close") };
  return slides;
}
