// The list of turns. A state has only the last few, so the rest are fetched after a gap.

/** @import { Turn, View } from "./types.js" */
import { get } from "./api.js";
import { die } from "./dice.js";
import { element, make, show } from "./dom.js";
import { who } from "./words.js";

/** @type {{turn: Turn, row: HTMLElement}[]} */
const shown = [];
let fetching = false;

/**
 * @param {View} view
 * @param {Turn} turn
 */
function rowOf(view, turn) {
  const points = { underway: `${turn.points} so far`, banked: `+${turn.points}`, lost: turn.points > 0 ? `lost ${turn.points}` : "lost" };
  return make(
    "li",
    `seat${turn.seat} ${turn.ending}`,
    make("bdi", "who clip", who(view, turn.seat)),
    make("span", "dice", ...turn.faces.map(die)),
    make("span", "points", points[turn.ending]),
    make("span", "score", String(turn.score)),
  );
}

/**
 * Shows what is new in turns, and reports whether they follow on from those shown.
 * @param {View} view
 * @param {Turn[]} turns
 */
function add(view, turns) {
  for (const turn of turns) {
    if (turn.number > shown.length + 1) return false;
    const old = shown[turn.number - 1];
    if (old && (old.turn.ending !== "underway" || turn.faces.length < old.turn.faces.length)) continue;
    const row = rowOf(view, turn);
    if (old) old.row.replaceWith(row);
    else element("turns").prepend(row);
    shown[turn.number - 1] = { turn, row };
  }
  show("no-turns", shown.length === 0);
  return true;
}

/** @param {() => View} latest */
export async function drawTurns(latest) {
  if (add(latest(), latest().state.recent_turns) || fetching) return;
  fetching = true;
  try {
    /** @type {{turns: Turn[]}} */
    const all = await get(`games/${latest().state.id}/turns`);
    add(latest(), all.turns);
    add(latest(), latest().state.recent_turns);
  } catch {
    // The next state tries again.
  }
  fetching = false;
}
