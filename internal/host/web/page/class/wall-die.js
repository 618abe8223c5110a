// One die for everyone, on the wall.

/** @import { TeacherPage } from "./teacher.js" */
/** @import { ClassView, Pupil, Shared, Slide, Step } from "./types.js" */
import { aboutOf } from "../dice.js";
import { fill, select, setOptions, show, write } from "../dom.js";
import { showProblem } from "../problems.js";
import { nameLine } from "../shorten.js";
import { listOf, say } from "../words.js";
import { pauseStep } from "./parts.js";
import { awaitsFaces, drawTyping, typingSteps, undoStep } from "./real-dice.js";
import { table, tables } from "./tables.js";
import { drawThrows, isLastChance, roundLostTo, roundTitle, safeNews, withNotes } from "./throws.js";
import { resultSlides } from "./wall-results.js";

const leadersShown = 8;
/** When no more than this many pupils stand, they are named. */
const fewStanding = 3;

/** The seconds between throws that the list offers. */
const paces = [5, 8, 12, 20];

const endings = { lost: "wall.lost", wiped: "wall.wiped", all_sat: "wall.all_sat", stopped: "wall.stopped" };

/** @param {TeacherPage} page */
export function wirePace({ link, redraw }) {
  setOptions(select("pace"), [["0", say("wall.pace_by_hand")], ...paces.map((count) => /** @type {[string, string]} */ ([String(count), say("wall.pace_every", { count })]))], "0");
  select("pace").addEventListener("change", async () => {
    await link.post("shared/pace", { seconds: Number(select("pace").value) }).catch((error) => showProblem("problem", error));
    redraw();
  });
}

/**
 * @param {Shared} shared
 * @param {Pupil[]} standing
 * @param {number} pupils
 */
function newsOf(shared, standing, pupils) {
  if (shared.round_ended) return say(endings[shared.round_ended], roundLostTo(shared));
  if (shared.throws.length === 0) return say("wall.stand_up");
  if (shared.safe_left > 0) return safeNews(shared);
  if (shared.holds_closed) return say("wall.holds_closed");
  if (isLastChance(shared)) return say("wall.last_chance");
  if (standing.length > 0 && standing.length <= Math.min(fewStanding, pupils - 1)) return say("wall.few_stand", { count: standing.length, names: listOf(standing.map(({ name }) => name)) });
  return say("wall.hold_or_stand", { points: shared.turn_total });
}

/**
 * @param {TeacherPage} page
 * @param {ClassView} view
 * @param {Shared} shared
 * @returns {{next?: Step, back?: Step}}
 */
function stepsOf(page, view, shared) {
  if (shared.over) return { back: undoStep(view) };
  if (awaitsFaces(shared)) return typingSteps(page.typed, view, shared);
  if (shared.pace > 0) return { next: { label: say("wall.throws_by_itself", { count: shared.pace }) }, back: pauseStep() };
  if (shared.throw_in_ms !== null) return { next: { label: say("wall.counting") }, back: { label: say("wall.wait"), post: ["shared/wait"], immediate: true } };
  const back = undoStep(view) ?? pauseStep();
  const roll = shared.rolls;
  if (shared.turn_total > 0 && shared.safe_left > 0) return { back, next: { label: say("wall.safe_throw"), post: ["shared/roll", { roll }] } };
  if (shared.turn_total > 0) return { back, next: { label: say("wall.count_down"), post: ["shared/countdown", { roll }] } };
  // Nobody can hold yet, so there is no tap to wait for.
  return { back, next: { label: say("wall.first_throw", { round: shared.round + (shared.round_ended ? 1 : 0) }), post: ["shared/roll", { roll }] } };
}

/** @returns {[string, string][]} */
const heads = () => [["place", say("wall.place")], ["pupil", say("wall.name")], ["figure", say("recap.score")]];

/** @param {Pupil} pupil */
const rowOf = ({ place, name, score }) => [String(place ?? ""), nameLine(name), String(score)];

/**
 * @param {TeacherPage} page
 * @param {ClassView} view
 * @param {Shared} shared
 * @returns {Slide[]}
 */
export function dieSlides(page, view, shared) {
  const pupils = view.pupils ?? [];
  const standing = pupils.filter((pupil) => pupil.standing);
  const ranked = pupils.filter(({ place }) => place !== null).sort((a, b) => b.score - a.score);
  const leaders = ranked.filter(({ score }) => score > 0).slice(0, leadersShown);
  const throwing = {
    id: "throwing",
    section: "throwing",
    label: say("wall.show_die"),
    title: shared.over ? say("wall.game_over") : roundTitle(shared),
    note: aboutOf(shared),
    ...stepsOf(page, view, shared),
    draw() {
      drawThrows(view, shared);
      page.drawCountdown(shared);
      drawTyping(page, shared);
      show("pacing", !shared.real_dice && !shared.over);
      if (select("pace").value !== String(shared.pace)) select("pace").value = String(shared.pace);
      write("total", String(shared.turn_total));
      write("standing", String(standing.length));
      write("news", withNotes(shared, newsOf(shared, standing, pupils.length)));
      fill("leaders", leaders, () => (leaders.length > 0 ? [table(heads(), leaders.map(rowOf))] : [say("wall.no_leaders")]));
    },
  };
  if (!shared.results) return [throwing];
  const scores = { id: "scores", label: say("wall.show_scores"), title: say("wall.scores"), draw: () => fill("board", ["scores", ranked], () => tables(heads(), ranked, rowOf)) };
  return [throwing, scores, ...resultSlides(shared, shared.results)];
}
