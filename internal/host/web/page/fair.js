// "Are the dice fair?": the fingerprint during a game, and the check of every roll after it.

/** @import { GamePage } from "./game.js" */
/** @import { FirstHash, State, View } from "./types.js" */
import { bookOf } from "./dice.js";
import { button, element, markBusy, show, write } from "./dom.js";
import { faceOf, fairBytes, hashOf } from "./seed.js";
import { allRolls } from "./turns.js";
import { say } from "./words.js";

/**
 * This device can vouch only for the rolls that came after it first saw the seed's hash.
 * @param {State} state
 * @param {FirstHash | undefined} firstHash
 * @param {number[] | null} rolls
 */
function verdictOn(state, firstHash, rolls) {
  const { dice_seed: seed = "", dice_hash: hash } = state;
  const { sides } = bookOf(state);
  if (hashOf(seed) !== (firstHash?.hash ?? hash)) return { changed: true, text: say("how.wrong_seed") };
  if (!rolls) return { changed: false, text: say("how.turns_missing") };
  const roll = rolls.findIndex((face, i) => face !== faceOf(seed, i + 1, sides)) + 1;
  if (roll > 0) return { changed: true, text: say("how.wrong_roll", { roll, face: rolls[roll - 1], due: faceOf(seed, roll, sides) }) };
  if (!firstHash) return { changed: false, text: say("how.fits_unseen") };
  return { changed: false, text: firstHash.moves > 0 ? say("how.fits_since", { move: firstHash.moves }) : say("how.all_fair", { count: rolls.length }) };
}

/**
 * @param {GamePage} page
 * @param {View} view
 */
export function drawFairness(page, view) {
  const { state } = view;
  write("dice-hash", page.firstHash?.hash ?? state.dice_hash);
  if (!state.dice_seed || !element("seed-now").hidden) return;
  write("dice-seed", state.dice_seed);
  const { sides } = bookOf(state);
  write("seed-check", say("how.fair_check", { sides, bytes: fairBytes(sides) }));
  show("seed-now", true);
  show("seed-later", false);
  if (state.no_result || state.moves === 0) return;
  button("check-dice").addEventListener("click", async () => {
    markBusy(button("check-dice"), true);
    const { changed, text } = verdictOn(state, page.firstHash, await allRolls(page, view));
    markBusy(button("check-dice"), false);
    element("dice-verdict").classList.toggle("unfair", changed);
    write("dice-verdict", text);
  });
  show("checking", true);
}
