// A person's own pages: /my/games, /my/lessons with each lesson, and /my/practice.

import { button, element, show, write } from "./dom.js";
import { focusOn, keepFocus } from "./focus.js";
import { drawGames } from "./my-games.js";
import { drawLessons } from "./my-lessons.js";
import { runQuiz } from "./my-quiz.js";
import { clearProblem, showProblem } from "./problems.js";
import { guardTaps } from "./taps.js";
import { say, wordsLoaded } from "./words.js";

/** @type {Record<string, {title: string, draw: () => Promise<void>}>} */
const pages = {
  games: { title: "mine.games", draw: drawGames },
  lessons: { title: "lesson.title", draw: drawLessons },
  practice: { title: "practice.title", draw: runQuiz },
};

async function start() {
  await wordsLoaded;
  const typed = location.pathname.split("/")[2];
  const name = Object.keys(pages).includes(typed) ? typed : "games";
  write("about", say(pages[name].title));
  document.title = say("mine.title", { page: say(pages[name].title) });
  document.querySelector(`nav [href="/my/${name}"]`)?.setAttribute("aria-current", "page");
  focusOn(element("about"));
  const load = async () => {
    clearProblem("problem");
    show("retry", false);
    show("loading", true);
    await pages[name].draw().catch((error) => {
      showProblem("problem", error);
      show("retry", true);
    });
    show("loading", false);
  };
  button("retry").addEventListener("click", load);
  // The Back button may restore a list from before a game or a lesson was finished.
  addEventListener("pageshow", (event) => event.persisted && name !== "practice" && load());
  await load();
}

guardTaps();
keepFocus();
start();
