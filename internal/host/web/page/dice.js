// How dice look, and what the page says of each kind. The server alone knows what a throw is worth.

/** @import { Dice, Summary, Turn } from "./types.js" */
import { fill, make } from "./dom.js";
import { say } from "./words.js";

/** Which of the nine places of a face have a pip. */
const pips = ["", "4", "26", "246", "0268", "02468", "023568"];

/**
 * @typedef {object} Kind
 * @property {number} count how many dice a throw has
 * @property {string} name
 * @property {string} about
 * @property {[number[], string][]} rules each with a throw that shows it
 */

/** @type {Record<Dice, Kind>} */
export const kinds = {
  "classic": {
    count: 1, name: "how.classic", about: "how.classic_about",
    rules: [[[5], "how.roll_die"], [[1], "how.a_one"]],
  },
  "two-dice": {
    count: 2, name: "how.two_dice", about: "how.two_dice_about",
    rules: [[[5, 3], "how.roll_dice"], [[1, 4], "how.single_one"], [[1, 1], "how.two_ones_lose"]],
  },
  "big-pig": {
    count: 2, name: "how.big_pig", about: "how.big_pig_about",
    rules: [[[5, 3], "how.roll_dice"], [[4, 4], "how.doubles"], [[1, 1], "how.two_ones_add"], [[1, 4], "how.single_one"]],
  },
};

/** @param {Summary} game */
export const diceOf = (game) => kinds[game.dice];

/**
 * Faces, throw by throw.
 * @param {Dice} dice
 * @param {number[]} faces
 */
export function splitThrows(dice, faces) {
  const { count } = kinds[dice];
  return Array.from({ length: faces.length / count }, (_, i) => faces.slice(i * count, (i + 1) * count));
}

/** @type {(game: Summary, turn: Turn) => number[][]} */
export const throwsOf = (game, turn) => splitThrows(game.dice, turn.faces);

/**
 * The name of some dice, and their rules in short.
 * @param {Dice} dice
 */
export const rulesOf = (dice) => say("play.dice_rules", { dice: { code: kinds[dice].name }, about: { code: kinds[dice].about } });

/** @param {number} face */
function die(face) {
  const places = Array.from({ length: 9 }, (_, place) => make("i", pips[face].includes(String(place)) ? "pip" : ""));
  const made = make("span", face === 1 ? "die one" : "die", ...places);
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", String(face));
  return made;
}

/** @param {number} count */
export const blankDice = (count) => Array.from({ length: count }, () => make("span", "die blank"));

/** @param {number[]} faces one throw's */
export const drawThrow = (faces) => make("span", faces.length > 1 ? "throw pair" : "throw", ...faces.map(die));

/**
 * Fills a list with the short "How to play".
 * @param {string} id
 * @param {Dice} dice
 * @param {number | null} goal
 */
export function drawRules(id, dice, goal) {
  /** @type {(picture: HTMLElement, text: string) => HTMLElement} */
  const line = (picture, text) => {
    picture.setAttribute("aria-hidden", "true");
    return make("li", "", picture, make("p", "", text));
  };
  fill(id, [dice, goal], () => [
    ...kinds[dice].rules.map(([faces, rule]) => line(drawThrow(faces), say(rule))),
    line(make("span", "badge teal", "+"), say("how.hold")),
    line(make("span", "badge gold", "★"), goal === null ? say("how.win") : say("how.win_at", { goal })),
  ]);
}
