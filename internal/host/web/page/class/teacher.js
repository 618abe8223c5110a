// The teacher's page: a row of slides that follows the class. It is projected, and so is also called the wall.

/** @import { ChosenRules } from "../rules-form.js" */
/** @import { Lobby } from "../types.js" */
/** @import { Clicker } from "./clicker.js" */
/** @import { TypedThrow } from "./real-dice.js" */
/** @import { Explored } from "./wall-what-if.js" */
/** @import { ClassView, Entry, Shared, Slide, Step } from "./types.js" */
import { codeInAddress, codeOf, isTemporary, keepAsking, refusal, send } from "../api.js";
import { dialog, element, pause, show, write } from "../dom.js";
import { keepFocus } from "../focus.js";
import { clearTemporaryProblems, explain, showProblem } from "../problems.js";
import { RulesForm } from "../rules-form.js";
import { fitNames } from "../shorten.js";
import { guardTaps } from "../taps.js";
import { say, wordsLoaded } from "../words.js";
import { keepAwake } from "./awake.js";
import { changeRules, wireChooser } from "./chooser.js";
import { drawSteps, wireClicker } from "./clicker.js";
import { Link } from "./link.js";
import { drawMenu, wireMenu } from "./menu.js";
import { drawOffer } from "./offers.js";
import { isUsed, openClasses } from "./own.js";
import { wireRealDice } from "./real-dice.js";
import { goTo, slidesOf, stageOf, stepToActivity } from "./slides.js";
import { makeCountdown } from "./throws.js";
import { adoptToken, classPath, loadWork, obtainToken, tokenFor } from "./tokens.js";
import { wirePace } from "./wall-die.js";
import { drawAddress, welcomeSlide } from "./welcome.js";

/**
 * @typedef {object} TeacherPage
 * @property {Link} link
 * @property {() => void} redraw
 * @property {(shared: Shared) => void} drawCountdown
 * @property {Lobby} lobby
 * @property {{stage: string, slide: string, activity: number}} position the slide that is shown, until the lesson reaches another stage
 * @property {Clicker} clicker
 * @property {{stage: string, id: string, byMouse: boolean}} choice of what to do next
 * @property {Record<string, {goal: string, rules: ChosenRules, activity?: number}>} settings what has been typed for each choice, and after which activity, so that none takes over another's
 * @property {RulesForm} rulesForm the one that the chooser and What if? share
 * @property {TypedThrow} typed
 * @property {Explored} [explored]
 * @property {{activity: number, entries: Entry[]}} [leagueTable] as it was last shown
 * @property {ClassView} [view] the latest
 * @property {ClassView} [earlierView] the class with an earlier activity in place of the latest
 * @property {boolean} [fetchingEarlier]
 * @property {ClassView} [otherClass] one that this browser teaches and has not ended
 * @property {number} [drawTimer]
 */

const sections = ["loading", "gone", "welcome", "chooser", "throwing", "exploring", "board"];
/** How often the server's address is fetched again, since a laptop may change networks during a lesson. */
const addressEvery = 10000;

/**
 * @param {Slide | undefined} slide
 * @returns {Step | undefined}
 */
const stepTo = (slide) => slide && { label: slide.label, slide: slide.id };

/**
 * The view with the activity that is to be shown. An earlier activity has to be fetched, and again whenever the class changes.
 * @param {TeacherPage} page
 * @param {ClassView} latest
 */
function viewToShow(page, latest) {
  if (page.position.activity === latest.activity_number) return latest;
  const known = page.earlierView?.activity_number === page.position.activity ? page.earlierView : undefined;
  if (!page.fetchingEarlier && (known?.version ?? -1) < latest.version) fetchEarlier(page, latest);
  return known;
}

/**
 * @param {TeacherPage} page
 * @param {ClassView} latest
 */
async function fetchEarlier(page, latest) {
  page.fetchingEarlier = true;
  try {
    page.earlierView = await send(`${page.link.path}?activity=${page.position.activity}`, { token: page.link.token() });
    page.fetchingEarlier = false;
    draw(page);
  } catch (error) {
    page.fetchingEarlier = false;
    goTo(page, "first", latest.activity_number);
    draw(page);
    showProblem("problem", error);
  }
}

/** @param {string} section */
function showSection(section) {
  for (const id of sections) show(id, id === section);
  document.body.dataset.section = section;
  for (const id of ["tools", "steps", "heading"]) show(id, section !== "gone");
}

/** @param {TeacherPage} page */
function draw(page) {
  const { view } = page;
  if (!view) return;
  if (page.position.stage !== stageOf(view)) goTo(page, view.ended ? "last" : "first", view.activity_number);
  const shown = viewToShow(page, view);
  if (!shown) return;
  const slides = slidesOf(page, shown);
  const { slide: wanted, activity } = page.position;
  const at = wanted === "last" ? slides.length - 1 : Math.max(0, slides.findIndex((slide) => slide.id === wanted));
  const welcomeAgain = wanted === "welcome" && view.activity !== null;
  const slide = welcomeAgain ? { ...welcomeSlide(page, view), next: stepTo(slides[0]), back: stepTo(slides[slides.length - 1]) } : slides[at];
  const paused = view.paused && !view.ended && shown === view;

  showSection(slide.section ?? "board");
  write("title", slide.title);
  write("note", slide.note ?? "");
  show("paused", paused);
  drawAddress(view, page.lobby);
  drawOffer(page.link, view);
  drawMenu(page, view);
  const next = slide.next ?? stepTo(slides[at + 1]) ?? stepToActivity(view, activity + 1, "first");
  const back = slide.back ?? stepTo(slides[at - 1]) ?? stepToActivity(view, activity - 1, "last");
  if (paused) drawSteps(page.clicker, { label: say("wall.resume"), post: ["pause", { paused: false }] }, undefined);
  else drawSteps(page.clicker, next, back);
  slide.draw();
  fitNames(document.body, (view.pupils ?? []).map(({ name }) => name));
}

/**
 * @param {TeacherPage} page
 * @param {ClassView} view
 */
function receive(page, view) {
  page.view = view.role === "teacher" ? view : undefined;
  clearTemporaryProblems();
  // Twenty games send views faster than a slow computer draws them, so only the latest is drawn.
  page.drawTimer = page.drawTimer ?? setTimeout(() => {
    page.drawTimer = undefined;
    draw(page);
  });
}

/** @param {unknown} why */
function drawGone(why) {
  const locked = codeOf(why) === "wall.not_yours";
  for (const id of ["ask", "menu"]) dialog(id).close();
  write("gone-why", explain(why));
  if (locked) write("gone-help", say("wall.way_back_in", { code: codeInAddress() }));
  element("as-pupil").setAttribute("href", `/c/${encodeURIComponent(codeInAddress())}`);
  show("as-pupil", locked);
  show("offer", false);
  showSection("gone");
}

/** Returns the code of a new class, or of an earlier one that nobody has joined. */
async function openClass() {
  const unused = (await openClasses("teacher")).find((open) => !isUsed(open) && open.door_open && !open.paused);
  for (;;) {
    try {
      return unused?.id ?? (await obtainToken("teacher", "classes", {}));
    } catch (error) {
      if (!isTemporary(error)) throw error;
      write("loading", explain(error));
      await pause(2000);
    }
  }
}

async function start() {
  // The host's link holds a key, which must not stay in the address bar of a projector.
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("hashchange", () => location.reload());
  /** @type {[Lobby, void]} */
  const [lobby] = await Promise.all([keepAsking("lobby"), wordsLoaded]);
  const id = codeInAddress() === "NEW" ? await openClass() : codeInAddress();
  history.replaceState(null, "", `/class/${encodeURIComponent(id)}${location.search}`);
  if (key) await adoptToken("teacher", id, key);
  if (!tokenFor("teacher", id)) {
    await keepAsking(classPath(id)); // throws a better reason if there is no such class
    throw refusal("wall.not_yours");
  }
  document.title = say("classroom.title", { code: id });
  /** @type {TeacherPage} */
  const page = {
    link: new Link("teacher", id, {
      state: (view) => receive(page, view),
      online: (online) => show("offline", !online),
      gone(why) {
        page.view = undefined;
        drawGone(why);
      },
      refused: () => page.link.connection.stop(refusal("wall.not_yours")),
    }),
    redraw: () => draw(page),
    drawCountdown: makeCountdown(),
    lobby,
    position: loadWork("teacher", id) ?? { stage: "", slide: "", activity: 0 },
    clicker: { steps: {}, shownAt: { next: 0, back: 0 } },
    choice: { stage: "", id: "", byMouse: false },
    settings: {},
    rulesForm: new RulesForm(lobby, (rules, goal) => changeRules(page, rules, goal), () => draw(page)),
    typed: { throw: "", count: 1, faces: [0], aside: -1 },
  };
  wireClicker(page);
  wireChooser(page);
  wireRealDice(page);
  wirePace(page);
  wireMenu(page);
  keepAwake();
  addEventListener("resize", page.redraw);
  page.otherClass = (await openClasses("teacher")).find((open) => open.id !== id && open.pupils?.length);
  for (;;) {
    draw(page);
    await pause(addressEvery);
    page.lobby = await keepAsking("lobby");
  }
}

guardTaps();
keepFocus();
start().catch(drawGone);
