// What if?, on a phone: a guess at the best total to hold at.

/** @import { PupilPage } from "./pupil.js" */
/** @import { ClassView, Own, WhatIf } from "./types.js" */
import { rulesOf } from "../dice.js";
import { button, element, enable, input, onPress, onSubmit, show, write } from "../dom.js";
import { attempt, clearProblem } from "../problems.js";
import { say } from "../words.js";
import { bestOf } from "./parts.js";

const field = () => input("guess");

/** @param {PupilPage} page */
export function wireWhatIf(page) {
  for (const [id, by] of Object.entries({ "guess-less": -1, "guess-more": 1 })) {
    button(id).dataset.repeats = "true";
    onPress(id, () => {
      field().stepUp(by);
      page.redraw();
    });
  }
  field().addEventListener("input", page.redraw);
  onSubmit("what_if", () => {
    if (button("send-guess").getAttribute("aria-disabled") === "true") return;
    attempt(button("send-guess"), "guess-problem", () => page.link.post("what-if/guess", { hold_at: field().valueAsNumber }));
  });
}

/**
 * @param {WhatIf} whatIf
 * @param {Own} you
 */
function newsOf({ over }, { guess = null, off = null }) {
  if (guess === null) return over ? say("what_if.no_guess") : "";
  if (off === null) return say("what_if.your_guess", { guess });
  return say(off === 0 ? "what_if.you_were_right" : "what_if.you_were_off", { guess, off });
}

/**
 * The field starts empty, so that it suggests nothing.
 * @param {ClassView} view
 * @param {WhatIf} whatIf
 * @param {Own} you
 */
export function drawWhatIf(view, whatIf, you) {
  if (element("what_if").dataset.activity !== String(view.activity_number)) {
    element("what_if").dataset.activity = String(view.activity_number);
    Object.assign(field(), { max: whatIf.most, value: you.guess ?? "" });
    clearProblem("guess-problem");
  }
  const typed = field().value !== "" && field().validity.valid;
  const sent = typed && field().valueAsNumber === you.guess;
  write("guess-title", whatIf.best ? bestOf(whatIf.best) : say("what_if.question"));
  write("guess-rules", rulesOf(whatIf));
  write("guess-news", newsOf(whatIf, you));
  if (!typed) write("send-guess", say("practice.type_total", { most: whatIf.most }));
  else write("send-guess", say(sent ? "what_if.sent" : "what_if.send", { guess: field().valueAsNumber }));
  enable("send-guess", typed && !sent && !view.paused);
  show("guessing", !whatIf.over);
  show("guess-wait", whatIf.over && !view.ended);
}
