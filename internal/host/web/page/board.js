// The two players' cards, the die, and this turn.

/** @import { Seat, View } from "./types.js" */
import { die } from "./dice.js";
import { element, make, write } from "./dom.js";
import { seats, turnInWords } from "./words.js";

/** @param {Seat} seat */
function makeCard(seat) {
  const parts = {
    pill: make("p", "pill"),
    name: make("bdi", "name clip"),
    tag: make("span", "tag"),
    score: make("p", "score"),
    atStake: make("i", "at-stake"),
    banked: make("i", "banked"),
  };
  const who = make("p", "who", parts.name, parts.tag);
  const card = make("section", `player seat${seat}`, who, parts.score, make("div", "track", parts.atStake, parts.banked), parts.pill);
  element("players").append(card);
  return { card, ...parts };
}

const cards = seats.map(makeCard);
let movesShown = -1;

/**
 * @param {View} view
 * @param {Seat} seat
 */
function drawCard(view, seat) {
  const { state, me } = view;
  const { card, pill, name, tag, score, atStake, banked } = cards[seat];
  const moving = state.status === "playing" && state.current === seat;
  const won = state.winner === seat;
  const away = state.away[seat] && seat !== me && state.status === "playing";
  card.classList.toggle("moving", moving);
  card.classList.toggle("winner", won);

  pill.hidden = !moving && !won;
  if (won || seat === me) pill.textContent = won ? "★ Winner" : "Your turn";
  else pill.replaceChildren(make("bdi", "clip", state.names[seat]), "'s turn");
  name.textContent = name.title = state.names[seat];
  tag.hidden = seat !== me && !away;
  tag.textContent = away ? "away" : "you";
  tag.classList.toggle("away", away);

  const points = state.scores[seat];
  score.textContent = String(points);
  banked.style.width = `${(100 * points) / state.goal}%`;
  atStake.style.width = `${(100 * (points + (moving ? state.turn_total : 0))) / state.goal}%`;
}

/**
 * A 1 stays on show, with the dice that it spoiled, until the next roll.
 * @param {View} view
 */
function drawDice({ state }) {
  const turn = state.recent_turns[state.recent_turns.length - 1];
  const faces = turn && turn.ending !== "banked" ? turn.faces : [];
  const large = faces.length > 0 ? die(faces[faces.length - 1]) : make("span", "die blank");
  large.classList.toggle("thrown", faces.length > 0 && movesShown >= 0);
  element("die").replaceChildren(large);

  const row = element("turn-dice");
  row.replaceChildren(...faces.map(die));
  row.classList.toggle("spent", turn?.ending === "lost");
}

/** @param {View} view */
export function drawBoard(view) {
  const { state } = view;
  for (const seat of seats) drawCard(view, seat);
  if (state.moves !== movesShown) drawDice(view);
  movesShown = state.moves;

  element("stage").classList.toggle("seat1", state.current === 1);
  write("turn-total", String(state.turn_total));
  const last = state.recent_turns.filter((turn) => turn.ending !== "underway").pop();
  write("last-turn", last ? turnInWords(view, last) : `The first to bank ${state.goal} wins.`);
  element("last-turn").classList.toggle("lost", last?.ending === "lost");
}
