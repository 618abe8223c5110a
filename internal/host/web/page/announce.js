// The live region, which reads each change to a screen reader.

/** @import { State, View } from "./types.js" */
import { countdownOf } from "./claims.js";
import { winOf } from "./dice.js";
import { element, make } from "./dom.js";
import { fullName, isPlaying, levelName, nameOf, sayAbout, seatsOf } from "./seats.js";
import { promptOf, resultOf, sayLine, termsOf } from "./sentences.js";
import { listOf, say } from "./words.js";

const kept = 10;

/** @param {...string} sentences */
export function announce(...sentences) {
  const log = element("announcer");
  log.append(make("div", "", ...sentences.map((sentence) => make("p", "", sentence))));
  if (log.children.length > kept) log.children[0].remove();
}

/** @param {View} view */
function scoresOf(view) {
  const { state, me } = view;
  const mineFirst = seatsOf(state).sort((a, b) => Number(b === me) - Number(a === me));
  const scores = mineFirst.map((seat) => sayAbout(view, seat, state.seats > 2 && state.out[seat] ? ["play.is_out", "play.is_out_you"] : ["play.has", "play.has_you"], { score: state.scores[seat] }));
  return state.status === "playing" ? [...scores, say("play.at_stake", { points: state.turn_total, goal: state.goal })] : scores;
}

/** @param {View} view */
export const announceScores = (view) => announce(...scoresOf({ ...view, spoken: true }), element("prompt").textContent ?? "");

/**
 * Who plays, to what goal, by which rules and with which keys.
 * @param {View} view
 */
function arrivalOf(view) {
  const { state, me } = view;
  const names = listOf(seatsOf(state).filter((seat) => seat !== me).map((seat) => fullName(state, seat)));
  const computers = state.computers.flatMap((level, seat) => (level ? say("play.is_computer", { name: nameOf(view, seat), level: levelName(level) }) : []));
  const keys = { roll: say("keys.roll"), hold: say("keys.hold"), scores: say("keys.scores"), hint: say("keys.hint"), coach: say("keys.coach") };
  return [
    say(me === null ? "play.players" : "play.players_you", { names }), ...computers, winOf(state, state.goal), ...termsOf(view),
    ...(state.moves > 0 ? scoresOf(view) : []),
    say(isPlaying(view) ? "play.keys" : "play.keys_watching", keys), ...(isPlaying(view) && state.hints ? [say("play.keys_help", keys)] : []),
  ];
}

/**
 * @param {View} view
 * @param {State | undefined} before
 */
export function announceChanges(view, before) {
  const { state } = view;
  const earlier = before && { ...view, state: before };
  const news = [];
  if (before?.status === "waiting" && state.status === "playing") news.push(say("play.started"));
  if (state.status === "playing" && before?.status !== "playing") news.push(...arrivalOf(view));
  if (before && state.moves > before.moves) news.push(sayLine(view, state.says.last_move));
  if (before && state.status === "playing") news.push(...(state.says.out ?? []).filter(({ seat }) => !before.out[seat]).map((line) => sayLine(view, line)));
  if (state.status === "over" && before?.status !== "over") news.push(...resultOf(view));

  // In the middle of a turn, the prompt would only repeat the turn total, unless a house rule changes what is expected.
  const midTurn = before?.status === "playing" && state.status === "playing" && before.current === state.current && !state.hold_wins && !state.safe && !state.last_turn;
  if (!earlier || (!midTurn && promptOf(view) !== promptOf(earlier))) news.push(promptOf(view));

  // A countdown is read when it starts and when it ends, not at each second.
  const countdown = countdownOf(view);
  if (countdown && countdown.code !== (earlier && countdownOf(earlier))?.code) news.push(countdown.say(countdown.seconds));
  if (news.length > 0) announce(...news);
}
