// What the teacher does with the mouse: the door, unfinished games, earlier slides, the files, and the end.

/** @import { Link } from "./link.js" */
/** @import { ClassView, Game } from "./types.js" */
import { request } from "../api.js";
import { button, make, show, write } from "../dom.js";
import { clearProblem } from "../problems.js";
import { say } from "../words.js";
import { ask, attempt, dialog, wireAsking } from "./ask.js";
import { downloadButton } from "./downloads.js";
import { actionButton, fill, nameLine } from "./parts.js";
import { undoStep } from "./real-dice.js";
import { askToMerge, drawRegister } from "./register.js";
import { activityButtons } from "./slides.js";
import { namesIn } from "./wall-pairs.js";

/** @type {Link} */
let link;
/** @type {ClassView} */
let view;
/** @type {(slide: string, activity?: number) => void} */
let showSlide;

/**
 * @param {string} question
 * @param {string} yes
 * @param {string} route
 */
const askToFinish = (question, yes, route) => ask(say(question), say(yes), () => link.post(route).then(() => dialog("menu").close()));

function askToUndo() {
  const undo = undoStep(view);
  if (undo) ask(undo.question, undo.label, () => link.post(undo.post[0], undo.post[1]));
}

async function deleteClass() {
  /** @type {{kept: string | null}} */
  const { kept } = await request(link.path, { token: link.token(), method: "DELETE" });
  write("gone-help", kept ? say("wall.files_kept", { folder: kept }) : "");
  await link.connection.poll();
}

/** @param {Game} game */
function gameRow(game) {
  const [first, second] = namesIn(game);
  /** @type {(label: string, winner?: number) => HTMLElement} */
  const settle = (label, winner) => actionButton("quiet", label, () => ask(say("wall.really_settle", { first, second }), label, () => link.post("pairs/settle", { game: game.id, winner })));
  const wins = game.pupils.flatMap((pupil, seat) => (pupil === null ? [] : settle(say("wall.let_win", { name: game.names[seat] }), pupil)));
  return make("li", "row", nameLine(say("front.versus", { first, second })), ...wins, settle(say("ending.no_result")));
}

/** @param {ClassView} latest */
export function drawMenu(latest) {
  view = latest;
  const { shared } = view;
  const activity = shared ?? view.pairs ?? view.league;
  write("pause", say(view.paused ? "wall.resume" : "wall.pause"));
  for (const id of ["pause", "steering"]) show(id, !view.ended);
  show("undo", undoStep(view) !== undefined);
  if (!dialog("menu").open) return;

  write("door", say(view.door_open ? "wall.close_door" : "wall.open_door"));
  show("stop", activity !== null && !activity.over);
  show("damage", view.damaged === true);
  drawRegister(link, view);
  const running = view.pairs?.games?.filter((game) => !game.over) ?? [];
  fill("running", running.map((game) => [game.id, game.names]), () => running.map(gameRow));
  show("running-part", running.length > 0);
  fill("past", view.activities, () => activityButtons(view, showSlide));
  fill("files", view.id, () => [downloadButton(view.id, "menu-problem")]);
  write("folder", say("wall.kept_in", { folder: view.folder ?? "" }));
  for (const id of ["past-part", "files-part"]) show(id, view.activity !== null);
  show("fair-part", Boolean(shared?.dice_hash));
  write("dice-hash", shared?.dice_hash ?? "");
  write("seed-about", say(shared?.dice_seed ? "how.fair_seed" : "how.fair_later"));
  write("dice-seed", shared?.dice_seed ?? "");
}

/**
 * @param {Link} followed
 * @param {typeof showSlide} goTo
 */
export function wireMenu(followed, goTo) {
  link = followed;
  showSlide = (slide, activity) => {
    dialog("menu").close();
    goTo(slide, activity);
  };
  /** @type {Record<string, (control: HTMLElement) => void>} */
  const presses = {
    "open-menu"() {
      clearProblem("menu-problem");
      dialog("menu").showModal();
      drawMenu(view);
    },
    "show-code": () => showSlide("welcome", view.activity_number),
    "close-menu": () => dialog("menu").close(),
    "pause": (control) => attempt(control, "problem", () => link.post("pause", { paused: !view.paused })),
    "undo": askToUndo,
    "door": (control) => attempt(control, "menu-problem", () => link.post("door", { open: !view.door_open })),
    "stop": () => askToFinish("wall.really_stop", "wall.stop", "stop"),
    "end": () => askToFinish("wall.really_end", "wall.end_class", "end"),
    "merge": () => askToMerge(link, view.pupils ?? []),
    "delete": () => ask(say("wall.really_delete"), say("wall.delete_now"), deleteClass, { fields: [make("p", "", say("wall.delete_means"))] }),
  };
  for (const [id, press] of Object.entries(presses)) button(id).addEventListener("click", () => press(button(id)));
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !document.querySelector("dialog[open]")) askToUndo();
  });
  wireAsking();
}
