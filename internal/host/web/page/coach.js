// The hint and the coach, in a game against the computer. The server gives the advice, and marks the game as helped.

/** @import { GamePage } from "./game.js" */
/** @import { Hint, State, View } from "./types.js" */
import { showGameProblem } from "./actions.js";
import { announce } from "./announce.js";
import { gamePath, send, statusOf } from "./api.js";
import { button, dialog, element, enable, fill, make, markBusy, onPress, show, write } from "./dom.js";
import { reasonOf } from "./reasons.js";
import { isPlaying } from "./seats.js";
import { load, save } from "./storage.js";
import { ticketFor } from "./tickets.js";
import { paragraph, percent, say, sayMessage } from "./words.js";

/** @typedef {{moves: number, reply: Promise<Hint | undefined>, hint?: Hint, shown?: boolean}} Advice for the position after so many moves */

const isCoachOn = () => load("coach") === "true";

/** @param {Hint} hint */
const chanceOf = (hint) => say("recap.chance_you", { chance: percent(hint[hint.best]) });

/**
 * Asks once for each position. After a failure the game goes on without advice.
 * @param {GamePage} page
 * @param {State} game
 */
function adviceFor(page, { id, moves }) {
  if (page.advice?.moves === moves) return page.advice;
  /** @type {Advice} */
  const advice = {
    moves,
    reply: send(`${gamePath(id)}/hint`, { token: ticketFor(id)?.token, body: {} }).then((/** @type {Hint} */ hint) => {
      if (hint.moves === moves) advice.hint = hint;
      page.redraw();
      return advice.hint;
    }, (error) => {
      if (statusOf(error) !== 409) showGameProblem(page, "problem", error); // or else the game has just moved on
      return undefined;
    }),
  };
  page.advice = advice;
  return advice;
}

/** @param {GamePage} page */
async function giveHint(page) {
  if (!page.game) return;
  const advice = adviceFor(page, page.game);
  advice.shown = true;
  markBusy(button("hint"), true);
  const hint = await advice.reply;
  markBusy(button("hint"), false);
  if (!hint) {
    page.advice = undefined; // so that the next press asks again
    return;
  }
  page.redraw();
  announce(paragraph([hint.summary, hint.reason]));
  element("advice").scrollIntoView({ block: "nearest" });
}

/**
 * Makes a move, unless the coach is on and warns against it. The player may then make it anyway.
 * @param {GamePage} page
 * @param {"roll" | "hold"} move
 * @param {() => void} play
 */
export async function moveUnlessWarned(page, move, play) {
  const { game } = page;
  const hint = game?.hints && isCoachOn() ? await adviceFor(page, game).reply : undefined;
  const playIfUnchanged = () => page.game?.moves === game?.moves && play();
  if (!hint?.warning || hint.best === move) {
    playIfUnchanged();
    return;
  }
  write("warning-title", sayMessage(hint.warning));
  write("warning-why", paragraph([hint.summary, hint.reason]));
  button("rethink").onclick = () => dialog("warning").close();
  button("play-anyway").onclick = () => {
    dialog("warning").close();
    playIfUnchanged();
  };
  if (!dialog("warning").open) dialog("warning").showModal();
}

/** @param {GamePage} page */
export function wireCoach(page) {
  onPress("hint", () => giveHint(page));
  onPress("coach", () => {
    save("coach", String(!isCoachOn()));
    announce(say(isCoachOn() ? "coach.is_on" : "coach.is_off"));
    page.redraw();
  });
}

/**
 * @param {GamePage} page
 * @param {View} view
 */
export function drawCoach(page, view) {
  const { state, me } = view;
  const offered = state.hints && isPlaying(view);
  const myTurn = offered && page.online && state.current === me;
  show("help", offered);
  enable("hint", myTurn);
  button("coach").setAttribute("aria-pressed", String(isCoachOn()));
  if (myTurn && isCoachOn()) adviceFor(page, state);
  const { hint, shown } = page.advice?.moves === state.moves ? page.advice : { hint: undefined, shown: false };
  if (isCoachOn()) write("coach-says", hint ? `${chanceOf(hint)} ${say("coach.assumes")}` : say("coach.is_on"));
  else write("coach-says", say(state.helped ? "coach.has_helped" : "coach.would_help"));
  show("advice", Boolean(hint && shown));
  if (hint) fill("advice", hint, () => [make("p", "strong", sayMessage(hint.summary)), ...reasonOf({ sentences: [hint.reason], lesson: hint.lesson })]);
}
