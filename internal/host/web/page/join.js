// The screen of a game that has not started, for a visitor who has no seat yet.

/** @import { GamePage } from "./game.js" */
/** @import { State, View } from "./types.js" */
import { statusOf } from "./api.js";
import { drawRules } from "./dice.js";
import { button, onSubmit, show, write } from "./dom.js";
import { drawSeats } from "./invite.js";
import { showSeatingProblem, wireName } from "./name.js";
import { attempt } from "./problems.js";
import { joinGame, recoverSeat, unansweredJoins } from "./seating.js";
import { freeSeats, nameOf } from "./seats.js";
import { say } from "./words.js";

/**
 * @param {GamePage} page
 * @param {State} state
 */
async function recover(page, state) {
  page.recovering = true;
  try {
    await recoverSeat(state);
    if (!unansweredJoins().includes(state.id)) page.seatChanged();
  } catch (error) {
    if (statusOf(error) < 0) throw error; // after a failed request, the next state tries again
  } finally {
    page.recovering = false;
  }
}

/**
 * Whether a request for a seat is still open. If its reply was lost, this repeats it.
 * @param {GamePage} page
 * @param {State} state
 */
export function isJoining(page, state) {
  const unanswered = unansweredJoins().includes(state.id);
  if (unanswered && !page.joining && !page.recovering) recover(page, state);
  return page.joining || unanswered;
}

/** @param {GamePage} page */
export function wireJoin(page) {
  wireName();
  onSubmit("join", async () => {
    if (page.joining) return;
    page.joining = true;
    await attempt(button("join-game"), "join-problem", async () => {
      const id = await joinGame(page.connection.id);
      if (id !== page.connection.id) location.replace(`/g/${id}`);
    }, showSeatingProblem);
    page.joining = false;
    page.seatChanged();
  });
}

/** @param {View} view */
export function drawJoin(view) {
  const { state } = view;
  const name = nameOf(view, 0);
  write("join-title", say("invite.wants_to_play", { name }));
  write("join-about", say("invite.creator_away", { name }));
  show("join-about", state.away[0]);
  show("join-game", freeSeats(state) > 0);
  show("join-full", freeSeats(state) === 0);
  drawSeats("join-seats", view);
  drawRules("join-how", state, state.goal);
}
