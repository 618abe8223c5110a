// Typing in what real dice show: by the keys 1 to 6, by the mouse, or by stepping through the faces with a clicker.

/** @import { TeacherPage } from "./teacher.js" */
/** @import { ClassView, Shared, Step } from "./types.js" */
import { blankDice, drawThrow, kinds } from "../dice.js";
import { button, element, fill, make, show, write } from "../dom.js";
import { hasModifier } from "../keys.js";
import { attempt } from "../problems.js";
import { listOf, say } from "../words.js";
import { actionButton } from "./parts.js";

const sides = [1, 2, 3, 4, 5, 6];
/** How long the note on a typed number stays, in milliseconds. */
const noteTime = 8000;

/**
 * The throw that is being entered. Its last die may still be changed.
 * @typedef {object} TypedThrow
 * @property {string} throw which one it is: the activity's number and the count of rolls
 * @property {number} count of its dice
 * @property {number[]} faces 0 for one that is not chosen yet
 * @property {number} aside which of the steps that the clicker offers past the 6 it is at, or -1
 * @property {number} [noteTimer]
 */

/**
 * Why a number cannot be typed now, if it cannot.
 * @param {TeacherPage} page
 * @param {number} face
 */
function refusalOf({ view, clicker }, face) {
  if (view?.paused) return say("wall.typed_in_pause", { face });
  if (element("typing").hidden) return say(view?.shared?.over ? "shared.over" : "wall.typed_too_soon", { face });
  if (clicker.pending) return say("wall.typed_while_sending", { face });
  return sides.includes(face) ? "" : say("wall.typed_no_face", { face });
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

/** @param {TeacherPage} page */
export function wireRealDice(page) {
  element("sides").append(...sides.map((face) => {
    const side = actionButton("side", "", () => type(page, face));
    side.dataset.repeats = "true";
    side.append(drawThrow([face]));
    return side;
  }));
  button("reopen").addEventListener("click", () => attempt(button("reopen"), "problem", () => page.link.post("shared/wait")));
  addEventListener("keydown", (event) => {
    if (element("throwing").hidden || !page.view?.shared?.real_dice || document.querySelector("dialog[open]") || event.repeat || hasModifier(event)) return;
    // By its position too, as a French keyboard has its digits under Shift.
    const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
    if (digit) type(page, Number(digit));
    if (event.key !== "Backspace") return;
    page.typed.faces = [0];
    page.redraw();
  });
}

/**
 * Nobody can hold before a round's first throw, so that one needs no countdown.
 * @param {Shared} shared
 */
export const awaitsFaces = (shared) => shared.real_dice && !shared.over && (shared.holds_closed || shared.turn_total === 0);

/**
 * Takes the last typed throw back, while its activity is the class's latest and has not been stopped.
 * @param {ClassView} view
 * @returns {(Step & {post: [string, object], question: string}) | undefined}
 */
export function undoStep({ shared, ended, activities, activity_number: number }) {
  if (!shared?.real_dice || shared.rolls === 0 || ended || number !== activities?.length) return undefined;
  if (shared.over && (shared.round_ended === "stopped" || shared.round < shared.rounds)) return undefined;
  const faces = listOf(shared.throws[shared.throws.length - 1].map(String));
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
  if (typed.throw !== which) Object.assign(typed, { throw: which, count: kinds[shared.dice].count, faces: [0], aside: -1 });
  const { faces, count } = typed;
  const last = faces.length - 1;
  /** @type {Step[]} */
  const asides = [undoStep(view) ?? [], shared.holds_closed ? { label: say("wall.reopen"), post: /** @type {[string]} */ (["shared/wait"]) } : []].flat();
  const turn = () => {
    const pastTheSix = last === 0 && (faces[0] === sides.length || typed.aside >= 0);
    typed.aside = pastTheSix && typed.aside + 1 < asides.length ? typed.aside + 1 : -1;
    faces[last] = typed.aside >= 0 ? 0 : (faces[last] % sides.length) + 1;
  };
  const back = { label: say("wall.turn_die"), change: turn };
  if (asides[typed.aside]) return { back, next: asides[typed.aside] };
  if (faces[last] === 0) return { back, next: { label: say("wall.type_faces", { count }) } };
  if (faces.length < count) return { back, next: { label: say("wall.second_die"), change: () => faces.push(0) } };
  return { back, next: { label: say("wall.use_faces", { faces: listOf(faces.map(String)) }), post: ["shared/roll", { roll: shared.rolls, faces }], immediate: true } };
}

/**
 * @param {TypedThrow} typed
 * @param {Shared} shared
 */
export function drawTyping(typed, shared) {
  const typing = awaitsFaces(shared);
  show("reopen", shared.holds_closed);
  if (!typing) typed.throw = ""; // otherwise an undo would bring back the mistyped throw, ready to be sent again
  const chosen = typed.faces.filter(Boolean);
  show("typing", typing);
  fill("typed", [typed.count, chosen], () => [make("span", "throw", ...chosen.map((face) => drawThrow([face])), ...blankDice(typed.count - chosen.length))]);
}
