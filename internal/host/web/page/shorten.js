// Shortens a name to what tells it from the others: "Christo… B" beside "Christo… W".

import { make } from "./dom.js";

/** The ways to shorten, the plainest first: the fewest letters to keep of the start, and how many to show before and after a difference. */
const styles = [{ fewest: 3, before: Infinity, after: Infinity }, { fewest: 3, before: 1, after: Infinity }, { fewest: 3, before: 1, after: 1 }, { fewest: 1, before: 0, after: 0 }];

/**
 * The letters around the place where a name first differs from another, within that word. Near a word's start, that start is enough.
 * @param {string[]} letters
 * @param {string} other
 * @param {typeof styles[number]} style
 */
function difference(letters, other, { before, after }) {
  const theirs = Array.from(other);
  const at = letters.findIndex((letter, i) => letter.toLowerCase() !== theirs[i]?.toLowerCase() || i === letters.length - 1);
  const place = letters[at] === " " ? at + 1 : at;
  const [space, end] = [letters.lastIndexOf(" ", place), [...letters, " "].indexOf(" ", place)];
  const [from, to] = place - space <= 2 ? [space, place + 1] : [Math.max(space, place - before), Math.min(end, place + 1 + after)];
  return { other: other.toLowerCase(), place, from, to, text: letters.slice(Math.max(0, from), to).join("").toLowerCase() };
}

/**
 * The start of a name, and then those of its differences that the others make necessary.
 * @param {string[]} letters
 * @param {number} kept how many from the start
 * @param {ReturnType<typeof difference>[]} differences the last first
 */
function abridge(letters, kept, differences) {
  /** @type {typeof differences} */
  const needed = [];
  for (const found of differences) {
    if (found.place >= kept && needed.every(({ text }) => found.other.includes(text))) needed.unshift(found);
  }
  let [short, end] = [letters.slice(0, kept).join(""), kept];
  for (const { from, to } of needed) {
    short = (from > end ? `${short.trimEnd()}…` : short) + letters.slice(Math.max(from, end), to).join("");
    end = Math.max(end, to);
  }
  return short.includes("…") || end >= letters.length ? short.trimEnd() : `${short.trimEnd()}…`;
}

/**
 * @param {string} name
 * @param {string[]} others which may include it
 * @param {(text: string) => boolean} fits
 */
function shorten(name, others, fits) {
  if (fits(name)) return name;
  const letters = Array.from(name);
  const alike = others.filter((other) => other !== name && Array.from(other)[0]?.toLowerCase() === letters[0].toLowerCase());
  let short = name;
  for (const style of styles) {
    const differences = alike.map((other) => difference(letters, other, style)).sort((a, b) => b.place - a.place);
    for (let kept = letters.length - 1; kept >= style.fewest; kept--) {
      short = abridge(letters, kept, differences);
      if (fits(short)) return short;
    }
  }
  return short;
}

/**
 * @param {string} name
 * @param {string[]} others
 * @param {number} longest in letters
 */
export const shortenTo = (name, others, longest) => shorten(name, others, (text) => Array.from(text).length <= longest);

/**
 * A name on one line, in its own direction of writing, for fitNames.
 * @param {string} name
 */
export function nameLine(name) {
  const line = make("bdi", "name clip", name);
  line.dataset.name = name;
  return line;
}

/**
 * Measures text as an element would draw it.
 * @param {string} font
 * @returns {(text: string) => number}
 */
export function rulerFor(font) {
  const canvas = document.createElement("canvas").getContext("2d");
  if (canvas) canvas.font = font;
  return (text) => canvas?.measureText(text).width ?? 0;
}

/**
 * Shortens the name lines on the screen that lack room. A screen reader still gets them whole.
 * @param {Element} within
 * @param {string[]} others all the names that a reader might mistake them for
 */
export function fitNames(within, others) {
  const layout = [innerWidth, innerHeight, getComputedStyle(document.body).font, others.length].join();
  const lines = [...within.querySelectorAll("bdi")].filter(({ dataset }) => dataset.name && dataset.fittedTo !== layout);
  for (const line of lines) if (line.childElementCount > 0) line.textContent = line.dataset.name ?? "";
  const measured = lines.filter((line) => line.clientWidth > 0).map((line) => {
    const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(line);
    const text = document.createRange();
    text.selectNodeContents(line);
    // scrollWidth is rounded, and a browser cuts a text that is a fraction of a pixel too wide.
    const isCut = line.scrollWidth > line.clientWidth || text.getBoundingClientRect().width > line.getBoundingClientRect().width + 0.01;
    return { line, room: isCut ? line.clientWidth - 1 : null, font: `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}` };
  });
  for (const { line, room, font } of measured) {
    line.dataset.fittedTo = layout;
    if (room === null) continue;
    const [name, widthOf] = [line.dataset.name ?? "", rulerFor(font)];
    const short = make("span", "short", shorten(name, others, (text) => widthOf(text) <= room));
    short.setAttribute("aria-hidden", "true");
    short.title = name;
    line.replaceChildren(make("span", "unseen", name), short);
  }
}
