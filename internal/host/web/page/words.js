// Everything that the game page says about a state.

/** @import { Lobby, Seat, Turn, View } from "./types.js" */

/** @type {[Seat, Seat]} */
export const seats = [0, 1];
/** @param {Seat} seat */
export const other = (seat) => seats[1 - seat];

const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const longestInASentence = 16;
const mostFacesInASentence = 12;

/**
 * A player's name, fit to stand in a sentence. The card has all of it.
 * @param {View} view
 * @param {Seat} seat
 */
export function nameOf({ state, me }, seat) {
  const [name, rival] = [seat, other(seat)].map((s) => {
    const letters = Array.from(state.names[s] ?? "");
    return letters.length > longestInASentence ? `${letters.slice(0, longestInASentence - 1).join("")}…` : letters.join("");
  });
  const isolated = rightToLeft.test(name) ? `\u2068${name}\u2069` : name;
  return me === null && name === rival ? `${isolated} (${["pink", "teal"][seat]})` : isolated;
}

/**
 * @param {View} view
 * @param {Seat} seat
 */
export const who = (view, seat) => (seat === view.me ? "You" : nameOf(view, seat));

/**
 * @param {View} view
 * @param {Turn} turn one that has ended
 */
export function turnInWords(view, turn) {
  const player = who(view, turn.seat);
  if (turn.faces.length === 0) return `${player} held without rolling`;
  const rolled = `${player} rolled ${turn.faces.length > mostFacesInASentence ? `${turn.faces.length} times` : turn.faces.join(" ")}`;
  if (turn.ending === "banked") return `${rolled} and banked ${turn.points}`;
  return turn.points > 0 ? `${rolled} and lost ${turn.points}` : `${player} rolled a 1 and lost the turn`;
}

/**
 * The last move of a turn, for a screen reader.
 * @param {View} view
 * @param {Turn} turn
 */
export function moveInWords(view, turn) {
  const player = who(view, turn.seat);
  if (turn.ending === "banked") return `${player} held and banked ${turn.points}, for a score of ${turn.score}.`;
  const rolled = `${player} rolled a ${turn.faces[turn.faces.length - 1]}`;
  return turn.ending === "lost" ? `${rolled} and lost ${turn.points || "the turn"}.` : `${rolled}. Turn total ${turn.points}.`;
}

/**
 * What is expected now.
 * @param {View} view
 */
export function promptOf(view) {
  const { state, me } = view;
  if (state.status === "waiting") return "Waiting for a second player.";
  if (state.status === "over") return promptAfterwards(view);
  const mover = nameOf(view, state.current);
  if (me === null) return `You are watching. It is ${mover}'s turn.`;
  if (me !== state.current) return `${mover}'s turn. Wait for yours.`;
  if (state.hold_wins) return "You have enough. Hold to win!";
  if (state.turn_total > 0) return `Roll again, or hold to bank ${state.turn_total}.`;
  return state.moves === 0 ? "You start. Roll the die!" : "Your turn. Roll the die!";
}

/** @param {View} view */
function promptAfterwards(view) {
  const { state, me } = view;
  if (state.next) return "The rematch has started.";
  if (me === null) return "The game is over.";
  const opponent = nameOf(view, other(me));
  if (state.rematch[other(me)]) return `${opponent} wants a rematch!`;
  if (state.away[other(me)]) return `${opponent} has left. Find a new game?`;
  return state.rematch[me] ? `Waiting for ${opponent} to agree…` : "Play again?";
}

/**
 * @param {View} view
 * @param {Seat} winner
 */
export function resultOf(view, winner) {
  const { scores, forfeit } = view.state;
  const loser = other(winner);
  const how = {
    resigned: `${who(view, loser)} resigned.`,
    claimed: `The win was claimed: ${loser === view.me ? "you were" : `${nameOf(view, loser)} was`} gone too long.`,
    goal: `${scores[winner]} to ${scores[loser]}.`,
  };
  return { title: `${who(view, winner)} won!`, detail: how[forfeit ?? "goal"] };
}

/**
 * What a player should know of the opponent's absence, if anything.
 * @param {View} view
 * @param {Lobby | null} lobby
 */
export function absenceOf(view, lobby) {
  const { state, me } = view;
  if (me === null || state.status !== "playing") return "";
  const opponent = nameOf(view, other(me));
  const away = state.away[other(me)];
  if (state.may_claim[me]) return `${opponent} ${away ? "is still away" : "is not moving"}. Wait, or claim.`;
  if (state.may_claim[other(me)]) return `Make your move: ${opponent} can now claim the win.`;
  if (!away) return "";
  return `${opponent} is away.${lobby?.claims.allowed ? ` After ${lobby.claims.away_seconds} seconds you can claim the win.` : ""}`;
}
