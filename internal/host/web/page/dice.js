import { element, make } from "./dom.js";

/** Which of the nine places of a face have a pip. */
const pips = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @param {number} face */
export function die(face) {
  const places = Array.from({ length: 9 }, (_, place) => make("i", pips[face].includes(String(place)) ? "pip" : ""));
  const made = make("span", face === 1 ? "die one" : "die", ...places);
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", String(face));
  return made;
}

/** Fills in the short "How to play" that both pages have. */
export function explainRules() {
  /** @type {[HTMLElement, string, string][]} */
  const lines = [
    [die(5), "Roll", " as often as you dare. Each 2 to 6 adds to your turn total."],
    [die(1), "A 1", " loses the turn total, and your turn is over."],
    [make("span", "badge teal", "+"), "Hold", " to bank the turn total and pass the die."],
    [make("span", "badge gold", "★"), "Win", " by being the first to bank the goal."],
  ];
  for (const [picture, word, rest] of lines) {
    picture.setAttribute("aria-hidden", "true");
    element("how").append(make("li", "", picture, make("p", "", make("strong", "", word), rest)));
  }
}
