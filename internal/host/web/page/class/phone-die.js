// One die for everyone, on a phone: one big button.

/** @import { Link } from "./link.js" */
/** @import { ClassView, Own, Shared } from "./types.js" */
import { button, element, markBusy, show, write } from "../dom.js";
import { isKeyFor } from "../keys.js";
import { clearProblem, showProblem } from "../problems.js";
import { say } from "../words.js";
import { figure } from "./parts.js";
import { drawThrows, roundTitle, withUndo } from "./throws.js";

/** The throw on the screen, which is the one that a tap is meant for. */
let seen = { activity: 0, rolls: 0, score: 0 };
/** @type {typeof seen | null} What was on the screen at the tap that is under way. */
let tapped = null;

function release() {
  tapped = null;
  markBusy(button("hold"), false);
}

/** @param {Link} link */
async function hold(link) {
  if (tapped) return;
  const attempt = { ...seen };
  tapped = attempt;
  markBusy(button("hold"), true);
  clearProblem("hold-problem");
  const failure = await link.post("shared/hold", { roll: attempt.rolls }).catch((error) => error);
  if (tapped !== attempt) return;
  release();
  if (failure) showProblem("hold-problem", failure);
}

/**
 * The score tells whether a tap has counted, also when its reply is lost.
 * @param {typeof seen} now
 */
function settleTap(now) {
  const banked = now.score > seen.score;
  if (banked || now.rolls !== seen.rolls || now.activity !== seen.activity) {
    clearProblem("hold-problem");
    if (tapped && !banked && now.activity === seen.activity) write("hold-problem", say("phone.too_late"));
    release();
  }
  seen = now;
}

/** @param {Link} link */
export function wireDie(link) {
  button("hold").addEventListener("click", () => button("hold").getAttribute("aria-disabled") === "false" && hold(link));
  addEventListener("keydown", (event) => {
    if (isKeyFor(event, "hold") && !element("shared").hidden) button("hold").click();
  });
}

/**
 * @param {Shared} shared
 * @param {Own} you
 */
function newsOf(shared, { turn, standing }) {
  if (turn?.ending === "banked") return say(shared.round_ended ? "phone.banked" : "phone.banked_sit", { points: turn.points });
  if (turn?.ending === "wiped") return say("phone.wiped");
  if (turn?.ending === "lost") return turn.points > 0 ? say("phone.lost", { points: turn.points }) : say("phone.lost_nothing");
  if (shared.round_ended === "stopped") return say("wall.stopped");
  if (shared.over) return say("ending.over");
  if (!standing) return say("phone.next_round");
  if (shared.throws.length === 0) return say("phone.stand_up");
  if (shared.holds_closed) return say("class.holds_closed");
  return say(shared.throw_in_ms === null ? "phone.choose" : "phone.last_chance", { points: shared.turn_total });
}

/**
 * @param {Shared} shared
 * @param {Own} you
 */
function labelOf(shared, you) {
  if (you.may_hold) return say("play.hold_bank", { points: shared.turn_total });
  if (shared.round_ended) return say("phone.stand_again");
  return say(you.standing ? "phone.wait_for_throw" : "phone.sitting");
}

/**
 * @param {ClassView} view
 * @param {Shared} shared
 * @param {Own} you
 */
export function drawDie(view, shared, you) {
  settleTap({ activity: view.activity_number, rolls: shared.rolls, score: you.score ?? 0 });
  drawThrows(view, shared);
  write("round", shared.over ? say("wall.game_over") : roundTitle(shared));
  write("score", you.place ? say("phone.score_place", { score: you.score ?? 0, place: you.place }) : say("phone.score", { score: you.score ?? 0 }));
  write("news", withUndo(shared, newsOf(shared, you)));
  write("hold", labelOf(shared, you));
  // Not disabled, which would drop the keyboard's focus in each round.
  button("hold").setAttribute("aria-disabled", String(!you.may_hold));
  show("hold", !shared.over);
  const { habit } = you;
  show("habit", Boolean(habit?.rounds));
  if (!habit) return;
  const values = { habit: habit.habit ?? 0, count: habit.rounds, expected: figure(habit.expected_per_round ?? 0, 1), points: figure(habit.per_round, 1) };
  write("habit", habit.habit === null ? say("phone.never_held") : say("phone.habit", values));
}
