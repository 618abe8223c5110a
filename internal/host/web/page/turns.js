// The list of turns. A state has only the last few, so the rest are fetched after a gap.

/** @import { Turn, View } from "./types.js" */
import { gamePath, keepAsking } from "./api.js";
import { drawThrow, throwsOf } from "./dice.js";
import { element, make, show } from "./dom.js";
import { labelOf, nameTag } from "./seats.js";
import { say } from "./words.js";

const outcomes = { underway: "play.row_underway", banked: "play.row_banked", lost: "play.row_lost", wiped: "play.row_wiped", left: "play.tag_out" };

/** @type {{turn: Turn, row: HTMLElement}[]} */
const shown = [];
/** @type {Promise<void> | null} */
let fetching = null;

/**
 * @param {View} view
 * @param {Turn} turn
 */
function rowOf(view, turn) {
  const outcome = turn.ending === "lost" && turn.points === 0 ? "play.row_lost_nothing" : outcomes[turn.ending];
  return make(
    "li",
    turn.ending,
    nameTag(view.state, turn.seat, labelOf(view, turn.seat)),
    make("span", "dice", ...throwsOf(view.state, turn).map(drawThrow)),
    make("span", "points", say(outcome, { points: turn.points })),
    make("span", "score", String(turn.score)),
  );
}

/**
 * Shows what is new in turns, and reports whether they follow on from the last one that was seen to end.
 * @param {View} view
 * @param {Turn[]} turns
 */
function add(view, turns) {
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

/** @param {() => View} latest */
async function fillGap(latest) {
  try {
    /** @type {{turns: Turn[]}} */
    const all = await keepAsking(`${gamePath(latest().state.id)}/turns`);
    add(latest(), all.turns);
    add(latest(), latest().state.recent_turns);
  } catch {
    // The next state tries again, and so does a check of the dice.
  }
  fetching = null;
}

/** @param {() => View} latest */
export function drawTurns(latest) {
  if (!add(latest(), latest().state.recent_turns) && !fetching) fetching = fillGap(latest);
}

/**
 * Every die of the game in the order of rolling, or null if some turns cannot be had. A turn that was seen as it happened is as it was seen.
 * @param {() => View} latest
 */
export async function allRolls(latest) {
  drawTurns(latest);
  await fetching;
  return add(latest(), latest().state.recent_turns) ? shown.flatMap(({ turn }) => turn.faces) : null;
}
