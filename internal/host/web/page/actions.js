// Sends presses to the server, one at a time. A press has worked when the state
// shows it, by whichever way that state came and whatever became of the reply.

/** @import { Connection } from "./connection.js" */
/** @import { Seat, State } from "./types.js" */
import { Failure, gamePath, send, statusOf } from "./api.js";
import { markBusy } from "./dom.js";
import { clearProblem, showProblem } from "./problems.js";
import { ticketFor } from "./tickets.js";

/** @typedef {(now: State, before: State, me: Seat) => boolean} Effect */

/** @type {Effect} */
const moved = (now, before) => now.moves > before.moves || now.status === "over";

/** For each route, whether a state shows it done, or no longer needed. */
const effects = /** @satisfies {Record<string, Effect>} */ ({
  "roll": moved,
  "hold": moved,
  "resign": (now, _, me) => now.out[me] !== null || now.status === "over",
  "claim": (now, before, me) => now.out[before.claim_against[me] ?? me] !== null || now.status === "over",
  "rematch": (now, _, me) => now.rematch[me] || now.next !== null,
  "rematch/withdraw": (now, _, me) => !now.rematch[me] || now.next !== null,
  "rematch/decline": (now) => !now.rematch.includes(true) || now.next !== null,
  "start": (now) => now.status !== "waiting",
});

/** @typedef {keyof typeof effects} Action */

/** @type {{control: HTMLElement, worked: (now: State) => boolean} | null} */
let underWay = null;
/** @type {{problem: string, outdated: (now: State) => boolean} | null} */
let failed = null;

function release() {
  if (underWay) markBusy(underWay.control, false);
  underWay = null;
}

/**
 * Ends the press that a state shows done, and takes away a problem that it has overtaken.
 * @param {State} state
 */
export function settlePress(state) {
  if (underWay?.worked(state)) release();
  if (!failed?.outdated(state)) return;
  clearProblem(failed.problem);
  failed = null;
}

/**
 * Shows a problem until the game moves on.
 * @param {string} problem the element to show it in
 * @param {unknown} error
 * @param {State} state
 */
export function showGameProblem(problem, error, state) {
  showProblem(problem, error);
  failed = { problem, outdated: (now) => now.version > state.version };
}

/**
 * @param {Connection} connection
 * @param {HTMLElement} control
 * @param {Action} action
 * @param {object} [more] for the body
 */
export async function press(connection, control, action, more) {
  const before = connection.latest;
  const ticket = before && ticketFor(before.id);
  if (underWay || !before || !ticket) return;
  const mine = (underWay = { control, worked: (/** @type {State} */ now) => effects[action](now, before, ticket.seat) });
  const problem = action === "start" ? "invite-problem" : "problem";
  clearProblem(problem);
  markBusy(control, true);
  // If only the reply is lost, a working socket brings the state; and a dead one is found out sooner.
  const doubt = setTimeout(() => connection.check(), 1000);
  try {
    const body = action === "roll" || action === "hold" ? { move: before.moves } : { ...more };
    await connection.take(send(`${gamePath(before.id)}/${action}`, { token: ticket.token, body }, () => underWay === mine));
  } catch (error) {
    // A refusal may be of the second try, after the first had worked.
    if (underWay === mine && statusOf(error) === 409) await connection.poll();
    if (underWay === mine) showGameProblem(problem, statusOf(error) === 0 ? new Failure(0, { code: "play.no_reply" }) : error, connection.latest ?? before);
  }
  clearTimeout(doubt);
  if (underWay === mine) release();
}
