// After the game: the win-chance graph, with both players' luck and errors.

/** @import { Review, Seat, View } from "./types.js" */
import { insist, messageOf } from "./api.js";
import { element, input, make, show, write } from "./dom.js";
import { graphOf } from "./graph.js";
import { seats, who } from "./words.js";

let asked = false;

/** @param {number} share */
const percent = (share) => `${(100 * Math.abs(share)).toFixed(1)}%`;

/**
 * @param {View} view
 * @param {Review} review
 * @param {number} moves how many have been made
 */
function readout(view, review, moves) {
  const move = review.moves[moves - 1];
  const chance = move?.chance ?? review.start;
  const seat = view.me ?? (chance < 0.5 ? 1 : 0);
  const whose = seat === view.me ? "Your" : `${who(view, seat)}'s`;
  const standing = `${whose} chance to win: ${percent(seat === 0 ? chance : 1 - chance)}.`;
  if (!move) return `Before the first roll. ${standing}`;
  const did = move.move === "hold" ? "held" : `rolled a ${move.face}`;
  const verdict = move.grade === "fine" ? "" : ` ${{ roll: "Rolling", hold: "Holding" }[move.best]} was better: this ${move.grade} cost ${percent(move.cost)}.`;
  return `Move ${moves} (${move.scores.join("–")}). ${who(view, move.player)} ${did} with ${move.turn} at stake.${verdict} ${standing}`;
}

/**
 * @param {View} view
 * @param {Review} review
 * @param {Seat} seat
 */
function account(view, review, seat) {
  /** @type {(label: string, value: string) => HTMLElement} */
  const figure = (label, value) => make("p", "figure", make("span", "muted", `${label} `), make("strong", "", value));
  const luck = review.luck[seat];
  return make(
    "div",
    `account seat${seat}`,
    make("p", "who clip", who(view, seat)),
    figure("Luck", `${luck < 0 ? "−" : "+"}${percent(luck)}`),
    figure("Errors", percent(review.errors[seat])),
  );
}

/**
 * @param {View} view
 * @param {Review} review
 */
function draw(view, review) {
  const { svg, pointAt } = graphOf(review);
  const graph = element("graph");
  graph.replaceChildren(svg, ...seats.map((seat) => make("span", `side clip seat${seat}`, `${["▲", "▼"][seat]} ${who(view, seat)}`)));
  element("accounts").replaceChildren(...seats.map((seat) => account(view, review, seat)));
  write("sentence", view.me === null ? "" : `${review.sentences[view.me]}.`);

  const step = input("step");
  step.max = String(review.moves.length);
  /** @param {number} moves */
  const stepTo = (moves) => {
    step.value = String(moves); // which also keeps it in range
    const words = readout(view, review, step.valueAsNumber);
    pointAt(step.valueAsNumber);
    write("readout", words);
    step.setAttribute("aria-valuetext", words);
  };
  step.addEventListener("input", () => stepTo(step.valueAsNumber));
  graph.onpointerdown = graph.onpointermove = (event) => {
    const box = graph.getBoundingClientRect();
    stepTo(Math.round((review.moves.length * (event.clientX - box.left)) / box.width));
  };

  // It opens at the reader's costliest choice, which has the most to teach.
  const errors = review.moves.filter((move) => move.grade !== "fine" && move.player === (view.me ?? move.player));
  const [worst] = errors.sort((a, b) => b.cost - a.cost);
  stepTo(worst ? review.moves.indexOf(worst) + 1 : review.moves.length);
}

/** @param {View} view a game that is over */
export async function drawReview(view) {
  if (asked || view.state.moves === 0) return;
  asked = true;
  show("review", true);
  write("review-note", "Working it out…");
  try {
    draw(view, await insist(`games/${view.state.id}/review`));
    write("review-note", "");
    show("review-body", true);
  } catch (error) {
    write("review-note", messageOf(error));
  }
}
