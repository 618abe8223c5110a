// What the teacher does with the mouse: the door, the pupils, unfinished games, the files, and the end.

/** @import { Link } from "./link.js" */
/** @import { ClassView, Game, Pupil } from "./types.js" */
import { button, element, input, make, markBusy, show, write } from "../dom.js";
import { clearProblem, showProblem } from "../problems.js";
import { say } from "../words.js";
import { downloadButtons } from "./downloads.js";
import { actionButton, fill, nameLine } from "./parts.js";
import { namesIn } from "./wall-pairs.js";

/** @type {Link} */
let link;
/** @type {ClassView} */
let view;
/** What the question's Yes sends. */
let agree = () => Promise.resolve();

/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (element(id));

/**
 * @param {HTMLElement} control
 * @param {string} problem
 * @param {() => Promise<void>} act
 */
async function attempt(control, problem, act) {
  if (control.getAttribute("aria-busy") === "true") return;
  clearProblem(problem);
  markBusy(control, true);
  await act().catch((error) => showProblem(problem, error));
  markBusy(control, false);
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {() => Promise<void>} act
 * @param {string} [name] to be edited
 */
function ask(question, yes, act, name) {
  agree = act;
  write("ask-question", question);
  write("ask-yes", yes);
  clearProblem("ask-problem");
  show("ask-name", name !== undefined);
  input("ask-name").value = name ?? "";
  dialog("ask").showModal();
  if (name === undefined) button("ask-no").focus();
  else input("ask-name").select();
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {string} route
 */
const askToFinish = (question, yes, route) => ask(say(question), say(yes), () => link.post(route).then(() => dialog("menu").close()));

/** @param {Pick<Pupil, "pupil" | "name">} row */
function pupilRow({ pupil, name }) {
  const rename = actionButton("quiet", say("wall.rename"), () => ask(say("wall.new_name", { name }), say("wall.rename"), () => link.post("rename", { pupil, name: input("ask-name").value }), name));
  const remove = actionButton("quiet", say("wall.remove"), () => ask(say("wall.really_remove", { name }), say("wall.remove"), () => link.post("remove", { pupil })));
  rename.setAttribute("aria-label", say("wall.rename_pupil", { name }));
  remove.setAttribute("aria-label", say("wall.remove_pupil", { name }));
  const row = make("li", "row", nameLine(name), rename, remove);
  row.dataset.pupil = String(pupil);
  return row;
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
  write("pupil-count", say("wall.pupils", { count: view.pupils?.length ?? 0 }));
  write("pause", say(view.paused ? "wall.resume" : "wall.pause"));
  for (const id of ["pause", "steering"]) show(id, !view.ended);
  if (!dialog("menu").open) return;

  write("door", say(view.door_open ? "wall.close_door" : "wall.open_door"));
  show("stop", activity !== null && !activity.over);
  const pupils = (view.pupils ?? []).map(({ pupil, name }) => ({ pupil, name }));
  fill("pupils", pupils, () => pupils.map(pupilRow));
  show("pupils-part", pupils.length > 0 && !view.ended);
  const running = view.pairs?.games?.filter((game) => !game.over) ?? [];
  fill("running", running.map((game) => [game.id, game.names]), () => running.map(gameRow));
  show("running-part", running.length > 0);
  fill("files", view.activities, () => downloadButtons(view, "menu-problem"));
  write("folder", say("wall.kept_in", { folder: view.folder ?? "" }));
  show("files-part", view.activity !== null);
  show("fair-part", Boolean(shared?.dice_hash));
  write("dice-hash", shared?.dice_hash ?? "");
  write("seed-about", say(shared?.dice_seed ? "how.fair_seed" : "how.fair_later"));
  write("dice-seed", shared?.dice_seed ?? "");
}

/**
 * @param {Link} followed
 * @param {() => void} showCode
 */
export function wireMenu(followed, showCode) {
  link = followed;
  /** @type {Record<string, (control: HTMLElement) => void>} */
  const presses = {
    "open-menu"() {
      clearProblem("menu-problem");
      dialog("menu").showModal();
      drawMenu(view);
    },
    "show-code"() {
      dialog("menu").close();
      showCode();
    },
    "close-menu": () => dialog("menu").close(),
    "pause": (control) => attempt(control, "problem", () => link.post("pause", { paused: !view.paused })),
    "door": (control) => attempt(control, "menu-problem", () => link.post("door", { open: !view.door_open })),
    "stop": () => askToFinish("wall.really_stop", "wall.stop", "stop"),
    "end": () => askToFinish("wall.really_end", "wall.end_class", "end"),
    "ask-no": () => dialog("ask").close(),
  };
  for (const [id, press] of Object.entries(presses)) button(id).addEventListener("click", () => press(button(id)));
  element("ask-form").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(button("ask-yes"), "ask-problem", () => agree().then(() => dialog("ask").close()));
  });
}
