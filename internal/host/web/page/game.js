// One game's page. It knows no rules: it draws the states that the server sends, and sends the player's actions back.

/** @import { Card } from "./board.js" */
/** @import { Link } from "./class/link.js" */
/** @import { ClassView } from "./class/types.js" */
/** @import { Advice } from "./coach.js" */
/** @import { FirstHash, Lobby, State, Turn, View } from "./types.js" */
import { settlePress } from "./actions.js";
import { announceChanges } from "./announce.js";
import { codeInAddress, gamePath, keepAsking } from "./api.js";
import { drawBoard } from "./board.js";
import { drawClaim } from "./claims.js";
import { followClass, leadBackToClass } from "./class/game.js";
import { drawCoach, wireCoach } from "./coach.js";
import { Connection } from "./connection.js";
import { drawControls, wireControls } from "./controls.js";
import { drawRules, isClassic } from "./dice.js";
import { element, show, write } from "./dom.js";
import { wireMute } from "./effects.js";
import { drawFairness } from "./fair.js";
import { focusOn, keepFocus } from "./focus.js";
import { drawInvitation, wireInvitation } from "./invite.js";
import { drawJoin, isJoining, wireJoin } from "./join.js";
import { clearTemporaryProblems, explainGone } from "./problems.js";
import { drawResult } from "./result.js";
import { isPlaying, namesOf, otherPeople } from "./seats.js";
import { promptOf, termsOf } from "./sentences.js";
import { fitNames } from "./shorten.js";
import { guardTaps } from "./taps.js";
import { inheritTicket, keepFirstHash, ticketFor, viewOf } from "./tickets.js";
import { drawTurns } from "./turns.js";
import { say, wordsLoaded } from "./words.js";

/**
 * @typedef {object} GamePage
 * @property {Connection} connection
 * @property {() => void} redraw
 * @property {() => void} seatChanged call it when this browser may have been given a seat
 * @property {boolean} online
 * @property {{turn: Turn, row: HTMLElement}[]} turns all that are known, from the first on
 * @property {Card[]} cards one for each seat
 * @property {State} [game] the latest state
 * @property {State} [announced] the last state that was read to a screen reader
 * @property {Lobby} [lobby]
 * @property {string} [screen] the one that is shown, with its phase
 * @property {number} [movesDrawn] the count of moves when the dice were last drawn
 * @property {boolean} [joining] a request for a seat is pending
 * @property {boolean} [recovering] a request for a seat is being repeated, as its reply was lost
 * @property {{control: HTMLElement, worked: (now: State) => boolean}} [pending] the action that has been sent
 * @property {{problem: string, version: number}} [failure] the element that shows an error, and the game's version at the time
 * @property {Advice} [advice] the latest that was asked for
 * @property {Promise<unknown>} [givingHeadStarts] the latest request that sets them
 * @property {boolean} [inheriting] the game before this rematch is being fetched, for the seat
 * @property {{state: State, ends: number}} [countdown] to a claim, and the state that it was worked out from
 * @property {number} [countdownTimer]
 * @property {Promise<void>} [fetchingTurns]
 * @property {FirstHash} [firstHash]
 * @property {Link} [classLink] to the class that arranged the game
 * @property {ClassView} [classView]
 * @property {boolean} [leaving] for the class's page
 */

const screens = ["loading", "gone", "invite", "join", "table"];

/**
 * @param {GamePage} page
 * @param {string} screen
 * @param {string} [phase] of that screen. A new one scrolls to the top, where the news is.
 */
function showScreen(page, screen, phase = "") {
  for (const name of screens) show(name, name === screen);
  if (page.screen !== screen + phase) scrollTo(0, 0);
  page.screen = screen + phase;
}

/** @param {GamePage} page */
function announceNews(page) {
  // Someone who is joining has no seat yet, and would be told that they are only watching.
  if (!page.game || page.inheriting || !element("join").hidden) return;
  announceChanges({ ...viewOf(page.game), spoken: true }, page.announced);
  page.announced = page.game;
}

/**
 * For a rematch that is opened by its own address: only the game before it says who has which seat.
 * @param {GamePage} page
 * @param {string} previous
 */
async function inheritSeat(page, previous) {
  page.inheriting = true;
  await keepAsking(gamePath(previous)).then(inheritTicket, () => {}); // without that game the viewer can only watch
  page.inheriting = false;
  page.seatChanged();
}

/**
 * @param {GamePage} page
 * @param {State} state
 */
function receive(page, state) {
  if (state.id !== page.connection.id) { // the server has corrected a mistyped code
    location.replace(`/g/${state.id}${location.hash}`);
    return;
  }
  const before = page.game;
  if (before?.status === "over" && state.status !== "over") location.reload(); // the teacher has taken the result back
  page.game = state;
  clearTemporaryProblems();
  followClass(page, state);
  if (!before && state.previous && ticketFor(state.previous) && !ticketFor(state.id)) inheritSeat(page, state.previous);
  inheritTicket(state);
  const kept = keepFirstHash(state);
  page.firstHash = page.firstHash ?? kept;
  draw(page);
  settlePress(page, state);
  announceNews(page);
  if (state.next && ticketFor(state.next) && before && !before.next) location.assign(`/g/${state.next}`);
}

/** @param {GamePage} page */
function draw(page) {
  const { game, lobby } = page;
  const view = game && viewOf(game);
  const claimable = view && isPlaying(view) && lobby?.claims.allowed && otherPeople(view).some((seat) => !view.state.out[seat]);
  write("offline", claimable ? say("play.offline_claim", { count: lobby?.claims.away_seconds ?? 0 }) : say("play.offline"));
  show("offline", !page.online);
  if (!view || page.inheriting || page.connection.stopped) return;
  const { state, me } = view;
  write("about", say("play.about", { code: state.id, goal: state.goal }));
  document.title = isPlaying(view) && state.current === me ? say("play.title_your_turn") : say("play.title", { code: state.id });
  // The game may start just before the reply with the seat arrives. Meanwhile its player must not be shown as a watcher.
  if (me === null && (isJoining(page, state) || state.status === "waiting")) {
    showScreen(page, "join");
    drawJoin(view);
  } else if (state.status === "waiting") {
    showScreen(page, "invite");
    drawInvitation(view, lobby);
  } else {
    const arriving = element("table").hidden;
    // Few players know any other variant, so its rules start unfolded.
    if (arriving && state.status === "playing" && !isClassic(state)) element("rules").setAttribute("open", "");
    showScreen(page, "table", `${state.status} ${isPlaying(view)}`);
    drawTable(page, view);
    if (arriving && state.status === "playing") focusOn(element("prompt"));
  }
  fitNames(document.body, namesOf(state));
}

/**
 * @param {GamePage} page
 * @param {View} view
 */
function drawTable(page, view) {
  const { state, me } = view;
  drawBoard(page, view);
  const paused = page.classView?.paused === true && state.status === "playing";
  drawControls(view, page.online && !paused);
  drawCoach(page, view);
  drawClaim(page, view);
  drawTurns(page, view);
  drawRules("how", state, state.goal);
  if (page.online) write("prompt", paused ? say("class.paused") : promptOf(view));
  else write("prompt", say("play.wait_for_connection"));
  show("too-late", me === null && state.status === "playing" && location.hash !== "#watch");
  const hasMoved = page.turns.some(({ turn }) => turn.seat === me);
  write("terms", isPlaying(view) && !hasMoved ? termsOf(view).join(" ") : "");
  show("mute", !state.class && me !== null);
  drawFairness(page, view);
  if (state.status === "over") drawResult(view);
}

async function start() {
  await wordsLoaded;
  const id = codeInAddress();
  const arrangedBy = ticketFor(id)?.class;
  /** @type {GamePage} */
  const page = {
    connection: new Connection(id, {
      state: (state) => receive(page, state),
      gone(why) {
        document.title = say("page.title");
        explainGone(why, "play.go_to_game", "/g/");
        showScreen(page, "gone");
        leadBackToClass(page, arrangedBy);
      },
      online(online) {
        if (online === page.online) return;
        page.online = online;
        draw(page);
      },
    }),
    redraw: () => draw(page),
    seatChanged() {
      page.connection.check();
      draw(page);
      announceNews(page);
    },
    online: true,
    turns: [],
    cards: [],
  };
  wireControls(page);
  wireCoach(page);
  wireMute();
  wireInvitation(page);
  wireJoin(page);
  addEventListener("storage", (event) => event.key?.endsWith(`seat.${id}`) && page.seatChanged()); // by another tab
  document.addEventListener("visibilitychange", page.redraw);
  addEventListener("resize", page.redraw);
  page.lobby = await keepAsking("lobby");
  draw(page);
}

guardTaps();
keepFocus();
start();
