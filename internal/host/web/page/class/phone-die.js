// One die for everyone, on a phone: one big button.

/** @import { PupilPage } from "./pupil.js" */
/** @import { ClassView, Own, Shared } from "./types.js" */
import { phoneSize } from "../chart.js";
import { lostTo } from "../dice.js";
import { button, enable, fill, markBusy, onPress, show, write } from "../dom.js";
import { wireKeys } from "../keys.js";
import { clearProblem, showProblem } from "../problems.js";
import { say } from "../words.js";
import { figure } from "./parts.js";
import { curvePlot } from "./plots.js";
import { drawThrows, isLastChance, roundLostTo, roundTitle, safeNews, withNotes } from "./throws.js";

/** @typedef {{activity: number, rolls: number, score: number}} Progress */

/** @param {PupilPage} page */
function endHold(page) {
  page.pendingHold = undefined;
  markBusy(button("hold"), false);
}

/**
 * Holds at the throw that is on the screen, which may no longer be the latest.
 * @param {PupilPage} page
 */
async function hold(page) {
  if (page.pendingHold) return;
  const body = { roll: page.progress.rolls };
  page.pendingHold = body;
  markBusy(button("hold"), true);
  clearProblem("hold-problem");
  const failure = await page.link.post("shared/hold", body).catch((error) => error);
  if (page.pendingHold !== body) return;
  endHold(page);
  if (failure) showProblem("hold-problem", failure);
}

/**
 * A higher score shows that a pending hold has counted, even if its reply was lost.
 * @param {PupilPage} page
 * @param {Progress} now
 */
function settleHold(page, now) {
  const before = page.progress;
  const banked = now.score > before.score;
  if (banked || now.rolls !== before.rolls || now.activity !== before.activity) {
    clearProblem("hold-problem");
    if (page.pendingHold && !banked && now.activity === before.activity) write("hold-problem", say("phone.too_late"));
    endHold(page);
  }
  page.progress = now;
}

/** @param {PupilPage} page */
export function wireDie(page) {
  onPress("hold", () => hold(page));
  wireKeys(["hold"]);
}

/** @param {Shared} shared */
const isLastRound = (shared) => shared.round === shared.rounds;

/**
 * @param {Shared} shared
 * @param {Own} you
 */
function newsOf(shared, { turn, standing }) {
  if (turn?.ending === "banked") return say(shared.round_ended || isLastRound(shared) ? "phone.banked" : "phone.banked_sit", { points: turn.points });
  if (turn?.ending === "wiped") return say("phone.wiped", roundLostTo(shared));
  if (turn?.ending === "lost") return say(turn.points > 0 ? "phone.lost" : "phone.lost_nothing", { ...roundLostTo(shared), points: turn.points });
  if (shared.round_ended === "stopped") return say("wall.stopped");
  if (shared.over) return say("ending.over");
  if (!standing) return say(isLastRound(shared) ? "phone.last_round" : "phone.next_round");
  if (shared.throws.length === 0) return say("phone.stand_up");
  if (shared.safe_left > 0) return safeNews(shared);
  if (shared.holds_closed) return say("class.holds_closed");
  return say(isLastChance(shared) ? "phone.last_chance" : "phone.choose", { points: shared.turn_total });
}

/**
 * @param {Shared} shared
 * @param {Own} you
 */
function labelOf(shared, you) {
  if (you.may_hold) return say("play.hold_bank", { points: shared.turn_total });
  if (shared.round_ended) return say("phone.stand_again");
  if (you.standing) return say("phone.wait_for_throw");
  return say(you.turn ? "phone.sitting" : "phone.watching");
}

/**
 * @param {PupilPage} page
 * @param {ClassView} view
 * @param {Shared} shared
 * @param {Own} you
 */
export function drawDie(page, view, shared, you) {
  settleHold(page, { activity: view.activity_number, rolls: shared.rolls, score: you.score ?? 0 });
  drawThrows(view, shared);
  page.drawCountdown(shared);
  write("round", shared.over ? say("wall.game_over") : roundTitle(shared));
  write("score", you.place ? say("phone.score_place", { score: you.score ?? 0, place: you.place }) : say("phone.score", { score: you.score ?? 0 }));
  const paused = view.paused && !shared.over;
  write("news", paused ? say("phone.paused") : withNotes(shared, newsOf(shared, you)));
  write("hold", paused ? say("wall.paused") : labelOf(shared, you));
  enable("hold", you.may_hold === true);
  show("hold", !shared.over);
  const { habit, curve = [] } = you;
  show("own-curve", Boolean(habit?.habit));
  show("habit", Boolean(habit?.rounds));
  if (!habit) return;
  const values = { habit: habit.habit ?? 0, count: habit.rounds, expected: figure(habit.expected_per_round ?? 0, 1), points: figure(habit.per_round, 1) };
  write("habit", habit.habit === null ? say("phone.never_held", lostTo(shared)) : say("phone.habit", values));
  fill("own-curve", [habit, curve], () => {
    const { chart, key } = curvePlot(phoneSize, curve, [habit]);
    return [chart.described(say("chart.curve")), key];
  });
}
