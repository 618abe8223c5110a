// Puts the server's lines about a game into words. The server chooses them: see internal/present.

/** @import { Line, Seated, View } from "./types.js" */
import { isClassic, rulesOf } from "./dice.js";
import { nameOf, sayAbout, seatsOf } from "./seats.js";
import { listOf, say } from "./words.js";

/**
 * The text of a line for this viewer, or "" if there is no line.
 * @param {Seated} view
 * @param {Line | undefined} line
 */
export function sayLine(view, line) {
  if (!line) return "";
  const names = listOf((line.names ?? []).map((seat) => nameOf(view, seat)));
  return say((line.seat === view.me && line.own_code) || line.code, { ...line.values, name: nameOf(view, line.seat), names });
}

/**
 * What is expected of the viewer now.
 * @param {View} view
 */
export const promptOf = (view) => sayLine(view, view.me === null ? view.state.says.watching : view.state.says.prompts[view.me]);

/**
 * The title and the detail of the result; none before the game is over.
 * @param {View} view
 */
export const resultOf = (view) => (view.state.says.result ?? []).map((line) => sayLine(view, line));

/**
 * The text of the one among some lines that is for the viewer's seat, or "".
 * @param {View} view
 * @param {Line[]} [lines]
 */
export const sayOwn = (view, lines = []) => sayLine(view, lines.find((line) => line.seat === view.me));

/**
 * What differs from the usual game: the rules, and who has which head start.
 * @param {View} view
 */
export function termsOf(view) {
  const { state } = view;
  const dice = isClassic(state) ? [] : [rulesOf(state)];
  const given = seatsOf(state).filter((seat) => state.head_starts[seat] > 0);
  return [...dice, ...given.map((seat) => sayAbout(view, seat, ["play.head_start", "play.head_start_you"], { count: state.head_starts[seat] }))];
}
