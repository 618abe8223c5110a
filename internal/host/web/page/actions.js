// Sends the player's actions to the server, one at a time. An action is done as soon as
// a state shows its effect, even if that state came by the socket and the reply was lost.

/** @import { GamePage } from "./game.js" */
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

/** @param {GamePage} page */
function endPress(page) {
  if (page.pending) markBusy(page.pending.control, false);
  page.pending = undefined;
}

/**
 * Ends the pending action if a new state shows its effect, and clears an error about an older state.
 * @param {GamePage} page
 * @param {State} state
 */
export function settlePress(page, state) {
  if (page.pending?.worked(state)) endPress(page);
  if (!page.failure || state.version <= page.failure.version) return;
  clearProblem(page.failure.problem);
  page.failure = undefined;
}

/**
 * Shows an error until the game next changes.
 * @param {GamePage} page
 * @param {string} problem the element to show it in
 * @param {unknown} error
 */
export function showGameProblem(page, problem, error) {
  showProblem(problem, error);
  page.failure = { problem, version: page.game?.version ?? 0 };
}

/**
 * @param {GamePage} page
 * @param {HTMLElement} control
 * @param {Action} action
 * @param {object} [more] for the body
 */
export async function press(page, control, action, more) {
  const { connection, game: before } = page;
  const ticket = before && ticketFor(before.id);
  if (page.pending || !before || !ticket) return;
  const pending = { control, worked: (/** @type {State} */ now) => effects[action](now, before, ticket.seat) };
  const isPending = () => page.pending === pending;
  const problem = action === "start" ? "invite-problem" : "problem";
  page.pending = pending;
  clearProblem(problem);
  markBusy(control, true);
  // If the reply is slow, ask the socket: a working one sends the state, and a dead one is noticed sooner.
  const slowReply = setTimeout(() => connection.check(), 1000);
  try {
    const body = action === "roll" || action === "hold" ? { move: before.moves } : { ...more };
    await connection.take(send(`${gamePath(before.id)}/${action}`, { token: ticket.token, body }, isPending));
  } catch (error) {
    // The server may have refused the second try because the first one worked.
    if (isPending() && statusOf(error) === 409) await connection.poll();
    if (isPending()) showGameProblem(page, problem, statusOf(error) === 0 ? new Failure(0, { code: "play.no_reply" }) : error);
  }
  clearTimeout(slowReply);
  if (isPending()) endPress(page);
}
