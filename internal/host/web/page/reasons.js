// Why a move is better, with the way to the lesson that teaches it.

/** @import { Message } from "./types.js" */
import { make } from "./dom.js";
import { paragraph, say } from "./words.js";

/**
 * @param {{sentences: Message[], lesson?: string}} reason
 * @param {boolean} [linked] false in a class, which a pupil's phone should not leave
 */
export function reasonOf({ sentences, lesson }, linked = true) {
  const text = make("p", "reason", paragraph(sentences));
  if (!lesson || !linked) return [text];
  const link = make("a", "lesson-link", say("mine.to_lesson"));
  link.setAttribute("href", `/my/lessons/${lesson}`);
  return [text, link];
}
