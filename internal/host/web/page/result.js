// A game that is over: who won, what that means to the player, its record, and then its review.

/** @import { Line, Trophy, View } from "./types.js" */
import { gamePath, keepAsking } from "./api.js";
import { specOf } from "./dice.js";
import { button, element, make, show, write } from "./dom.js";
import { focusOn } from "./focus.js";
import { askAboutMe } from "./own.js";
import { attempt, explain } from "./problems.js";
import { drawReview } from "./review.js";
import { createGame } from "./seating.js";
import { characterName, face } from "./seats.js";
import { resultOf, sayLine } from "./sentences.js";
import { rememberLevel } from "./setup.js";
import { drawStandings } from "./standings.js";
import { markSeen } from "./tickets.js";
import { say, sayMessage } from "./words.js";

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
    if (duel && document.activeElement === element("result-title")) focusOn(element("verdict"));
  } catch (error) {
    write("review-note", explain(error));
  }
}

/**
 * @param {View} view
 * @param {string} level
 */
function offerLevel({ state }, level) {
  const { goal, head_starts: headStarts, names } = state;
  write("next-level", say("window.stage.next_level", { level: characterName(level) }));
  show("next-level", true);
  button("next-level").onclick = () => attempt(button("next-level"), "problem", async () => {
    rememberLevel(level);
    location.assign(`/g/${await createGame({ goal, ...specOf(state), computers: [level], head_starts: headStarts }, { name: names[0] })}`);
  });
}

/**
 * A remark, new trophies and the next level. The ending is whole without them, so a failure is passed over.
 * @param {View} view
 */
async function loadNews(view) {
  /** @type {{remark?: Line, trophies: Trophy[], next_level?: string} | null} */
  const news = await askAboutMe("ending", { game: view.state.id }).catch(() => null);
  if (!news) return;
  const { remark, trophies, next_level: level } = news;
  write("remark", sayLine(view, remark));
  const names = trophies.map(({ name }) => sayMessage(name)).join(", ");
  if (names) element("trophies").append(face("trophy"), make("span", "", say("window.stage.trophies_you", { count: trophies.length, trophies: names })));
  if (level) offerLevel(view, level);
}

/** @param {View} view */
export function drawResult(view) {
  const { state, me } = view;
  if (!document.hidden) markSeen(state.id);
  if (!element("result").hidden) return;

  const [title, detail] = resultOf(view);
  write("result-title", title);
  write("result-detail", state.helped && me !== null ? `${detail} ${say("window.stage.helped_you")}` : detail);
  const won = state.winner !== null && state.winner === (me ?? state.winner) && !state.computers[state.winner];
  element("result").classList.toggle("won", won);
  element("result").prepend(face(won ? "trophy" : state.computers[state.winner ?? 0] ?? "pig"));
  element("download").setAttribute("href", `/api/${gamePath(state.id)}/record`);
  show("result", true);
  focusOn(element("result-title"));
  if (state.no_result || state.moves === 0) return;
  show("download", true);
  loadReview(view);
  if (me !== null && !state.class) loadNews(view);
}
