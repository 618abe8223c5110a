// The players' cards, the dice, and this turn.

/** @import { GamePage } from "./game.js" */
/** @import { Seat, View } from "./types.js" */
import { blankDice, drawThrow, throwsOf } from "./dice.js";
import { element, fill, make, setClasses, show, write } from "./dom.js";
import { bankCoins, playSound, scatterCoins, throwConfetti } from "./effects.js";
import { face, fullName, nameTag, seatsOf, tagOf } from "./seats.js";
import { sayLine } from "./sentences.js";
import { nameLine } from "./shorten.js";
import { paragraph, say, sayAround, sayMessage } from "./words.js";

/** @typedef {ReturnType<typeof makeCard>} Card */

/**
 * @param {View} view
 * @param {Seat} seat
 */
function makeCard({ state }, seat) {
  const parts = {
    pill: make("p", "pill"),
    tag: make("span", "beside"),
    portrait: face(state.computers[seat] ?? ["pig", "friend"][seat % 2]),
    score: make("p", "score"),
    atStake: make("i", "at-stake"),
    banked: make("i", "banked"),
  };
  const name = nameTag(state, seat, fullName(state, seat));
  const card = make("section", "", name, parts.tag, make("div", "standing", parts.portrait, parts.score), make("div", "track", parts.atStake, parts.banked), parts.pill);
  element("speech").before(card);
  return { card, ...parts };
}

/**
 * @param {View} view
 * @param {Seat} seat
 * @param {Card} parts
 */
function drawCard(view, seat, { card, pill, tag, portrait, score, atStake, banked }) {
  const { state, me } = view;
  const moving = state.status === "playing" && state.current === seat;
  const winner = state.winner === seat;
  const out = state.seats > 2 && state.out[seat] !== null;
  setClasses(card, `player seat${seat}`, { moving, winner, out, computer: Boolean(state.computers[seat]) });

  pill.hidden = !moving && !winner;
  if (winner || seat === me) pill.textContent = say(winner ? "play.winner" : "play.your_turn");
  else if (state.seats > 2) pill.textContent = say("play.playing");
  else pill.replaceChildren(...sayAround("play.their_turn", { name: nameLine(fullName(state, seat)) }));
  tag.replaceChildren(out ? make("span", "tag", say("play.tag_out")) : tagOf(state, seat, me));
  portrait.dataset.mood = state.says.stage?.reactions?.find((reaction) => reaction.seat === seat)?.mood ?? "";

  const points = state.scores[seat];
  score.textContent = String(points);
  banked.style.width = `${(100 * points) / state.goal}%`;
  atStake.style.width = `${(100 * (points + (moving ? state.turn_total : 0))) / state.goal}%`;
}

/**
 * After a bad number, the dice of the lost turn stay visible until the next roll.
 * @param {View} view
 * @param {boolean} animate
 */
function drawDice({ state }, animate) {
  const turn = state.recent_turns[state.recent_turns.length - 1];
  const spoiled = turn?.ending === "lost" || turn?.ending === "wiped";
  const throws = spoiled || turn?.ending === "underway" ? throwsOf(state, turn) : [];
  const blanks = blankDice(state);
  const large = throws.length > 0 ? drawThrow(state, throws[throws.length - 1]) : make("span", blanks.length > 1 ? "throw pair" : "throw", ...blanks);
  large.classList.toggle("thrown", throws.length > 0 && animate);
  large.classList.toggle("spoiled", spoiled);
  element("die").replaceChildren(large);
  element("turn-dice").replaceChildren(...throws.map((faces) => drawThrow(state, faces)));
  element("turn-dice").classList.toggle("spent", spoiled);
}

/**
 * The line under the dice. While the viewer rolls it is about what is at stake: they would take the last turn to be their own.
 * @param {View} view
 */
function drawLastTurn(view) {
  const { recent_turns: turns, says } = view.state;
  const latest = turns[turns.length - 1];
  const rolling = latest?.ending === "underway" && latest.seat === view.me;
  write("last-turn", sayLine(view, says.bonus ?? (rolling ? undefined : says.last_turn)) || paragraph([says.stage?.cry]));
  element("last-turn").classList.toggle("lost", latest?.ending === "lost" || latest?.ending === "wiped");
}

/**
 * What a computer says. Its line is kept for it while it is silent, so that the buttons stay where they are.
 * @param {View} view
 */
function drawSpeech({ state }) {
  const words = paragraph((state.says.stage?.reactions ?? []).map(({ says }) => says));
  show("speech", state.seats === 2 && state.computers.some(Boolean));
  fill("speech", words, () => (words ? [make("q", "", words)] : []));
}

/**
 * Shows and sounds a move that has just been made. A class is too many for sounds.
 * @param {GamePage} page
 * @param {View} view
 */
function playMove({ cards }, { state, me }) {
  const turn = state.recent_turns[state.recent_turns.length - 1];
  const { loss, sound } = state.says.stage ?? {};
  /** @type {(kind: string, figure: string, caption: string) => void} */
  const flash = (kind, figure, caption) => element("flash").replaceChildren(make("p", `flash ${kind}`, make("strong", "", figure), caption));
  element("flash").replaceChildren();
  if (sound && me !== null && !state.class) playSound(sound);
  if (state.status === "over") {
    if (state.winner === me) throwConfetti();
  } else if (loss) {
    flash("lost", say("window.stage.oink"), sayMessage(loss));
    scatterCoins(turn.points);
  } else if (turn.ending === "banked") {
    flash(`seat${turn.seat}`, say("play.row_banked", { points: turn.points }), say("window.stage.banked"));
    bankCoins(turn.points, cards[turn.seat].score);
  }
}

/**
 * @param {GamePage} page
 * @param {View} view a game that has started, so that its seats are fixed
 */
export function drawBoard(page, view) {
  const { state } = view;
  if (page.cards.length === 0) page.cards = seatsOf(state).map((seat) => makeCard(view, seat));
  setClasses(element("board"), `board seats${state.seats}`, { many: state.seats > 2, over: state.status === "over" });
  page.cards.forEach((card, seat) => drawCard(view, seat, card));

  const moved = state.moves !== page.movesDrawn;
  const live = moved && page.movesDrawn !== undefined;
  if (moved || state.recent_turns[state.recent_turns.length - 1]?.ending === "left") drawDice(view, live);
  page.movesDrawn = state.moves;
  show("stage", state.status === "playing");
  setClasses(element("stage"), `card stage seat${state.current} tension${state.says.stage?.tension ?? 0}`);
  const notice = state.says.stage?.notice;
  show("throw-notice", Boolean(state.safe || state.last_turn)); // its line is kept, so that the buttons stay where they are
  setClasses(element("throw-notice"), `throw-notice ${notice?.kind ?? ""}`);
  write("throw-notice", paragraph([notice?.says]));
  write("turn-total", String(state.turn_total));
  drawLastTurn(view);
  drawSpeech(view);
  if (live) playMove(page, view);
}
