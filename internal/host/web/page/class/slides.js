// The whole lesson as one row of slides: each activity's, and then what to do next.

/** @import { ClassView, Slide, Step } from "./types.js" */
import { make } from "../dom.js";
import { linkTo } from "../rows.js";
import { say } from "../words.js";
import { chooserSlide } from "./chooser.js";
import { downloadButton } from "./downloads.js";
import { actionButton, activityNames, fill } from "./parts.js";
import { dieSlides } from "./wall-die.js";
import { leagueSlides } from "./wall-league.js";
import { pairsSlides } from "./wall-pairs.js";
import { welcomeSlide } from "./welcome.js";

/** @typedef {(slide: string, activity?: number) => void} ShowSlide */

/** The menu has them all. */
const mostOnLastSlide = 6;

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
 * @param {ClassView} view
 * @param {ShowSlide} showSlide
 */
export const activityButtons = (view, showSlide) => (view.activities ?? []).map(({ number }) => (
  actionButton("quiet", stepToActivity(view, number, "first")?.label ?? "", () => showSlide("first", number))));

/**
 * @param {ClassView} view
 * @param {ShowSlide} showSlide
 * @returns {Slide}
 */
const endedSlide = (view, showSlide) => ({
  id: "ended",
  label: say("wall.show_files"),
  title: say("class.ended"),
  note: view.activity && view.pupils?.length ? say("wall.kept_in", { folder: view.folder ?? "" }) : "",
  draw: () => fill("board", ["ended"], () => [make("div", "column files",
    downloadButton(view.id, "problem"),
    make("div", "buttons", ...activityButtons(view, showSlide).slice(-mostOnLastSlide)),
    linkTo("/class/new", "pink", say("wall.new_class")))]),
});

/** @param {ClassView} view */
function activitySlides(view) {
  if (view.shared) return dieSlides(view, view.shared);
  if (view.pairs) return pairsSlides(view.pairs);
  if (view.league) return leagueSlides(view, view.league);
  return view.ended ? [] : [welcomeSlide(view)];
}

/**
 * Those of the activity that view is of.
 * @param {ClassView} view
 * @param {ShowSlide} showSlide
 * @returns {Slide[]}
 */
export function slidesOf(view, showSlide) {
  if (view.activity_number < (view.activities?.length ?? 0)) return activitySlides(view);
  return [...activitySlides(view), view.ended ? endedSlide(view, showSlide) : chooserSlide(view)];
}
