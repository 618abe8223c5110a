// Which sentence fits a state or a turn.

/** @import { Seat, State, Summary, Turn, View } from "./types.js" */
import { diceOf, throwsOf } from "./dice.js";
import { freeSeats, nameOf, otherPeople, sayAbout, seatsOf } from "./seats.js";
import { listOf, say } from "./words.js";

const mostFacesInASentence = 12;

/**
 * A long turn is cut at its start, since the end is what matters.
 * @param {number[][]} throws
 */
function facesText(throws) {
  const last = throws.slice(-Math.floor(mostFacesInASentence / throws[0].length));
  return (last.length < throws.length ? "… " : "") + last.map((faces) => faces.join("+")).join(" ");
}

/**
 * @param {View} view
 * @param {Turn} turn one that has ended
 */
export function turnSentence(view, turn) {
  const { seat, points, ending } = turn;
  if (ending === "left") return sayAbout(view, seat, ["turn.out", "turn.out_you"]);
  if (ending === "wiped") return sayAbout(view, seat, ["turn.wiped", "turn.wiped_you"]);
  if (turn.faces.length === 0) return sayAbout(view, seat, ["turn.passed", "turn.passed_you"]);
  const values = { faces: facesText(throwsOf(view.state, turn)), points };
  if (ending === "banked") return sayAbout(view, seat, ["turn.banked", "turn.banked_you"], values);
  return sayAbout(view, seat, points > 0 ? ["turn.lost", "turn.lost_you"] : ["turn.lost_nothing", "turn.lost_nothing_you"], values);
}

/**
 * The last move of a turn, for a screen reader.
 * @param {View} view
 * @param {Turn} turn
 */
export function moveSentence(view, turn) {
  const { seat, points, score } = turn;
  if (turn.ending === "banked") return sayAbout(view, seat, ["play.heard_hold", "play.heard_hold_you"], { points, score });
  if (turn.ending !== "underway") return turnSentence(view, turn);
  return sayAbout(view, seat, ["play.heard_roll", "play.heard_roll_you"], { faces: facesText(throwsOf(view.state, turn).slice(-1)), points });
}

/** @param {Summary} game */
export const waitingSentence = (game) => (game.seats === 2 ? say("invite.waiting_second") : say("invite.waiting", { count: freeSeats(game) }));

/**
 * What is expected now.
 * @param {View} view
 */
export function promptOf(view) {
  const { state, me } = view;
  if (state.status === "waiting") return waitingSentence(state);
  if (state.status === "over") return promptAfterwards(view);
  const name = nameOf(view, state.current);
  if (me === null) return say("play.watching", { name });
  if (state.out[me]) return say(state.out[me] === "resigned" ? "play.watching_resigned" : "play.watching_claimed", { name });
  if (me !== state.current) return say("play.wait", { name });
  if (state.hold_wins) return say("prompt.hold_wins");
  if (state.turn_total > 0) return say("prompt.choose", { points: state.turn_total });
  return state.moves === 0 ? say("prompt.start", { goal: state.goal }) : say(diceOf(state).prompt);
}

/** @param {View} view */
function promptAfterwards(view) {
  const { state, me } = view;
  if (state.next) return say("ending.rematch_started");
  if (me === null) return say("ending.over");
  if (state.class) return say("classroom.game_over");
  const others = otherPeople(view);
  const declined = others.filter((seat) => state.rematch_declined[seat]);
  const away = others.filter((seat) => state.away[seat]);
  if (declined.length > 0) return sayOfSeats(view, "ending.declined", declined);
  if (state.rematch[me]) return sayOfSeats(view, "ending.waiting_for", others.filter((seat) => !state.rematch[seat]));
  return offerSentence(view) || (away.length > 0 ? sayOfSeats(view, "ending.left", away) : say("ending.again"));
}

/**
 * @param {View} view
 * @param {string} id
 * @param {Seat[]} seats
 */
const sayOfSeats = (view, id, seats) => say(id, { names: listOf(seats.map((seat) => nameOf(view, seat))), count: seats.length });

/**
 * Who offers the viewer a rematch, if anyone does.
 * @param {View} view
 */
export function offerSentence(view) {
  const offering = otherPeople(view).filter((seat) => view.state.rematch[seat]);
  return offering.length > 0 && !view.state.next ? sayOfSeats(view, "ending.offered", offering) : "";
}

/** @param {State} state */
function whyNoResult(state) {
  if (state.class && !state.forfeit) return "ending.awarded";
  if (state.moves === 0) return "ending.no_move";
  return state.computers.some(Boolean) ? "ending.only_computers" : "ending.never_came";
}

/** @param {View} view a game that is over */
export function resultOf(view) {
  const { state } = view;
  const { winner, scores } = state;
  if (winner === null) return { title: say("ending.no_result"), detail: say(whyNoResult(state)) };
  const title = sayAbout(view, winner, ["result.wins", "result.wins_you"]);
  if (state.seats > 2) return { title, detail: state.forfeit ? say("ending.last_left") : say("ending.first_to_bank", { goal: state.goal }) };
  const [loser] = seatsOf(state).filter((seat) => seat !== winner);
  return { title, detail: state.forfeit ? outSentence(view, loser) : say("ending.scores", { winner: scores[winner], loser: scores[loser] }) };
}

/**
 * Why a seat is out.
 * @param {View} view
 * @param {Seat} seat
 */
export function outSentence(view, seat) {
  if (view.state.out[seat] === "awarded") return say("ending.awarded");
  return sayAbout(view, seat, view.state.out[seat] === "resigned" ? ["ending.resigned", "ending.resigned_you"] : ["ending.claimed", "ending.claimed_you"]);
}
