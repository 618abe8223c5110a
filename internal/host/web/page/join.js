// A game that waits, for a newcomer who has come by its link.

/** @import { State, View } from "./types.js" */
import { statusOf } from "./api.js";
import { drawRules } from "./dice.js";
import { button, element, markBusy, show, write } from "./dom.js";
import { drawSeats } from "./invite.js";
import { showSeatingProblem, wireName } from "./name.js";
import { clearProblem } from "./problems.js";
import { joinGame, recoverSeat, unansweredJoins } from "./seating.js";
import { nameOf } from "./seats.js";
import { say } from "./words.js";

let joining = false;
let recovering = false;
let done = () => {};

/** @param {string} id */
async function join(id) {
  if (joining) return;
  joining = true;
  markBusy(button("join-game"), true);
  clearProblem("join-problem");
  try {
    await joinGame(id);
  } catch (error) {
    showSeatingProblem("join-problem", error);
  }
  joining = false;
  markBusy(button("join-game"), false);
  done();
}

/** @param {State} state */
async function recover(state) {
  recovering = true;
  try {
    await recoverSeat(state);
    if (!unansweredJoins().includes(state.id)) done();
  } catch (error) {
    if (statusOf(error) < 0) throw error; // otherwise the next state tries again
  } finally {
    recovering = false;
  }
}

/**
 * Whether a seat may be on its way. One whose reply was lost is asked for again.
 * @param {State} state
 */
export function isJoining(state) {
  const unanswered = unansweredJoins().includes(state.id);
  if (unanswered && !joining && !recovering) recover(state);
  return joining || unanswered;
}

/**
 * @param {string} id
 * @param {() => void} tried is called after each try at joining
 */
export function wireJoin(id, tried) {
  done = tried;
  wireName();
  element("join").addEventListener("submit", (event) => {
    event.preventDefault();
    join(id);
  });
}

/** @param {View} view */
export function drawJoin(view) {
  const { state } = view;
  const name = nameOf(view, 0);
  write("join-title", say("invite.wants_to_play", { name }));
  write("join-about", say("invite.creator_away", { name }));
  show("join-about", state.away[0]);
  drawSeats("join-seats", view);
  drawRules("join-how", state.dice, state.goal);
}
