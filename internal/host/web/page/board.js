// The players' cards, the dice, and this turn.

/** @import { Seat, View } from "./types.js" */
import { diceOf, drawThrow, throwsOf } from "./dice.js";
import { element, make, setClasses, show, write } from "./dom.js";
import { fullName, nameTag, seatsOf, tagOf } from "./seats.js";
import { turnSentence } from "./sentences.js";
import { say, sayAround } from "./words.js";

/** @type {ReturnType<typeof makeCard>[]} */
let cards = [];
let movesShown = -1;

/**
 * @param {View} view
 * @param {Seat} seat
 */
function makeCard({ state }, seat) {
  const parts = {
    pill: make("p", "pill"),
    tag: make("span", "beside"),
    score: make("p", "score"),
    atStake: make("i", "at-stake"),
    banked: make("i", "banked"),
  };
  const name = nameTag(state, seat, fullName(state, seat));
  const card = make("section", "", name, parts.tag, parts.score, make("div", "track", parts.atStake, parts.banked), parts.pill);
  element("players").append(card);
  return { card, ...parts };
}

/**
 * @param {View} view
 * @param {Seat} seat
 */
function drawCard(view, seat) {
  const { state, me } = view;
  const { card, pill, tag, score, atStake, banked } = cards[seat];
  const moving = state.status === "playing" && state.current === seat;
  const winner = state.winner === seat;
  const out = state.seats > 2 && state.out[seat] !== null;
  setClasses(card, `player seat${seat}`, { moving, winner, out, computer: Boolean(state.computers[seat]) });

  pill.hidden = !moving && !winner;
  if (winner || seat === me) pill.textContent = say(winner ? "play.winner" : "play.your_turn");
  else if (state.seats > 2) pill.textContent = say("play.playing");
  else pill.replaceChildren(...sayAround("play.their_turn", { name: make("bdi", "clip", fullName(state, seat)) }));
  tag.replaceChildren(out ? make("span", "tag", say("play.tag_out")) : tagOf(state, seat, me));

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
  const spoiled = turn?.ending === "lost" || turn?.ending === "wiped";
  const throws = spoiled || turn?.ending === "underway" ? throwsOf(state, turn) : [];
  const blanks = Array.from({ length: diceOf(state).count }, () => make("span", "die blank"));
  const large = throws.length > 0 ? drawThrow(throws[throws.length - 1]) : make("span", blanks.length > 1 ? "throw pair" : "throw", ...blanks);
  large.classList.toggle("thrown", throws.length > 0 && movesShown >= 0 && movesShown !== state.moves);
  large.classList.toggle("spoiled", spoiled);
  element("die").replaceChildren(large);
  element("turn-dice").replaceChildren(...throws.map(drawThrow));
  element("turn-dice").classList.toggle("spent", spoiled);
}

/**
 * Under the viewer's own dice, another's turn would read as theirs; and only a 1 that is on show is red.
 * @param {View} view
 */
function drawLastTurn(view) {
  const { recent_turns: turns, goal } = view.state;
  const latest = turns[turns.length - 1];
  const ended = latest?.ending === "underway" ? turns[turns.length - 2] : latest;
  const rolling = latest?.ending === "underway" && latest.seat === view.me;
  const surprise = latest?.ending === "underway" && diceOf(view.state).explain?.(latest.faces.slice(-2));
  if (surprise || rolling) write("last-turn", surprise ? say(surprise) : "");
  else write("last-turn", ended ? turnSentence(view, ended) : say("how.win_at", { goal }));
  element("last-turn").classList.toggle("lost", latest?.ending === "lost" || latest?.ending === "wiped");
}

/** @param {View} view a game that has started, so that its seats are fixed */
export function drawBoard(view) {
  const { state } = view;
  if (cards.length === 0) cards = seatsOf(state).map((seat) => makeCard(view, seat));
  setClasses(element("board"), `board seats${state.seats}`, { many: state.seats > 2, over: state.status === "over" });
  for (const seat of seatsOf(state)) drawCard(view, seat);

  if (state.moves !== movesShown || state.recent_turns[state.recent_turns.length - 1]?.ending === "left") drawDice(view);
  movesShown = state.moves;
  show("stage", state.status === "playing");
  setClasses(element("stage"), `card stage seat${state.current}`);
  write("turn-total", String(state.turn_total));
  drawLastTurn(view);
}
