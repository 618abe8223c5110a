// Who sits where, and what they are called.

/** @import { Seat, Seated, State, Summary, Values, View } from "./types.js" */
import { isClassic } from "./dice.js";
import { make } from "./dom.js";
import { nameLine, shortenTo } from "./shorten.js";
import { say } from "./words.js";

const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const longestInASentence = 16;

/** @type {Record<string, string>} */
const levelNames = { easy: "level.easy", medium: "level.medium", hard: "level.hard", perfect: "level.perfect" };

/** @type {Record<string, string>} */
const characterNames = { easy: "character.easy.name", medium: "character.medium.name", hard: "character.hard.name", perfect: "character.perfect.name" };

/** @param {Summary} game */
export const seatsOf = (game) => Array.from({ length: game.seats }, (_, seat) => seat);

/**
 * @param {Summary} game
 * @param {Seat} seat
 */
export const isFree = (game, seat) => !game.names[seat] && !game.computers[seat];

/** @param {Summary} game */
export const freeSeats = (game) => seatsOf(game).filter((seat) => isFree(game, seat)).length;

/** @param {View} view */
export const otherPeople = ({ state, me }) => seatsOf(state).filter((seat) => seat !== me && !state.computers[seat]);

/** @param {State} state */
export const seatsStillIn = (state) => seatsOf(state).filter((seat) => !state.out[seat]);

/**
 * Whether the viewer has a seat in a game under way, and is not out of it.
 * @param {View} view
 */
export const isPlaying = ({ state, me }) => state.status === "playing" && me !== null && !state.out[me];

/** @param {string} level one of the lobby's, or "hold-at-N" */
export const levelName = (level) => (levelNames[level] ? say(levelNames[level]) : say("level.holds", { points: level.replace("hold-at-", "") }));

/**
 * A computer's own name. Most languages could not set a bare "Computer" or "Easy" into a sentence.
 * @param {string} level
 */
export const characterName = (level) => say(characterNames[level] ?? "level.other_character");

/** @param {string} level */
export const characterAndLevel = (level) => say("window.level.with_character", { name: characterName(level), level: levelName(level) });

/**
 * A portrait, which is only decoration.
 * @param {string} kind a level, "hold-at-N", or one of the others in base.css
 */
export const face = (kind) => make("span", `face ${kind}`);

/**
 * The whole name of a seat, or "" if it is free.
 * @param {Summary} game
 * @param {Seat} seat
 */
export function fullName(game, seat) {
  const level = game.computers[seat];
  return level ? characterName(level) : game.names[seat] ?? "";
}

/** @param {Summary} game */
export const namesOf = (game) => seatsOf(game).map((seat) => fullName(game, seat));

/** @param {Summary} game */
export const hasHeadStarts = (game) => game.head_starts.some((points) => points > 0);

/**
 * Whether a game has rules that a player would not expect.
 * @param {Summary} game
 */
export const isUnusual = (game) => !isClassic(game) || hasHeadStarts(game);

/**
 * The label beside a seat's name, if anything.
 * @param {Summary} game
 * @param {Seat} seat
 * @param {Seat | null} me
 */
export function tagOf(game, seat, me) {
  const level = game.computers[seat];
  if (seat === me) return make("span", "tag", say("play.tag_you"));
  if (level && game.seats > 2) return make("span", `face robot ${level}`, make("span", "unseen", say("front.computer_level", { level: levelName(level) })));
  if (level) return make("span", "tag", levelName(level));
  const away = game.away[seat] && game.status !== "over" && !isFree(game, seat);
  return make("span", "tag away", away ? say("play.tag_away") : "");
}

/**
 * A player's name for use in a sentence: shortened, and with its seat's number if another has the same.
 * @param {Seated} view
 * @param {Seat} seat
 */
export function nameOf({ state, me, spoken }, seat) {
  const names = namesOf(state);
  const short = shortenTo(names[seat], names, spoken ? Infinity : longestInASentence);
  const name = rightToLeft.test(short) ? `\u2068${short}\u2069` : short;
  const shared = names.some((whole, other) => other !== seat && other !== me && whole === names[seat]);
  return shared ? say("page.name_and_seat", { name, seat: seat + 1 }) : name;
}

/**
 * A seat in a label or a list.
 * @param {View} view
 * @param {Seat} seat
 */
export const labelOf = (view, seat) => (seat === view.me ? say("common.you") : nameOf(view, seat));

/**
 * A sentence about a seat: the first message for another's, and the second for the viewer's own.
 * @param {View} view
 * @param {Seat} seat
 * @param {[string, string]} messages
 * @param {Values} [values]
 */
export const sayAbout = (view, seat, [theirs, yours], values) => say(seat === view.me ? yours : theirs, { ...values, name: nameOf(view, seat) });

/**
 * A name in its seat's colour. Among three or more, the seat's number tells it apart without the colour.
 * @param {Summary} game
 * @param {Seat} seat
 * @param {string} name
 */
export function nameTag(game, seat, name) {
  const tag = make("span", `who seat${seat}`, nameLine(name));
  if (game.seats > 2) tag.prepend(make("span", "mark", String(seat + 1)));
  tag.title = name;
  return tag;
}
