// One game's page. It holds no rules: it draws the server's states, and sends presses back.

/** @import { Lobby, State, View } from "./types.js" */
import { settlePress } from "./actions.js";
import { announceChanges } from "./announce.js";
import { Failure, keepAsking } from "./api.js";
import { drawBoard } from "./board.js";
import { drawClaim } from "./claims.js";
import { escort, isClassPaused, leadBackToClass } from "./class/escort.js";
import { Connection } from "./connection.js";
import { drawControls, wireControls } from "./controls.js";
import { drawRules } from "./dice.js";
import { element, show, write } from "./dom.js";
import { drawFairness, noteFairness } from "./fair.js";
import { drawInvitation, wireInvitation } from "./invite.js";
import { drawJoin, isJoining, wireJoin } from "./join.js";
import { explain, hostReplied } from "./problems.js";
import { drawResult } from "./result.js";
import { isPlaying, otherPeople } from "./seats.js";
import { promptOf } from "./sentences.js";
import { guardTaps } from "./taps.js";
import { inheritTicket, ticketFor, viewOf } from "./tickets.js";
import { drawTurns } from "./turns.js";
import { say, wordsLoaded } from "./words.js";

const screens = ["loading", "gone", "invite", "join", "table"];

/** @type {Connection} */
let connection;
/** @type {State | null} */
let shown = null;
/** @type {State | null} */
let announced = null;
/** @type {Lobby | null} */
let lobby = null;
let online = true;
let phase = "";

/**
 * @param {string} screen
 * @param {string} [stage] of that screen. Each new one begins at the top, where its news is.
 */
function showScreen(screen, stage = "") {
  for (const name of screens) show(name, name === screen);
  if (phase !== screen + stage) scrollTo(0, 0);
  phase = screen + stage;
}

/** Whoever is joining has no seat yet, and must not hear that they are only watching. */
function announceNews() {
  if (!shown || !element("join").hidden) return;
  announceChanges(viewOf(shown), announced);
  announced = shown;
}

/** @param {State} state */
function receive(state) {
  if (state.id !== connection.id) {
    location.replace(`/g/${state.id}${location.hash}`);
    return;
  }
  const before = shown;
  if (before?.status === "over" && state.status !== "over") location.reload(); // the teacher has taken the result back
  shown = state;
  hostReplied();
  escort(state, draw, reseat);
  if (inheritTicket(state.previous, state.id)) connection.check();
  inheritTicket(state.id, state.next);
  noteFairness(state);
  const view = viewOf(state);
  draw();
  settlePress(state);
  announceNews();
  if (view.me !== null && state.next && before && !before.next) location.assign(`/g/${state.next}`);
}

/** @param {View | null} view */
function drawBanner(view) {
  const claimable = view && isPlaying(view) && lobby?.claims.allowed && otherPeople(view).some((seat) => !view.state.out[seat]);
  write("offline", claimable ? say("play.offline_claim", { count: lobby?.claims.away_seconds ?? 0 }) : say("play.offline"));
  show("offline", !online);
}

function draw() {
  const view = shown && viewOf(shown);
  drawBanner(view);
  if (!view || connection.stopped) return;
  const { state, me } = view;
  write("about", say("play.about", { code: state.id, goal: state.goal }));
  document.title = isPlaying(view) && state.current === me ? say("play.title_your_turn") : say("play.title", { code: state.id });
  // Whoever is joining would otherwise be a watcher for an instant, until their seat arrives.
  if (me === null && (isJoining(state) || state.status === "waiting")) {
    showScreen("join");
    drawJoin(view);
  } else if (state.status === "waiting") {
    showScreen("invite");
    drawInvitation(view, lobby);
  } else {
    // Few know the other dice, so their rules start unfolded.
    if (element("table").hidden && state.status === "playing" && state.dice !== "classic") element("rules").setAttribute("open", "");
    showScreen("table", `${state.status} ${isPlaying(view)}`);
    drawTable(view);
  }
}

/** @param {View} view */
function drawTable(view) {
  const { state, me } = view;
  drawBoard(view);
  const paused = isClassPaused() && state.status === "playing";
  drawControls(view, online && !paused);
  drawClaim(view, online);
  drawTurns(() => viewOf(shown ?? state));
  drawRules("how", state.dice, state.goal);
  if (online) write("prompt", paused ? say("class.paused") : promptOf(view));
  else write("prompt", say("play.wait_for_connection"));
  show("too-late", me === null && state.status === "playing" && location.hash !== "#watch");
  drawFairness(view);
  if (state.status === "over") drawResult(view);
}

/** @param {unknown} why */
function drawGone(why) {
  const meant = why instanceof Failure ? why.reason.values?.code : undefined;
  document.title = say("page.title");
  write("gone-why", explain(why));
  show("meant", meant !== undefined);
  if (meant) write("meant", say("play.go_to_game", { code: meant }));
  element("meant").setAttribute("href", `/g/${meant}`);
  showScreen("gone");
}

/** Takes up a seat that this tab, or another, has just been given. */
function reseat() {
  connection.check();
  draw();
  announceNews();
}

/** It may be mistyped. If the server can still tell the game, the page moves to the true code. */
function codeInAddress() {
  const typed = location.pathname.slice("/g/".length);
  try {
    return decodeURIComponent(typed).replace(/\/$/, "").toUpperCase();
  } catch {
    return typed;
  }
}

async function start() {
  await wordsLoaded;
  const id = codeInAddress();
  const arrangedBy = ticketFor(id)?.class;
  connection = new Connection(id, {
    state: receive,
    gone(why) {
      drawGone(why);
      leadBackToClass(arrangedBy);
    },
    online(now) {
      if (now === online) return;
      online = now;
      draw();
    },
  });
  wireControls(connection);
  wireInvitation(connection);
  wireJoin(id, reseat);
  addEventListener("storage", (event) => event.key?.endsWith(`seat.${id}`) && reseat());
  document.addEventListener("visibilitychange", draw);
  lobby = await keepAsking("lobby");
  draw();
}

guardTaps();
start();
