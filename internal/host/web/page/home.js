// The front page: a name, then play, create, join or watch.

/** @import { List } from "./lists.js" */
/** @import { Followed } from "./mine.js" */
/** @import { RulesForm } from "./rules-form.js" */
/** @import { SeatRow } from "./setup.js" */
/** @import { Lobby, State, Summary } from "./types.js" */
import { codeOf, Failure, keepAsking, qrOf, refusal, send, sharedOrigin, statusOf } from "./api.js";
import { drawOwnClasses, enterClass } from "./class/front.js";
import { button, element, input, markBusy, onSubmit, pause, show, write } from "./dom.js";
import { keepFocus } from "./focus.js";
import { drawList, loadList } from "./lists.js";
import { drawOwnGames, loadOwnGames, recoverJoin } from "./mine.js";
import { rememberName, showSeatingProblem, wireName } from "./name.js";
import { clearProblem, clearTemporaryProblems } from "./problems.js";
import { quickStart, takeQuickStart } from "./quickstart.js";
import { runningRow, waitingRow } from "./rows.js";
import { createGame, joinGame } from "./seating.js";
import { isUnusual } from "./seats.js";
import { chosenSetup, wireSetup } from "./setup.js";
import { guardTaps } from "./taps.js";
import { say, wordsLoaded } from "./words.js";

/**
 * @typedef {object} HomePage
 * @property {List} waiting
 * @property {List} playing
 * @property {State[]} ownGames
 * @property {Map<string, Followed>} followed the player's own games, by their codes
 * @property {RulesForm} [rulesForm]
 * @property {SeatRow[]} seatRows of the form for a new game
 * @property {HTMLElement} [busy] the button whose request is pending
 * @property {HTMLElement} [lastPressed] the button that gets the focus when Enter is pressed in the name
 */

const refreshEvery = 1000;
const fitInAColumn = 4;

function clearProblems() {
  ["create-problem", "join-problem", "list-problem"].forEach(clearProblem);
  show("earlier", false);
}

/** @param {HomePage} page */
function endPress(page) {
  if (page.busy) markBusy(page.busy, false);
  page.busy = undefined;
}

/**
 * Goes to a game or class. Other presses are ignored meanwhile, so that two of them do not make two games.
 * @param {HomePage} page
 * @param {HTMLElement} control
 * @param {string} problem the element that shows a failure
 * @param {() => Promise<string>} findGame gives the code of the game to go to, or the path of a class
 */
async function enter(page, control, problem, findGame) {
  if (page.busy) return;
  page.busy = page.lastPressed = control;
  markBusy(control, true);
  clearProblems();
  try {
    await wordsLoaded;
    location.assign(new URL(await findGame(), `${location.origin}/g/`));
  } catch (error) {
    showSeatingProblem(problem, error);
    endPress(page);
    if (error instanceof Failure && codeOf(error) === "front.guests_wait") offerEarlierGame(String(error.reason.values?.code));
  }
}

/** @param {string} code of the player's game in which others are waiting */
function offerEarlierGame(code) {
  write("to-earlier", say("play.go_to_game", { code }));
  element("to-earlier").setAttribute("href", `/g/${code}`);
  show("earlier", true);
  element("earlier").scrollIntoView({ block: "nearest" });
}

/**
 * A game with other rules or a head start is joined on its own page, which shows them first.
 * @param {Summary} game
 */
async function joinOrShow(game) {
  if (!isUnusual(game)) return joinGame(game.id);
  if (input("name").value.trim()) rememberName(input("name").value.trim());
  return game.id;
}

/** The server interprets the typed code. A game that has already started is opened for watching. */
async function joinByCode() {
  const typed = input("code").value.trim();
  if (!typed) throw refusal("front.code_first");
  /** @type {State} */
  let game;
  try {
    game = await send(`find?code=${encodeURIComponent(typed)}`);
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
    return enterClass(typed, error);
  }
  return game.status === "waiting" ? joinOrShow(game) : game.id;
}

/**
 * Enter after the name must not create a game for someone who came to join one.
 * @param {HomePage} page
 * @param {KeyboardEvent} event
 */
function afterName({ lastPressed }, event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  if (input("code").value.trim() !== "") button("join-code").click();
  else if (input("name").value.trim() !== "" && lastPressed?.isConnected !== false) (lastPressed ?? button("create-game")).focus();
}

/** @param {HomePage} page */
function draw(page) {
  drawOwnGames(page.ownGames);
  drawList(page.waiting, "front.waiting_count", (game) => waitingRow(game, (control) => enter(page, control, "list-problem", () => joinOrShow(game))));
  const watched = drawList(page.playing, "front.playing_count", runningRow);
  show("watch", watched > 0);
  document.body.classList.toggle("crowded", watched > fitInAColumn);
}

/** @param {HomePage} page */
async function refresh(page) {
  const [ownGames] = await Promise.all([loadOwnGames(page), loadList(page.waiting), loadList(page.playing)]);
  clearTemporaryProblems();
  if (page.busy) return; // drawing could remove the row with the busy button
  page.ownGames = ownGames;
  draw(page);
  const recovered = await recoverJoin();
  if (recovered && !page.busy) location.assign(`/g/${recovered}`);
}

/** @param {HomePage} page */
async function keepRefreshing(page) {
  for (;;) {
    try {
      await refresh(page);
      show("offline", false);
    } catch (error) {
      if (statusOf(error) < 0) console.error(error);
      show("offline", statusOf(error) === 0);
    }
    do await pause(refreshEvery);
    while (document.hidden);
  }
}

/** @param {HomePage} page */
function wire(page) {
  wireName();
  button("play-computer").addEventListener("click", () => enter(page, button("play-computer"), "create-problem", () => createGame(chosenSetup(page, true))));
  onSubmit("create", () => enter(page, button("create-game"), "create-problem", () => createGame(chosenSetup(page, false))));
  button("replace").addEventListener("click", () => enter(page, button("create-game"), "create-problem", () => createGame(chosenSetup(page, false), { replace: true })));
  onSubmit("by-code", () => enter(page, button("join-code"), "join-problem", joinByCode));
  for (const list of [page.waiting, page.playing]) {
    button(`${list.status}-more`).addEventListener("click", () => {
      list.unfolded = true;
      draw(page);
    });
  }
  input("name").addEventListener("keydown", (event) => afterName(page, event));
  document.addEventListener("input", clearProblems);
  // The Back button may restore this page as it was left, with a busy button.
  addEventListener("pageshow", (event) => event.persisted && endPress(page));
}

async function start() {
  /** @type {HomePage} */
  const page = {
    waiting: { status: "waiting", games: [], total: 0 },
    playing: { status: "playing", games: [], total: 0 },
    ownGames: [],
    followed: new Map(),
    seatRows: [],
  };
  wire(page);
  if (takeQuickStart()) enter(page, button("play-computer"), "create-problem", () => quickStart(page));
  /** @type {[Lobby, void]} */
  const [lobby] = await Promise.all([keepAsking("lobby"), wordsLoaded]);
  wireSetup(page, lobby);
  const origin = sharedOrigin(lobby);
  write("lobby-address", origin.replace("http://", ""));
  element("lobby-qr").setAttribute("src", qrOf(origin));
  show("lobby-invite", lobby.page !== null);
  keepRefreshing(page);
  await drawOwnClasses();
}

guardTaps();
keepFocus();
start();
