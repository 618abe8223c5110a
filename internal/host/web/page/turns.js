// The list of turns. A state has only the last few, so the rest are fetched after a gap.

/** @import { GamePage } from "./game.js" */
/** @import { State, Turn, View } from "./types.js" */
import { gamePath, keepAsking } from "./api.js";
import { drawFaces } from "./dice.js";
import { element, make, show } from "./dom.js";
import { labelOf, nameTag } from "./seats.js";
import { viewOf } from "./tickets.js";
import { say } from "./words.js";

/**
 * @param {View} view
 * @param {Turn} turn
 */
function rowOf(view, turn) {
  return make(
    "li",
    turn.ending,
    nameTag(view.state, turn.seat, labelOf(view, turn.seat)),
    make("span", "dice", ...drawFaces(view.state, turn.faces)),
    make("span", "points", say(turn.outcome, { points: turn.points })),
    make("span", "score", String(turn.score)),
  );
}

/**
 * Adds new and changed turns to the list. Returns false if earlier ones are missing.
 * @param {GamePage} page
 * @param {View} view
 * @param {Turn[]} [turns]
 */
function add({ turns: shown }, view, turns = view.state.recent_turns) {
  for (const turn of turns) {
    const before = shown[turn.number - 2];
    if (turn.number > 1 && (!before || before.turn.ending === "underway")) return false;
    const old = shown[turn.number - 1];
    if (old && (old.turn.ending !== "underway" || (turn.ending === "underway" && turn.faces.length <= old.turn.faces.length))) continue;
    const row = rowOf(view, turn);
    if (old) old.row.replaceWith(row);
    else element("turns").prepend(row);
    shown[turn.number - 1] = { turn, row };
  }
  show("no-turns", shown.length === 0);
  return true;
}

/**
 * @param {GamePage} page
 * @param {State} state
 */
async function fetchAllTurns(page, state) {
  try {
    /** @type {{turns: Turn[]}} */
    const all = await keepAsking(`${gamePath(state.id)}/turns`);
    const latest = viewOf(page.game ?? state);
    add(page, latest, all.turns);
    add(page, latest);
  } catch {
    // The next state tries again, and so does a check of the dice.
  }
  page.fetchingTurns = undefined;
}

/**
 * @param {GamePage} page
 * @param {View} view
 */
export function drawTurns(page, view) {
  if (!add(page, view) && !page.fetchingTurns) page.fetchingTurns = fetchAllTurns(page, view.state);
}

/**
 * Every die of the game in order, or null if some turns cannot be fetched. Turns that were seen live are not replaced by fetched ones.
 * @param {GamePage} page
 * @param {View} view
 */
export async function allRolls(page, view) {
  drawTurns(page, view);
  await page.fetchingTurns;
  return add(page, view) ? page.turns.flatMap(({ turn }) => turn.faces) : null;
}
