// The game's buttons and keys.

/** @import { Action } from "./actions.js" */
/** @import { GamePage } from "./game.js" */
/** @import { View } from "./types.js" */
import { press } from "./actions.js";
import { announceScores } from "./announce.js";
import { moveUnlessWarned } from "./coach.js";
import { button, element, enable, onPress, show, write } from "./dom.js";
import { wireKeys } from "./keys.js";
import { isPlaying, otherPeople, seatsStillIn } from "./seats.js";
import { sayLine } from "./sentences.js";
import { ticketFor, viewOf } from "./tickets.js";
import { say } from "./words.js";

/** @type {Record<string, Action>} */
const actions = {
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
  for (const [id, action] of Object.entries(actions)) onPress(id, () => press(page, button(id), action));
  for (const move of /** @type {const} */ (["roll", "hold"])) onPress(move, () => moveUnlessWarned(page, move, () => press(page, button(move), move)));
  onPress("scores", () => page.game && announceScores(viewOf(page.game)));
  button("resign").addEventListener("click", () => askToResign(true));
  button("resign-no").addEventListener("click", () => askToResign(false));
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault(); // a held key presses a button once
  });
  wireKeys(["roll", "hold", "hint", "coach", "scores"]);
}

/**
 * @param {View} view
 * @param {boolean} enabled false while offline or paused
 */
export function drawControls(view, enabled) {
  const { state, me } = view;
  const playing = isPlaying(view);
  const myTurn = playing && state.current === me;
  const mayMove = enabled && myTurn;
  show("moves", playing);
  enable("roll", mayMove && !state.hold_wins);
  enable("hold", mayMove && state.turn_total > 0 && !state.must_roll);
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
  show("afterwards", over || (me !== null && !isPlaying(view)));
  show("rematch", open && !asked);
  show("withdraw", asked);
  show("decline", offered);
  show("new-game", !offered);
  show("next-game", state.next !== null && (me === null || ticketFor(state.next) !== null));
  element("next-game").setAttribute("href", `/g/${state.next ?? state.id}`);
  const ask = otherPeople(view).length > 0 ? "ending.rematch" : "ending.play_again";
  write("rematch", say(offered ? "ending.accept" : ask));
  for (const id of ["rematch", "withdraw", "decline"]) enable(id, enabled);
}
