// The league on the wall: the live table, every duel, and the rules once nobody can copy them.

/** @import { TeacherPage } from "./teacher.js" */
/** @import { ClassView, Entry, League, Slide } from "./types.js" */
import { withLabel } from "../dice.js";
import { fill, make } from "../dom.js";
import { nameLine } from "../shorten.js";
import { percent, say } from "../words.js";
import { drawWhole, pauseStep } from "./parts.js";
import { inWords } from "./sliders.js";
import { mostRows, tables } from "./tables.js";

/** About how much text a slide of rules holds. */
const linesOnASlide = 22;
const lettersInALine = 72;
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

/**
 * A column has no room for a name, and so goes by its row's letter.
 * @param {Entry[]} ranked
 */
function grid(ranked) {
  const letterOf = (/** @type {number} */ i) => (10 + i).toString(36).toUpperCase();
  const top = make("tr", "", make("td", ""), ...ranked.map(({ name }, i) => make("th", "", letterOf(i), make("span", "unseen", ` ${name}`))));
  const rows = ranked.map(({ name, against = [] }, i) => make("tr", "",
    make("th", "", make("span", "row", make("span", "letter", letterOf(i)), nameLine(name))), ...against.slice(0, ranked.length).map(duelCell)));
  const made = make("table", "duels", make("thead", "", top), make("tbody", "", ...rows));
  made.style.setProperty("--rows", String(ranked.length + 1));
  return made;
}

/** @param {Entry} entry */
function ruleRow(entry) {
  const words = inWords(entry.rule);
  const title = make("p", "row", make("span", "place", String(entry.place ?? "")), nameLine(entry.name), make("b", "", chanceOf(entry)));
  return make("li", "", title, words ? make("p", "rule", words) : make("code", "rule", entry.rule));
}

/**
 * @param {Entry[]} entries
 * @returns {Slide[]}
 */
function ruleSlides(entries) {
  /** @type {Entry[][]} */
  const pages = [];
  let room = 0;
  for (const entry of entries.slice(0, mostRows)) {
    const lines = (inWords(entry.rule) ?? entry.rule).split("\n").reduce((sum, line) => sum + 1 + Math.floor(line.length / lettersInALine), 1.7);
    if (lines > room) pages.push([]);
    room = (lines > room ? linesOnASlide : room) - lines;
    pages[pages.length - 1].push(entry);
  }
  return pages.map((page, i) => ({
    id: `rules-${i}`,
    label: say(i === 0 ? "wall.show_rules" : "wall.more_rules"),
    title: say(i === 0 ? "wall.best_rules" : "wall.other_rules"),
    draw: () => drawWhole(["rules", page], () => [make("ol", "rules", ...page.map(ruleRow))]),
  }));
}

/**
 * The server leaves a rule out of the table while it works it out, which would drop its pupil to the
 * bottom and move everyone else up. So the wall keeps its last table until all in it are ranked again.
 * @param {TeacherPage} page
 * @param {number} activity
 * @param {Entry[]} entries
 */
function steadyTable(page, activity, entries) {
  const before = page.leagueTable?.activity === activity ? page.leagueTable.entries : [];
  const now = before.map(({ pupil }) => entries.find((entry) => entry.pupil === pupil));
  const waits = !now.includes(undefined) && before.some(({ place }, i) => place !== null && now[i]?.working);
  const kept = before.map((entry, i) => ({ ...entry, name: now[i]?.name ?? "", working: entry.working || now[i]?.working === true }));
  const newcomers = entries.filter((entry) => !now.includes(entry)).map((entry) => ({ ...entry, working: true, place: null, against: undefined }));
  page.leagueTable = { activity, entries: waits ? [...kept, ...newcomers] : entries };
  return page.leagueTable.entries;
}

/**
 * @param {TeacherPage} page
 * @param {ClassView} view
 * @param {League} league
 * @returns {Slide[]}
 */
export function leagueSlides(page, view, league) {
  const { table = [], over, goal } = league;
  const entries = over ? table : steadyTable(page, view.activity_number, table);
  const ranked = entries.filter((entry) => entry.against).slice(0, mostInGrid);
  /** @type {Slide[]} */
  const slides = [{
    id: "table",
    label: say("wall.show_table"),
    title: say("classroom.league"),
    note: withLabel(league, over ? say("wall.chance_means", { goal }) : say("wall.handed_in", { count: entries.length, pupils: view.pupils?.length ?? 0, goal })),
    back: over ? undefined : pauseStep(),
    draw: () => fill("board", ["table", entries, over], () => (entries.length > 0 ? tables(heads(), entries, rowOf) : [make("p", "invitation", say(over ? "wall.no_rules" : "wall.build_a_rule"))])),
  }];
  if (ranked.length > 1) {
    const title = ranked.length < entries.length ? say("wall.best_duels", { count: ranked.length }) : say("wall.duels");
    slides.push({ id: "duels", label: say("wall.show_duels"), title, note: say("wall.duels_note"), draw: () => fill("board", ["duels", ranked], () => [grid(ranked)]) });
  }
  if (over) return entries.length > 0 ? [...ruleSlides(entries), ...slides] : slides;
  slides[slides.length - 1].next = { label: say("wall.close_league"), post: ["stop"], question: say("wall.really_close") };
  return slides;
}
