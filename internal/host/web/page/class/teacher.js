// The teacher's page, which is projected: a row of slides that follows the class.

/** @import { Lobby } from "../types.js" */
/** @import { ClassView, Slide, Step } from "./types.js" */
import { codeOf, isTemporary, keepAsking, refusal, send } from "../api.js";
import { element, pause, show, write } from "../dom.js";
import { explain, hostReplied, showProblem } from "../problems.js";
import { guardTaps } from "../taps.js";
import { say, wordsLoaded } from "../words.js";
import { dialog } from "./ask.js";
import { wireChooser } from "./chooser.js";
import { offer, wireClicker } from "./clicker.js";
import { codeInAddress, Link } from "./link.js";
import { drawMenu, wireMenu } from "./menu.js";
import { drawOffer } from "./offers.js";
import { isUsed, openClasses } from "./own.js";
import { wireRealDice } from "./real-dice.js";
import { slidesOf, stepToActivity } from "./slides.js";
import { adoptToken, classPath, loadWork, obtainToken, saveWork, tokenFor } from "./tokens.js";
import { drawAddress, offerEarlier, welcomeSlide } from "./welcome.js";

const sections = ["loading", "gone", "welcome", "chooser", "throwing", "board"];
/** A laptop may change networks during a lesson. */
const addressEvery = 10000;

/** @type {ClassView | null} */
let view = null;
/** @type {ClassView | null} The class with an earlier activity in place of the latest. */
let earlier = null;
let fetchingEarlier = false;
/** @type {Lobby} */
let lobby;
/** @type {Link} */
let link;
/** The slide on the wall, which holds until the lesson is at another stage. */
let place = { stage: "", slide: "", activity: 0 };

/** @param {ClassView} shown */
const stageOf = (shown) => [shown.activity_number, shown.pairs?.round, shown.league?.over, shown.shared?.rolls, shown.ended].join();

/**
 * @param {Slide | undefined} slide
 * @returns {Step | undefined}
 */
const stepTo = (slide) => slide && { label: slide.label, slide: slide.id };

/**
 * @param {string} slide
 * @param {number} [activity]
 */
function go(slide, activity = place.activity) {
  if (!view) return;
  place = { stage: stageOf(view), slide, activity };
  saveWork("teacher", view.id, place);
}

/** @type {typeof go} */
function showSlide(slide, activity) {
  go(slide, activity);
  draw();
}

/**
 * The view that has the activity on the wall. An earlier one is fetched first, and again when the class has changed.
 * @param {ClassView} latest
 */
function viewOnWall(latest) {
  if (place.activity === latest.activity_number) return latest;
  const known = earlier?.activity_number === place.activity ? earlier : null;
  if (!fetchingEarlier && (known?.version ?? -1) < latest.version) fetchEarlier(latest);
  return known;
}

/** @param {ClassView} latest */
async function fetchEarlier(latest) {
  fetchingEarlier = true;
  try {
    earlier = await send(`${link.path}?activity=${place.activity}`, { token: link.token() });
    fetchingEarlier = false;
    draw();
  } catch (error) {
    fetchingEarlier = false;
    showSlide("first", latest.activity_number);
    showProblem("problem", error);
  }
}

/** @param {string} section */
function showSection(section) {
  for (const id of sections) show(id, id === section);
  document.body.dataset.section = section;
  for (const id of ["tools", "steps", "heading"]) show(id, view !== null);
}

function draw() {
  if (!view) return;
  if (place.stage !== stageOf(view)) go(view.ended ? "last" : "first", view.activity_number);
  const shown = viewOnWall(view);
  if (!shown) return;
  const slides = slidesOf(shown, showSlide);
  const at = place.slide === "last" ? slides.length - 1 : Math.max(0, slides.findIndex((slide) => slide.id === place.slide));
  const interlude = place.slide === "welcome" && view.activity !== null;
  const slide = interlude ? { ...welcomeSlide(view), next: stepTo(slides[0]), back: stepTo(slides[slides.length - 1]) } : slides[at];
  const paused = view.paused && !view.ended && shown === view;

  showSection(slide.section ?? "board");
  write("title", slide.title);
  write("note", slide.note ?? "");
  show("paused", paused);
  drawAddress(view, lobby);
  drawOffer(link, view);
  drawMenu(view);
  const next = slide.next ?? stepTo(slides[at + 1]) ?? stepToActivity(view, place.activity + 1, "first");
  const back = slide.back ?? stepTo(slides[at - 1]) ?? stepToActivity(view, place.activity - 1, "last");
  if (paused) offer({ label: say("wall.resume"), post: ["pause", { paused: false }] }, undefined);
  else offer(next, back);
  slide.draw();
}

let drawing = 0;

/** Twenty games send views faster than a slow computer draws them, so only the latest is drawn. */
function drawSoon() {
  drawing = drawing || setTimeout(() => {
    drawing = 0;
    draw();
  });
}

/** @param {unknown} why */
function drawGone(why) {
  view = null;
  const locked = codeOf(why) === "wall.not_yours";
  for (const id of ["ask", "menu"]) dialog(id).close();
  write("gone-why", explain(why));
  if (locked) write("gone-help", say("wall.way_back_in", { code: codeInAddress() }));
  element("as-pupil").setAttribute("href", `/c/${encodeURIComponent(codeInAddress())}`);
  show("as-pupil", locked);
  show("offer", false);
  showSection("gone");
}

/** Gives the code of a new class. One that nobody has joined yet is as good as new. */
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

/** @param {string} id */
function follow(id) {
  place = loadWork("teacher", id) ?? place;
  document.title = say("classroom.title", { code: id });
  link = new Link("teacher", id, {
    state(latest) {
      view = latest.role === "teacher" ? latest : null;
      hostReplied();
      drawSoon();
    },
    online: (online) => show("offline", !online),
    gone: drawGone,
    refused: () => link.connection.stop(refusal("wall.not_yours")),
  });
  wireClicker({ go, draw, post: (route, body) => link.post(route, body) });
  wireChooser(lobby, draw);
  wireRealDice(draw);
  wireMenu(link, showSlide);
  addEventListener("resize", draw);
}

async function start() {
  // The host's link holds a key, which must not stay in the address bar of a projector.
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("hashchange", () => location.reload());
  [lobby] = await Promise.all([keepAsking("lobby"), wordsLoaded]);
  const id = codeInAddress() === "NEW" ? await openClass() : codeInAddress();
  history.replaceState(null, "", `/class/${encodeURIComponent(id)}${location.search}`);
  if (key) await adoptToken("teacher", id, key);
  if (!tokenFor("teacher", id)) {
    await keepAsking(classPath(id)); // which says so if there is no such class
    throw refusal("wall.not_yours");
  }
  follow(id);
  offerEarlier((await openClasses("teacher")).find((open) => open.id !== id && open.pupils?.length));
  for (;;) {
    await pause(addressEvery);
    lobby = await keepAsking("lobby");
    draw();
  }
}

guardTaps();
start().catch(drawGone);
