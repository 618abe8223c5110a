// How dice look, and what the page says of the rules. The server describes each variant, and alone knows what a throw is worth.

/** @import { Book, Spec, Terms, Turn, Values } from "./types.js" */
import { element, fill, make } from "./dom.js";
import { paragraph, say, sayMessage } from "./words.js";

/** Which of the nine places of a face have a pip. Other dice have numbers. */
const pips = ["", "4", "26", "246", "0268", "02468", "023568"];
const usualSides = 6;

/** @type {Book} That of the usual game, which comes with the page. */
const usualBook = JSON.parse(element("usual-book").getAttribute("content") ?? "");

/** @param {Terms} terms */
export const bookOf = (terms) => terms.book ?? usualBook;

/** @param {Terms} terms */
export const isClassic = (terms) => !terms.book;

/**
 * The keys that ask the server for the same rules.
 * @param {Terms} terms
 * @returns {Spec}
 */
export const specOf = ({ dice, sides, bad, safe, last_turn: lastTurn }) => ({ dice, sides, bad, safe, last_turn: lastTurn });

/**
 * Faces, throw by throw.
 * @param {Terms} terms
 * @param {number[]} faces
 */
export function splitThrows(terms, faces) {
  const { count } = bookOf(terms);
  return Array.from({ length: faces.length / count }, (_, i) => faces.slice(i * count, (i + 1) * count));
}

/** @type {(game: Terms, turn: Turn) => number[][]} */
export const throwsOf = (game, turn) => splitThrows(game, turn.faces);

/** @param {Terms} terms */
export const labelOfRules = (terms) => bookOf(terms).labels.map(sayMessage).join(" · ");

/** @param {Terms} terms */
export const aboutOf = (terms) => paragraph(bookOf(terms).about);

/**
 * The rules in short, after their name if they have one.
 * @param {Terms} terms
 */
export const rulesOf = (terms) => (bookOf(terms).named ? say("play.dice_rules", { dice: labelOfRules(terms), about: aboutOf(terms) }) : aboutOf(terms));

/**
 * Some sentences, and then the rules unless they are the usual ones.
 * @param {Terms} terms
 * @param {string} sentences
 */
export const withRules = (terms, sentences) => (isClassic(terms) ? sentences : `${sentences} ${rulesOf(terms)}`);

/** @type {typeof withRules} Where there is room only to name them. */
export const withLabel = (terms, sentences) => (isClassic(terms) ? sentences : `${sentences} (${labelOfRules(terms)})`);

/**
 * @param {Terms} terms
 * @param {number | null} goal
 */
export function winOf(terms, goal) {
  if (goal === null) return say(terms.last_turn ? "how.win_last" : "how.win");
  return say(terms.last_turn ? "how.win_last_at" : "how.win_at", { goal });
}

/**
 * The values for a message about a lost turn: they name the bad one among the faces, or else all that are bad.
 * @param {Terms} terms
 * @param {number[]} [faces]
 * @returns {Values}
 */
export function lostTo(terms, faces = []) {
  const { bad, values } = bookOf(terms);
  const face = faces.find((each) => each in bad);
  return face ? { bad: bad[face], face } : values;
}

/**
 * @param {Terms} terms
 * @param {number} face
 */
export function nameOfFace(terms, face) {
  const { coin, bad } = bookOf(terms);
  return coin ? say(face in bad ? "rules.tails" : "rules.heads") : String(face);
}

/**
 * @param {Terms} terms
 * @param {number} face
 */
function die(terms, face) {
  const { sides, coin, bad } = bookOf(terms);
  const made = make("span", face in bad ? "die bad" : "die");
  if (coin) made.classList.add("tossed");
  else if (sides === usualSides) made.append(...Array.from({ length: 9 }, (_, place) => make("i", pips[face].includes(String(place)) ? "pip" : "")));
  else made.append(make("b", "", String(face)));
  made.classList.toggle("one", face === 1);
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", nameOfFace(terms, face));
  return made;
}

/** @type {(terms: Terms, count?: number) => HTMLElement[]} */
export const blankDice = (terms, count = bookOf(terms).count) => Array.from({ length: count }, () => make("span", bookOf(terms).coin ? "die blank round" : "die blank"));

/**
 * @param {Terms} terms
 * @param {number[]} faces one throw's
 */
export const drawThrow = (terms, faces) => make("span", faces.length > 1 ? "throw pair" : "throw", ...faces.map((face) => die(terms, face)));

/** @type {(terms: Terms, faces: number[]) => HTMLElement[]} */
export const drawFaces = (terms, faces) => splitThrows(terms, faces).map((thrown) => drawThrow(terms, thrown));

/**
 * The items of the short "How to play".
 * @param {Terms} terms
 * @param {number | null} goal
 */
export function howToPlay(terms, goal) {
  /** @type {(picture: HTMLElement, text: string) => HTMLElement} */
  const line = (picture, text) => {
    picture.setAttribute("aria-hidden", "true");
    return make("li", "", picture, make("p", "", text));
  };
  const { examples, count } = bookOf(terms);
  return [
    ...examples.filter(({ holds }) => !holds).map(({ faces, says }) => line(drawThrow(terms, faces.slice(-count)), paragraph(says))),
    line(make("span", "badge teal", "+"), say("how.hold")),
    line(make("span", "badge gold", "★"), winOf(terms, goal)),
  ];
}

/** @type {(id: string, terms: Terms, goal: number | null) => void} */
export const drawRules = (id, terms, goal) => fill(id, [specOf(terms), goal], () => howToPlay(terms, goal));
