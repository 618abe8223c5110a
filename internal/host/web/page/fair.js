// "Are the dice fair?": the fingerprint during a game, and the check of every roll after it.

/** @import { DicePromise, State, View } from "./types.js" */
import { button, element, markBusy, show, write } from "./dom.js";
import { faceOf, hashOf } from "./seed.js";
import { notePromise } from "./tickets.js";
import { allRolls } from "./turns.js";
import { say } from "./words.js";

/** @type {DicePromise | null} */
let promised = null;

/**
 * Says no more than this device can know: that depends on when it first saw the fingerprint.
 * @param {State} state
 * @param {number[] | null} rolls
 */
function verdictOn({ dice_seed: seed = "", dice_hash: hash }, rolls) {
  if (hashOf(seed) !== (promised?.hash ?? hash)) return { changed: true, text: say("how.wrong_seed") };
  if (!rolls) return { changed: false, text: say("how.turns_missing") };
  const roll = rolls.findIndex((face, i) => face !== faceOf(seed, i + 1)) + 1;
  if (roll > 0) return { changed: true, text: say("how.wrong_roll", { roll, face: rolls[roll - 1], due: faceOf(seed, roll) }) };
  if (!promised) return { changed: false, text: say("how.fits_unseen") };
  return { changed: false, text: promised.moves > 0 ? say("how.fits_since", { move: promised.moves }) : say("how.all_fair", { count: rolls.length }) };
}

/** @param {View} view */
async function check(view) {
  markBusy(button("check-dice"), true);
  const { changed, text } = verdictOn(view.state, await allRolls(() => view));
  markBusy(button("check-dice"), false);
  element("dice-verdict").classList.toggle("unfair", changed);
  write("dice-verdict", text);
}

/**
 * Call it for every state, also while the game waits.
 * @param {State} state
 */
export function noteFairness(state) {
  const kept = notePromise(state);
  promised = promised ?? kept;
}

/** @param {View} view */
export function drawFairness(view) {
  const { state } = view;
  write("dice-hash", promised?.hash ?? state.dice_hash);
  if (!state.dice_seed || !element("seed-now").hidden) return;
  write("dice-seed", state.dice_seed);
  show("seed-now", true);
  show("seed-later", false);
  if (state.no_result || state.moves === 0) return;
  button("check-dice").addEventListener("click", () => check(view));
  show("checking", true);
}
