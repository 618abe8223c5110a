// After a game of two: what went well, what decided it, a choice to learn from, and the win-chance graph.

/** @import { Choice, Review, Seat, ReviewedMove, View } from "./types.js" */
import { bookOf, nameOfFace } from "./dice.js";
import { element, input, make, show, write } from "./dom.js";
import { graphOf } from "./graph.js";
import { reasonOf } from "./reasons.js";
import { labelOf, sayAbout, seatsOf } from "./seats.js";
import { paragraph, percent, say, sayMessage } from "./words.js";

/** By the better move, and then by the grade of the one that was made. */
const betterMoves = {
  roll: { inaccuracy: "recap.roll_inaccuracy", mistake: "recap.roll_mistake", blunder: "recap.roll_blunder" },
  hold: { inaccuracy: "recap.hold_inaccuracy", mistake: "recap.hold_mistake", blunder: "recap.hold_blunder" },
};

/**
 * @param {View} view
 * @param {ReviewedMove} move
 * @param {number} number
 * @param {Seat} seat whose score comes first
 */
function describe(view, move, number, seat) {
  const values = { points: move.turn, faces: (move.faces ?? []).map((face) => nameOfFace(view.state, face)).join("+") };
  /** @type {[string, string]} */
  const thrown = bookOf(view.state).coin ? ["recap.flipped", "recap.flipped_you"] : ["recap.rolled", "recap.rolled_you"];
  return [
    say("recap.move", { number, first: move.scores[seat], second: move.scores[1 - seat] }),
    sayAbout(view, move.player, move.move === "hold" ? ["recap.held", "recap.held_you"] : thrown, values),
    ...(move.grade === "fine" ? [] : [say(betterMoves[move.best][move.grade], { cost: percent(move.cost) })]),
  ];
}

/**
 * The sentences under the graph.
 * @param {View} view
 * @param {Review} review
 * @param {Seat} seat
 * @param {number} moves how many have been made
 */
function readout(view, review, seat, moves) {
  const move = review.moves[moves - 1];
  const chance = move?.chance ?? review.start;
  const standing = sayAbout(view, seat, ["recap.chance", "recap.chance_you"], { chance: percent(seat === 0 ? chance : 1 - chance) });
  const reason = move?.grade === "fine" ? [] : (review.reasons[moves - 1]?.sentences ?? []);
  return [...(move ? describe(view, move, moves, seat) : [say("recap.before")]), standing, ...reason.map(sayMessage)].join(" ");
}

/**
 * @param {View} view
 * @param {Review} review
 * @param {Seat} seat
 */
function account(view, review, seat) {
  /** @type {(label: string, value: string) => HTMLElement} */
  const figure = (label, value) => make("p", "figure", make("span", "muted", label), make("strong", "", value));
  const luck = review.luck[seat];
  return make(
    "div",
    `account seat${seat}`,
    make("p", "who clip", labelOf(view, seat)),
    figure(say("recap.luck"), `${luck < 0 ? "−" : "+"}${percent(Math.abs(luck))}`),
    figure(say("recap.errors"), percent(review.errors[seat])),
  );
}

/**
 * @param {View} view
 * @param {Review} review
 * @param {Seat} seat whose chance the graph shows
 * @param {number} moves where it opens
 */
function drawGraph(view, review, seat, moves) {
  const { svg, pointAt } = graphOf(review, seat);
  const graph = element("graph");
  const sides = [make("span", `side clip seat${seat}`, `▲ ${labelOf(view, seat)}`), make("span", `side low clip seat${1 - seat}`, `▼ ${labelOf(view, 1 - seat)}`)];
  graph.replaceChildren(svg, ...sides);
  write("graph-key", sayAbout(view, seat, ["recap.dots", "recap.dots_you"]));
  show("graph-key", review.moves.some((move) => move.grade !== "fine"));

  const step = input("step");
  step.max = String(review.moves.length);
  /** @param {number} to */
  const stepTo = (to) => {
    step.value = String(to); // which also keeps it in range
    const text = readout(view, review, seat, step.valueAsNumber);
    pointAt(step.valueAsNumber);
    write("readout", text);
    step.setAttribute("aria-valuetext", text);
  };
  step.addEventListener("input", () => stepTo(step.valueAsNumber));
  graph.onpointerdown = graph.onpointermove = (event) => {
    const box = graph.getBoundingClientRect();
    stepTo(Math.round((review.moves.length * (event.clientX - box.left)) / box.width));
  };
  stepTo(moves);
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Choice | null} choice
 * @param {boolean} linked
 */
function drawChoice(id, title, choice, linked) {
  show(id, choice !== null);
  if (choice) element(id).replaceChildren(make("h3", "", title), make("p", "", sayMessage(choice.summary)), ...reasonOf(choice.reason, linked));
}

/**
 * A player reads about their own game, and a watcher about the winner's.
 * @param {View} view
 * @param {Review} review
 */
export function drawReview(view, review) {
  const { state, me } = view;
  const seat = me ?? state.winner ?? 0;
  const { headline, verdict, accuracy, dice, best, worst } = (me === null ? review.reports : review.own_reports)[seat];
  write("praise", paragraph([headline]));
  write("verdict", sayMessage(verdict));
  write("accuracy", sayMessage(accuracy));
  write("luck", paragraph([dice]));
  drawChoice("best", sayAbout(view, seat, ["review.best_choice", "review.best_choice_you"]), best, !state.class);
  drawChoice("worst", say("review.to_learn_from"), worst, !state.class);
  show("learning", !state.class);
  show("test-yourself", me !== null && review.moves.some((move) => move.player === me && move.grade !== "fine" && move.turn > 0));
  element("test-yourself").setAttribute("href", `/my/practice?game=${state.id}`);
  drawGraph(view, review, seat, worst ? worst.move + 1 : review.moves.length);
  element("accounts").replaceChildren(...seatsOf(state).map((each) => account(view, review, each)));
}
