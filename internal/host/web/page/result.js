// A game that is over: who won, its record, and then its review.

/** @import { View } from "./types.js" */
import { gamePath, keepAsking } from "./api.js";
import { element, show, write } from "./dom.js";
import { explain } from "./problems.js";
import { drawReview } from "./review.js";
import { resultOf } from "./sentences.js";
import { drawStandings } from "./standings.js";
import { markSeen } from "./tickets.js";
import { say } from "./words.js";

/** @param {View} view */
async function loadReview(view) {
  const duel = view.state.seats === 2;
  write("review-title", say(duel ? "recap.title" : "recap.standings"));
  write("review-note", say("recap.working"));
  show("review", true);
  try {
    const review = await keepAsking(`${gamePath(view.state.id)}/review`);
    if (duel) drawReview(view, review);
    else drawStandings(view, review.standings);
    write("review-note", "");
    show(duel ? "review-body" : "standings-body", true);
  } catch (error) {
    write("review-note", explain(error));
  }
}

/** @param {View} view */
export function drawResult(view) {
  const { state, me } = view;
  if (!document.hidden) markSeen(state.id);
  if (!element("result").hidden) return;

  const [title, detail] = resultOf(view);
  write("result-title", title);
  write("result-detail", detail);
  element("result").classList.toggle("won", state.winner !== null && state.winner === (me ?? state.winner));
  element("download").setAttribute("href", `/api/${gamePath(state.id)}/record`);
  show("result", true);
  if (state.no_result || state.moves === 0) return;
  show("download", true);
  loadReview(view);
}
