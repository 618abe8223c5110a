// The teacher's menu: letting pupils join, earlier slides, downloads, and ending the class.

/** @import { Link } from "./link.js" */
/** @import { TeacherPage } from "./teacher.js" */
/** @import { ClassView } from "./types.js" */
import { request } from "../api.js";
import { button, dialog, fill, make, show, write } from "../dom.js";
import { attempt, clearProblem } from "../problems.js";
import { say } from "../words.js";
import { ask } from "./ask.js";
import { downloadButton } from "./downloads.js";
import { askToMerge, drawPupilList } from "./pupil-list.js";
import { undoStep } from "./real-dice.js";
import { activityButtons, showSlide } from "./slides.js";

/** @param {TeacherPage} page */
function askToUndo({ link, view }) {
  const undo = view && undoStep(view);
  if (undo) ask(undo.question, undo.label, () => link.post(undo.post[0], undo.post[1]));
}

/** @param {Link} link */
async function deleteClass(link) {
  /** @type {{kept: string | null}} */
  const { kept } = await request(link.path, { token: link.token(), method: "DELETE" });
  write("gone-help", kept ? say("wall.files_kept", { folder: kept }) : "");
  await link.connection.poll();
}

/**
 * @param {TeacherPage} page
 * @param {ClassView} view
 */
export function drawMenu(page, view) {
  const { shared } = view;
  const activity = shared ?? view.pairs ?? view.league ?? view.practice;
  write("pause", say(view.paused ? "wall.resume" : "wall.pause"));
  for (const id of ["pause", "steering"]) show(id, !view.ended);
  show("undo", undoStep(view) !== undefined);
  if (!dialog("menu").open) return;

  write("door", say(view.door_open ? "wall.close_door" : "wall.open_door"));
  show("stop", activity !== null && !activity.over);
  show("damage", view.damaged === true);
  drawPupilList(page.link, view);
  fill("past", view.activities, () => activityButtons(page, view));
  fill("files", view.id, () => [downloadButton(view.id, "menu-problem")]);
  write("folder", say("wall.kept_in", { folder: view.folder ?? "" }));
  for (const id of ["past-part", "files-part"]) show(id, view.activity !== null);
  show("fair-part", Boolean(shared?.dice_hash));
  write("dice-hash", shared?.dice_hash ?? "");
  write("seed-about", say(shared?.dice_seed ? "how.fair_seed" : "how.fair_later"));
  write("dice-seed", shared?.dice_seed ?? "");
}

/** @param {TeacherPage} page */
export function wireMenu(page) {
  const { link } = page;
  const close = () => dialog("menu").close();
  /** @type {(question: string, yes: string, route: string) => void} */
  const askToFinish = (question, yes, route) => ask(say(question), say(yes), () => link.post(route).then(close));
  /** @type {Record<string, (control: HTMLElement) => void>} */
  const presses = {
    "open-menu"() {
      clearProblem("menu-problem");
      dialog("menu").showModal();
      page.redraw();
    },
    "show-code": () => showSlide(page, "welcome", page.view?.activity_number),
    "close-menu": close,
    "pause": (control) => attempt(control, "problem", () => link.post("pause", { paused: !page.view?.paused })),
    "undo": () => askToUndo(page),
    "door": (control) => attempt(control, "menu-problem", () => link.post("door", { open: !page.view?.door_open })),
    "stop": () => askToFinish("wall.really_stop", "wall.stop", "stop"),
    "end": () => askToFinish("wall.really_end", "wall.end_class", "end"),
    "merge": () => askToMerge(link, page.view?.pupils ?? []),
    "delete": () => ask(say("wall.really_delete"), say("wall.delete_now"), () => deleteClass(link), { fields: [make("p", "", say("wall.delete_means"))] }),
  };
  for (const [id, press] of Object.entries(presses)) button(id).addEventListener("click", () => press(button(id)));
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !document.querySelector("dialog[open]")) askToUndo(page);
  });
}
