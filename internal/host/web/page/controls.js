// The game's buttons and keys.

/** @import { Action } from "./actions.js" */
/** @import { GamePage } from "./game.js" */
/** @import { View } from "./types.js" */
import { press } from "./actions.js";
import { button, element, show, write } from "./dom.js";
import { hasModifier, isInField, isKeyFor } from "./keys.js";
import { isPlaying, otherPeople, seatsStillIn } from "./seats.js";
import { sayLine } from "./sentences.js";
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

/** @param {boolean} asking */
function askToResign(asking) {
  show("really", asking);
  show("resign", !asking);
  button(asking ? "resign-no" : "resign").focus();
}

/** @param {GamePage} page */
export function wireControls(page) {
  for (const [id, action] of Object.entries(actions)) button(id).addEventListener("click", () => press(page, button(id), action));
  button("resign").addEventListener("click", () => askToResign(true));
  button("resign-no").addEventListener("click", () => askToResign(false));
  document.addEventListener("keydown", (event) => {
    if (isInField(event) || hasModifier(event)) return;
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (isKeyFor(event, "roll")) button("roll").click();
    else if (isKeyFor(event, "hold")) button("hold").click();
  });
}

/**
 * @param {GamePage} page
 * @param {View} view
 * @param {boolean} enabled false while offline or paused
 */
export function drawControls(page, view, enabled) {
  const { state, me } = view;
  const playing = isPlaying(view);
  const myTurn = playing && state.current === me;
  const mayMove = enabled && myTurn;
  show("moves", playing);
  // A disabled button loses the focus, so it is given back when the player's turn comes again.
  for (const [id, allowed] of Object.entries({ roll: mayMove && !state.hold_wins, hold: mayMove })) {
    if (!allowed && document.activeElement === button(id)) {
      page.restoreFocus = true;
      button(id).blur();
    }
    button(id).disabled = !allowed;
  }
  if (mayMove && page.restoreFocus && document.activeElement === document.body) {
    button(state.hold_wins ? "hold" : "roll").focus({ preventScroll: true });
    page.restoreFocus = false;
  }
  write("hold-label", myTurn ? sayLine(view, state.says.hold) : say("common.hold"));

  if (!playing) show("really", false);
  show("resign", playing && element("really").hidden);
  write("really-question", say(seatsStillIn(state).length > 2 ? "play.resign_leave" : "play.resign_lose"));
  drawRematch(view, enabled);
}

/**
 * Offering and withdrawing are separate buttons, so that the tap guard notices when one replaces the other.
 * @param {View} view
 * @param {boolean} enabled
 */
function drawRematch(view, enabled) {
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
  for (const id of ["rematch", "withdraw", "decline"]) button(id).disabled = !enabled;
  // If the focused button was hidden, move the focus to the prompt, where a second Enter does nothing.
  if (focused && document.activeElement?.closest("[hidden]")) element("prompt").focus({ preventScroll: true });
}
