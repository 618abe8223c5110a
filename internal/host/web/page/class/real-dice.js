// Typing in what real dice show: by the number keys, by the mouse, or by stepping through the faces with a clicker.

/** @import { TeacherPage } from "./teacher.js" */
/** @import { ClassView, Shared, Step } from "./types.js" */
import { blankDice, bookOf, drawThrow, nameOfFace, specOf } from "../dice.js";
import { button, element, fill, make, show, write } from "../dom.js";
import { hasModifier } from "../keys.js";
import { attempt } from "../problems.js";
import { listOf, say } from "../words.js";
import { actionButton } from "./parts.js";

/** How long the note on a typed number stays, in milliseconds. */
const noteTime = 8000;
/** How soon a second digit must follow the first, in milliseconds. */
const digitTime = 1500;

/**
 * The throw that is being entered. Its last die may still be changed.
 * @typedef {object} TypedThrow
 * @property {string} throw which one it is: the activity's number and the count of rolls
 * @property {number} count of its dice
 * @property {number[]} faces 0 for one that is not chosen yet
 * @property {number} aside which of the steps that the clicker offers past the highest face it is at, or -1
 * @property {number} [keyedAt] when a key last gave its last die, so that the next can be a second digit
 * @property {number} [noteTimer]
 */

/** @type {(shared: Shared, faces: number[]) => string} */
const namesOf = (shared, faces) => listOf(faces.map((face) => nameOfFace(shared, face)));

/**
 * Why a number cannot be typed now, if it cannot.
 * @param {TeacherPage} page
 * @param {number} face
 */
function refusalOf({ view, clicker }, face) {
  if (view?.paused) return say("wall.typed_in_pause", { face });
  if (element("typing").hidden) return say(view?.shared?.over ? "shared.over" : "wall.typed_too_soon", { face });
  if (clicker.pending) return say("wall.typed_while_sending", { face });
  const { sides } = bookOf(view?.shared ?? {});
  return face >= 1 && face <= sides ? "" : say("wall.typed_no_face", { face, sides });
}

/**
 * A number that is not taken, or that pushes another out, gets a note.
 * @param {TeacherPage} page
 * @param {number} face
 */
function type(page, face) {
  const { typed } = page;
  const chosen = typed.faces.filter(Boolean);
  let note = refusalOf(page, face);
  if (!note) {
    const full = chosen.length === typed.count;
    if (full && chosen.join() !== String(face)) note = say("wall.typed_replaced", { faces: listOf(chosen.map(String)), face });
    Object.assign(typed, { aside: -1, faces: full ? [face] : [...chosen, face] });
  }
  write("typing-note", note);
  clearTimeout(typed.noteTimer);
  typed.noteTimer = setTimeout(() => write("typing-note", ""), noteTime);
  page.redraw();
}

/**
 * On a die with ten sides or more, a 1 and then a 2 make a 12.
 * @param {TeacherPage} page
 * @param {number} digit
 */
function typeDigit(page, digit) {
  const { typed } = page;
  const longer = 10 * typed.faces[0] + digit;
  const follows = Date.now() - (typed.keyedAt ?? 0) < digitTime && longer >= 10 && longer <= bookOf(page.view?.shared ?? {}).sides;
  if (follows) typed.faces = [0];
  type(page, follows ? longer : digit);
  typed.keyedAt = follows ? 0 : Date.now();
}

/** @param {TeacherPage} page */
export function wireRealDice(page) {
  button("reopen").addEventListener("click", () => attempt(button("reopen"), "problem", () => page.link.post("shared/wait")));
  addEventListener("keydown", (event) => {
    if (element("throwing").hidden || !page.view?.shared?.real_dice || document.querySelector("dialog[open]") || event.repeat || hasModifier(event)) return;
    // By its position too, as a French keyboard has its digits under Shift.
    const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
    if (digit) typeDigit(page, Number(digit));
    if (event.key !== "Backspace") return;
    page.typed.faces = [0];
    page.redraw();
  });
}

/**
 * Nobody can hold before a round's first throw or a safe one, so those need no countdown.
 * @param {Shared} shared
 */
export const awaitsFaces = (shared) => shared.real_dice && !shared.over && (shared.holds_closed || shared.turn_total === 0 || shared.safe_left > 0);

/**
 * Takes the last typed throw back, while its activity is the class's latest and has not been stopped.
 * @param {ClassView} view
 * @returns {(Step & {post: [string, object], question: string}) | undefined}
 */
export function undoStep({ shared, ended, activities, activity_number: number }) {
  if (!shared?.real_dice || shared.rolls === 0 || ended || number !== activities?.length) return undefined;
  if (shared.over && (shared.round_ended === "stopped" || shared.round < shared.rounds)) return undefined;
  const faces = namesOf(shared, shared.throws[shared.throws.length - 1]);
  return { label: say("wall.undo"), post: ["shared/undo", { roll: shared.rolls }], question: say("wall.really_undo", { faces }) };
}

/**
 * Nothing is sent until the next press, since the whole class would see a typing mistake.
 * @param {TypedThrow} typed
 * @param {ClassView} view
 * @param {Shared} shared
 * @returns {{next: Step, back: Step}}
 */
export function typingSteps(typed, view, shared) {
  const which = `${view.activity_number} ${shared.rolls}`;
  if (typed.throw !== which) Object.assign(typed, { throw: which, count: bookOf(shared).count, faces: [0], aside: -1 });
  const { faces, count } = typed;
  const { sides } = bookOf(shared);
  const last = faces.length - 1;
  /** @type {Step[]} */
  const asides = [undoStep(view) ?? [], shared.holds_closed ? { label: say("wall.reopen"), post: /** @type {[string]} */ (["shared/wait"]) } : []].flat();
  const turn = () => {
    const pastTheLast = last === 0 && (faces[0] === sides || typed.aside >= 0);
    typed.aside = pastTheLast && typed.aside + 1 < asides.length ? typed.aside + 1 : -1;
    faces[last] = typed.aside >= 0 ? 0 : (faces[last] % sides) + 1;
  };
  const back = { label: say("wall.turn_die"), change: turn };
  if (asides[typed.aside]) return { back, next: asides[typed.aside] };
  if (faces[last] === 0) return { back, next: { label: say(bookOf(shared).coin ? "wall.type_coin" : "wall.type_faces", { count }) } };
  if (faces.length < count) return { back, next: { label: say("wall.second_die"), change: () => faces.push(0) } };
  return { back, next: { label: say("wall.use_faces", { faces: namesOf(shared, faces) }), post: ["shared/roll", { roll: shared.rolls, faces }], immediate: true } };
}

/**
 * @param {TeacherPage} page
 * @param {Shared} shared
 */
export function drawTyping(page, shared) {
  const { typed } = page;
  const typing = awaitsFaces(shared);
  show("reopen", shared.holds_closed);
  if (!typing) typed.throw = ""; // otherwise an undo would bring back the mistyped throw, ready to be sent again
  const chosen = typed.faces.filter(Boolean);
  show("typing", typing);
  fill("typed", [specOf(shared), chosen], () => [make("span", "throw", ...chosen.map((face) => drawThrow(shared, [face])), ...blankDice(shared, typed.count - chosen.length))]);
  element("sides").classList.toggle("many", bookOf(shared).sides > 12);
  fill("sides", specOf(shared), () => Array.from({ length: bookOf(shared).sides }, (_, i) => {
    const side = actionButton("side", "", () => type(page, i + 1));
    side.dataset.repeats = "true";
    side.append(drawThrow(shared, [i + 1]));
    return side;
  }));
}
