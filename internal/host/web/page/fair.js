// "Are the dice fair?": the fingerprint during a game, and the check of every roll after it.

/** @import { State } from "./types.js" */
import { button, element, markBusy, show, write } from "./dom.js";
import { faceOf, hashOf } from "./seed.js";
import { noteHash } from "./tickets.js";
import { rollsShown } from "./turns.js";
import { say } from "./words.js";

/** The first fingerprint that this browser was given. One that came with the seed could have been made to fit it. */
let promised = "";

/**
 * @param {string} seed
 * @param {number[]} rolls
 */
function verdictOn(seed, rolls) {
  if (hashOf(seed) !== promised) return { fair: false, text: say("how.wrong_seed") };
  const roll = rolls.findIndex((face, i) => face !== faceOf(seed, i + 1)) + 1;
  if (roll > 0) return { fair: false, text: say("how.wrong_roll", { roll, face: rolls[roll - 1], due: faceOf(seed, roll) }) };
  return { fair: true, text: say("how.all_fair", { count: rolls.length }) };
}

/** @param {string} seed */
async function check(seed) {
  markBusy(button("check-dice"), true);
  const { fair, text } = verdictOn(seed, await rollsShown());
  markBusy(button("check-dice"), false);
  element("dice-verdict").classList.toggle("unfair", !fair);
  write("dice-verdict", text);
}

/** @param {State} state */
export function drawFairness(state) {
  promised = promised || noteHash(state);
  write("dice-hash", promised);
  if (state.status !== "over" || !element("seed-now").hidden) return;
  const seed = state.dice_seed ?? "";
  write("dice-seed", seed);
  show("seed-now", true);
  show("seed-later", false);
  if (state.no_result || state.moves === 0) return;
  button("check-dice").addEventListener("click", () => check(seed));
  show("checking", true);
}
