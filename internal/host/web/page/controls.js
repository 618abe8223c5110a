// The game's buttons and keys.

/** @import { Action } from "./actions.js" */
/** @import { Connection } from "./connection.js" */
/** @import { View } from "./types.js" */
import { press } from "./actions.js";
import { button, element, show, write } from "./dom.js";
import { isKeyFor } from "./keys.js";
import { isPlaying, otherPeople, seatsStillIn } from "./seats.js";
import { say } from "./words.js";

/** @type {Record<string, Action>} */
const actions = {
  "roll": "roll",
  "hold": "hold",
  "claim": "claim",
  "resign-yes": "resign",
  "rematch": "rematch",
  "withdraw": "rematch/withdraw",
  "decline": "rematch/decline",
};

/** @type {HTMLButtonElement | null} */
let focusedLastTurn = null;

/** @param {KeyboardEvent} event */
function keyDown(event) {
  if (event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (isKeyFor(event, "roll")) button("roll").click();
  else if (isKeyFor(event, "hold")) button("hold").click();
}

/** @param {boolean} asking */
function askToResign(asking) {
  show("really", asking);
  show("resign", !asking);
  button(asking ? "resign-no" : "resign").focus();
}

/** @param {Connection} connection */
export function wireControls(connection) {
  for (const [id, action] of Object.entries(actions)) button(id).addEventListener("click", () => press(connection, button(id), action));
  button("resign").addEventListener("click", () => askToResign(true));
  button("resign-no").addEventListener("click", () => askToResign(false));
  document.addEventListener("keydown", keyDown);
}

/**
 * Disabling a button drops the focus, so it is handed back when the turn returns.
 * @param {HTMLButtonElement} control
 * @param {boolean} enabled
 */
function enable(control, enabled) {
  if (!enabled && document.activeElement === control) {
    focusedLastTurn = control;
    control.blur();
  }
  control.disabled = !enabled;
}

/**
 * @param {View} view
 * @param {boolean} online
 */
function drawMoves(view, online) {
  const { state, me } = view;
  const playing = isPlaying(view);
  const myTurn = playing && state.current === me;
  show("moves", playing);
  enable(button("roll"), online && myTurn && !state.hold_wins);
  enable(button("hold"), online && myTurn);
  if (online && myTurn && focusedLastTurn && document.activeElement === document.body) {
    button(state.hold_wins ? "hold" : "roll").focus({ preventScroll: true });
    focusedLastTurn = null;
  }
  const bank = myTurn && state.turn_total > 0 ? say("play.hold_bank", { points: state.turn_total }) : say("common.hold");
  write("hold-label", myTurn && state.hold_wins ? say("play.hold_win") : bank);

  if (!playing) show("really", false);
  show("resign", playing && element("really").hidden);
  write("really-question", say(seatsStillIn(state).length > 2 ? "play.resign_leave" : "play.resign_lose"));
}

/**
 * Each meaning has a button of its own, so that the guard on taps knows when one gives way to another.
 * @param {View} view
 * @param {boolean} online
 */
function drawRematch(view, online) {
  const { state, me } = view;
  const over = state.status === "over";
  const open = over && me !== null && state.next === null && !state.class;
  const asked = open && state.rematch[me];
  const offered = open && !asked && state.rematch.includes(true);
  const focused = element("afterwards").contains(document.activeElement);
  show("afterwards", over || (me !== null && !isPlaying(view)));
  show("rematch", open && !asked);
  show("withdraw", asked);
  show("decline", offered);
  show("new-game", !offered);
  show("next-game", state.next !== null);
  element("next-game").setAttribute("href", `/g/${state.next ?? state.id}`);
  const ask = otherPeople(view).length > 0 ? "ending.rematch" : "ending.play_again";
  write("rematch", say(offered ? "ending.accept" : ask));
  for (const id of ["rematch", "withdraw", "decline"]) button(id).disabled = !online;
  // A hidden button would lose the keyboard its place. The prompt takes it, where a second Enter does nothing.
  if (focused && document.activeElement?.closest("[hidden]")) element("prompt").focus({ preventScroll: true });
}

/**
 * @param {View} view
 * @param {boolean} online
 */
export function drawControls(view, online) {
  drawMoves(view, online);
  drawRematch(view, online);
}
