// The teacher's page, which is projected: a row of slides that follows the class.

/** @import { Lobby } from "../types.js" */
/** @import { ClassView, Slide, Step } from "./types.js" */
import { isTemporary, keepAsking, refusal } from "../api.js";
import { element, pause, show, write } from "../dom.js";
import { explain, hostReplied } from "../problems.js";
import { guardTaps } from "../taps.js";
import { say, wordsLoaded } from "../words.js";
import { chooserSlide, endedSlide, wireChooser } from "./chooser.js";
import { offer, wireClicker } from "./clicker.js";
import { codeInAddress, Link } from "./link.js";
import { drawMenu, wireMenu } from "./menu.js";
import { openClasses } from "./own.js";
import { wireRealDice } from "./real-dice.js";
import { loadWork, obtainToken, saveWork, tokenFor } from "./tokens.js";
import { dieSlides } from "./wall-die.js";
import { leagueSlides } from "./wall-league.js";
import { pairsSlides } from "./wall-pairs.js";
import { drawAddress, offerEarlier, welcomeSlide } from "./welcome.js";

const sections = ["loading", "gone", "welcome", "chooser", "throwing", "board"];
/** A laptop may change networks during a lesson. */
const addressEvery = 10000;

/** @type {ClassView | null} */
let view = null;
/** @type {Lobby} */
let lobby;
/** The slide on the wall, which holds until the lesson is at another stage. */
let place = { stage: "", slide: "" };

/** @param {ClassView} shown */
const stageOf = (shown) => [shown.activity_number, shown.pairs?.round, shown.league?.over, shown.ended].join();

/**
 * @param {ClassView} shown
 * @returns {Slide[]}
 */
function slidesOf(shown) {
  const last = shown.ended ? endedSlide(shown) : chooserSlide(shown);
  if (shown.shared) return [...dieSlides(shown, shown.shared), last];
  if (shown.pairs) return [...pairsSlides(shown.pairs), last];
  if (shown.league) return [...leagueSlides(shown, shown.league), last];
  return shown.ended ? [last] : [welcomeSlide(shown), last];
}

/**
 * @param {Slide | undefined} slide
 * @returns {Step | undefined}
 */
const stepTo = (slide) => slide && { label: slide.label, slide: slide.id };

/** @param {string} slide */
function go(slide) {
  if (!view) return;
  place = { stage: stageOf(view), slide };
  saveWork("teacher", view.id, place);
}

/** @param {string} section */
function showSection(section) {
  for (const id of sections) show(id, id === section);
  document.body.dataset.section = section;
  for (const id of ["tools", "steps", "heading"]) show(id, view !== null);
}

function draw() {
  if (!view) return;
  const slides = slidesOf(view);
  if (place.stage !== stageOf(view)) go(view.ended ? "ended" : slides[0].id);
  const at = Math.max(0, slides.findIndex((slide) => slide.id === place.slide));
  const interlude = place.slide === "welcome" && view.activity !== null;
  const slide = interlude ? { ...welcomeSlide(view), next: stepTo(slides[0]) } : slides[at];

  showSection(slide.section ?? "board");
  write("title", slide.title);
  write("note", slide.note ?? "");
  show("paused", view.paused && !view.ended);
  drawAddress(view, lobby);
  drawMenu(view);
  if (view.paused && !view.ended) offer({ label: say("wall.resume"), post: ["pause", { paused: false }] }, undefined);
  else offer(slide.next ?? stepTo(slides[at + 1]), slide.back ?? stepTo(slides[at - 1]));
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
  write("gone-why", explain(why));
  showSection("gone");
}

/** Gives the code of a new class. One that nobody has joined yet is as good as new. */
async function openClass() {
  const unused = (await openClasses("teacher")).find((open) => open.pupils?.length === 0 && open.door_open && !open.paused);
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
  const link = new Link("teacher", id, {
    state(latest) {
      view = latest.role === "teacher" ? latest : null;
      hostReplied();
      drawSoon();
    },
    online: (online) => show("offline", !online),
    gone: drawGone,
    refused: () => drawGone(refusal("wall.not_yours")),
  });
  wireClicker({ go, draw, post: (route, body) => link.post(route, body) });
  wireChooser(lobby, draw);
  wireRealDice(draw);
  wireMenu(link, () => {
    go("welcome");
    draw();
  });
  addEventListener("resize", draw);
}

async function start() {
  [lobby] = await Promise.all([keepAsking("lobby"), wordsLoaded]);
  const id = codeInAddress() === "NEW" ? await openClass() : codeInAddress();
  history.replaceState(null, "", `/class/${encodeURIComponent(id)}${location.search}`);
  if (!tokenFor("teacher", id)) {
    element("as-pupil").setAttribute("href", `/c/${encodeURIComponent(id)}`);
    show("as-pupil", true);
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
