// Turns presses into intentions: one press, one move.

/** @import { View } from "./types.js" */
import { button, element, show, write } from "./dom.js";
import { other } from "./words.js";

const doubleClick = 500;
const doubleTap = 300;

/** @type {HTMLButtonElement | null} */
let focusedLastTurn = null;
let lastClick = -Infinity;

/**
 * A double click is one press. Not every phone counts its taps, so those are timed.
 * @param {MouseEvent} event
 */
function isEcho(event) {
  const since = event.timeStamp - lastClick;
  const tap = event.detail > 0 && matchMedia("(pointer: coarse)").matches;
  if ((event.detail > 1 && since < doubleClick) || (tap && since < doubleTap)) return true;
  lastClick = event.timeStamp;
  return false;
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey) return;
  // By its place, for a keyboard that has no Latin letters.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const action = { R: "roll", H: "hold" }[letter];
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (action && !event.repeat) button(action).click();
}

/** @param {boolean} asking */
function askToResign(asking) {
  show("really", asking);
  show("resign", !asking);
  button(asking ? "resign-no" : "resign").focus();
}

/** @param {(action: string) => void} act */
export function wireControls(act) {
  for (const action of ["roll", "hold", "claim", "rematch"]) {
    button(action).addEventListener("click", (event) => isEcho(event) || act(action));
  }
  button("resign").addEventListener("click", () => askToResign(true));
  button("resign-no").addEventListener("click", () => askToResign(false));
  button("resign-yes").addEventListener("click", (event) => event.detail > 1 || act("resign"));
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
export function drawControls({ state, me }, online) {
  const playing = state.status === "playing" && me !== null;
  const mine = playing && state.current === me;
  show("moves", playing);
  enable(button("roll"), online && mine && !state.hold_wins);
  enable(button("hold"), online && mine);
  if (online && mine && focusedLastTurn && document.activeElement === document.body) {
    button(state.hold_wins ? "hold" : "roll").focus({ preventScroll: true });
    focusedLastTurn = null;
  }
  const bank = mine && state.turn_total > 0 ? `Hold: bank ${state.turn_total}` : "Hold";
  write("hold-label", mine && state.hold_wins ? "Hold to win" : bank);

  show("claim", playing && state.may_claim[me]);
  if (!playing) show("really", false);
  show("resign", playing && element("really").hidden);

  show("afterwards", state.status === "over");
  show("next-game", state.next !== null);
  element("next-game").setAttribute("href", `/g/${state.next ?? state.id}`);
  show("rematch", me !== null && state.next === null);
  if (me !== null) {
    write("rematch", state.rematch[other(me)] ? "Accept rematch" : "Rematch");
    button("rematch").disabled = !online || state.rematch[me];
  }
}
