// Typing in what real dice show: by the keys 1 to 6, by the mouse, or by stepping through the faces with a clicker.

/** @import { TeacherPage } from "./teacher.js" */
/** @import { ClassView, Shared, Step } from "./types.js" */
import { blankDice, drawThrow, kinds } from "../dice.js";
import { element, fill, make, show } from "../dom.js";
import { hasModifier } from "../keys.js";
import { listOf, say } from "../words.js";
import { actionButton } from "./parts.js";

const sides = [1, 2, 3, 4, 5, 6];

/**
 * The throw that is being entered. Its last die may still be changed.
 * @typedef {object} TypedThrow
 * @property {string} throw which one it is: the activity's number and the count of rolls
 * @property {number} count of its dice
 * @property {number[]} faces 0 for one that is not chosen yet
 * @property {boolean} atUndo the clicker has stepped past the 6, where it offers Undo
 */

/**
 * @param {TypedThrow} typed
 * @param {number} face
 */
function type(typed, face) {
  const chosen = typed.faces.filter(Boolean);
  typed.atUndo = false;
  typed.faces = chosen.length < typed.count ? [...chosen, face] : [face];
}

/** @param {TeacherPage} page */
export function wireRealDice({ typed, redraw }) {
  element("sides").append(...sides.map((face) => {
    const side = actionButton("side", "", () => {
      type(typed, face);
      redraw();
    });
    side.append(drawThrow([face]));
    return side;
  }));
  addEventListener("keydown", (event) => {
    if (element("typing").offsetParent === null || document.querySelector("dialog[open]") || event.repeat || hasModifier(event)) return;
    // By its position too, as a French keyboard has its digits under Shift.
    const face = sides.find((side) => event.key === String(side) || event.code === `Digit${side}`);
    if (face) type(typed, face);
    if (event.key === "Backspace") typed.faces = [0];
    redraw();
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
  if (typed.throw !== which) Object.assign(typed, { throw: which, count: kinds[shared.dice].count, faces: [0], atUndo: false });
  const { faces, count } = typed;
  const last = faces.length - 1;
  const undo = undoStep(view);
  const turn = () => {
    typed.atUndo = undo !== undefined && last === 0 && faces[last] === sides.length;
    faces[last] = typed.atUndo ? 0 : (faces[last] % sides.length) + 1;
  };
  const back = { label: say("wall.turn_die"), change: turn };
  if (typed.atUndo && undo) return { back, next: undo };
  if (faces[last] === 0) return { back, next: { label: say("wall.type_faces", { count }) } };
  if (faces.length < count) return { back, next: { label: say("wall.second_die"), change: () => faces.push(0) } };
  return { back, next: { label: say("wall.use_faces", { faces: listOf(faces.map(String)) }), post: ["shared/roll", { roll: shared.rolls, faces }], immediate: true } };
}

/**
 * @param {TypedThrow} typed
 * @param {boolean} typing
 */
export function drawTyping(typed, typing) {
  if (!typing) typed.throw = ""; // otherwise an undo would bring back the mistyped throw, ready to be sent again
  const chosen = typed.faces.filter(Boolean);
  show("typing", typing);
  fill("typed", [typed.count, chosen], () => [make("span", "throw", ...chosen.map((face) => drawThrow([face])), ...blankDice(typed.count - chosen.length))]);
}
