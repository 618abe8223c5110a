// The live region, which reads each change to a screen reader.

/** @import { State, View } from "./types.js" */
import { element, make } from "./dom.js";
import { absenceOf, moveInWords, promptOf, resultOf } from "./words.js";

const kept = 10;

/** @param {string} text */
export function say(text) {
  const log = element("announcer");
  log.append(make("p", "", text));
  if (log.children.length > kept) log.children[0].remove();
}

/**
 * @param {View} view
 * @param {State | null} before
 */
export function announce(view, before) {
  const { state, me } = view;
  const news = [];
  if (before?.status === "waiting" && state.status === "playing") news.push("The game has started.");
  if (before && state.moves > before.moves) news.push(moveInWords(view, state.recent_turns[state.recent_turns.length - 1]));
  if (state.winner !== null && before?.status !== "over") news.push(...Object.values(resultOf(view, state.winner)));

  // In the middle of a turn, the prompt would only repeat the turn total.
  const midTurn = before?.status === "playing" && state.status === "playing" && before.current === state.current && !state.hold_wins;
  if (!before || (!midTurn && promptOf(view) !== promptOf({ state: before, me }))) news.push(promptOf(view));

  const absence = absenceOf(view, null);
  if (absence && (!before || absence !== absenceOf({ state: before, me }, null))) news.push(absence);
  if (news.length > 0) say(news.join(" "));
}
