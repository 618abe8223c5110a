// The live region, which reads each change to a screen reader.

/** @import { State, View } from "./types.js" */
import { countdownOf } from "./claims.js";
import { element, make } from "./dom.js";
import { promptOf, resultOf, sayLine } from "./sentences.js";
import { say } from "./words.js";

const kept = 10;

/** @param {...string} sentences */
export function announce(...sentences) {
  const log = element("announcer");
  log.append(make("div", "", ...sentences.map((sentence) => make("p", "", sentence))));
  if (log.children.length > kept) log.children[0].remove();
}

/**
 * @param {View} view
 * @param {State | undefined} before
 */
export function announceChanges(view, before) {
  const { state, me } = view;
  const earlier = before && { state: before, me };
  const news = [];
  if (before?.status === "waiting" && state.status === "playing") news.push(say("play.started"));
  if (before && state.moves > before.moves) news.push(sayLine(view, state.says.last_move));
  if (before && state.status === "playing") news.push(...(state.says.out ?? []).filter(({ seat }) => !before.out[seat]).map((line) => sayLine(view, line)));
  if (state.status === "over" && before?.status !== "over") news.push(...resultOf(view));

  // In the middle of a turn, the prompt would only repeat the turn total.
  const midTurn = before?.status === "playing" && state.status === "playing" && before.current === state.current && !state.hold_wins;
  if (!earlier || (!midTurn && promptOf(view) !== promptOf(earlier))) news.push(promptOf(view));

  // A countdown is read when it starts and when it ends, not at each second.
  const countdown = countdownOf(view);
  if (countdown && countdown.code !== (earlier && countdownOf(earlier))?.code) news.push(countdown.say(countdown.seconds));
  if (news.length > 0) announce(...news);
}
