// The whole lesson as one row of slides: each activity's, and then what to do next.

/** @import { TeacherPage } from "./teacher.js" */
/** @import { ClassView, Slide, Step } from "./types.js" */
import { dialog, fill, make } from "../dom.js";
import { linkTo } from "../rows.js";
import { say } from "../words.js";
import { chooserSlide } from "./chooser.js";
import { downloadButton } from "./downloads.js";
import { actionButton, activityNames } from "./parts.js";
import { saveWork } from "./tokens.js";
import { dieSlides } from "./wall-die.js";
import { leagueSlides } from "./wall-league.js";
import { pairsSlides } from "./wall-pairs.js";
import { practiceSlides } from "./wall-practice.js";
import { whatIfSlides } from "./wall-what-if.js";
import { welcomeSlide } from "./welcome.js";

/** How many activities the last slide links to. The menu lists them all. */
const mostOnLastSlide = 6;

/**
 * Changes whenever the lesson moves on, which sends the wall to the newest slide.
 * @param {ClassView} view
 */
export const stageOf = (view) => [view.activity_number, view.pairs?.round, view.league?.over, view.practice?.over, view.what_if?.over, view.shared?.rolls, view.ended].join();

/**
 * Chooses the slide to be drawn, and remembers it for after a reload.
 * @param {TeacherPage} page
 * @param {string} slide its id, or "first" or "last"
 * @param {number} [activity]
 */
export function goTo(page, slide, activity = page.position.activity) {
  if (!page.view) return;
  page.position = { stage: stageOf(page.view), slide, activity };
  saveWork("teacher", page.view.id, page.position);
}

/** @type {typeof goTo} Closes the menu, and draws another slide. */
export function showSlide(page, slide, activity) {
  dialog("menu").close();
  goTo(page, slide, activity);
  page.redraw();
}

/**
 * @param {ClassView} view
 * @param {number} number of an activity
 * @param {string} slide
 * @returns {Step | undefined}
 */
export function stepToActivity({ activities = [] }, number, slide) {
  const found = activities[number - 1];
  return found && { label: say("wall.show_activity", { number, activity: { code: activityNames[found.activity] } }), slide, activity: number };
}

/**
 * @param {TeacherPage} page
 * @param {ClassView} view
 */
export const activityButtons = (page, view) => (view.activities ?? []).map(({ number }) => (
  actionButton("quiet", stepToActivity(view, number, "first")?.label ?? "", () => showSlide(page, "first", number))));

/**
 * @param {TeacherPage} page
 * @param {ClassView} view
 * @returns {Slide}
 */
const endedSlide = (page, view) => ({
  id: "ended",
  label: say("wall.show_files"),
  title: say("class.ended"),
  note: view.activity && view.pupils?.length ? say("wall.kept_in", { folder: view.folder ?? "" }) : "",
  draw: () => fill("board", ["ended"], () => [make("div", "column files",
    downloadButton(view.id, "problem"),
    make("div", "buttons", ...activityButtons(page, view).slice(-mostOnLastSlide)),
    linkTo("/class/new", "pink", say("wall.new_class")))]),
});

/**
 * @param {TeacherPage} page
 * @param {ClassView} view
 */
function activitySlides(page, view) {
  if (view.shared) return dieSlides(page, view, view.shared);
  if (view.pairs) return pairsSlides(page.link, view.pairs);
  if (view.league) return leagueSlides(page, view, view.league);
  if (view.practice) return practiceSlides(view.practice);
  if (view.what_if) return whatIfSlides(page, view, view.what_if);
  return view.ended ? [] : [welcomeSlide(page, view)];
}

/**
 * The slides of the view's activity.
 * @param {TeacherPage} page
 * @param {ClassView} view
 * @returns {Slide[]}
 */
export function slidesOf(page, view) {
  if (view.activity_number < (view.activities?.length ?? 0)) return activitySlides(page, view);
  return [...activitySlides(page, view), view.ended ? endedSlide(page, view) : chooserSlide(page, view)];
}
