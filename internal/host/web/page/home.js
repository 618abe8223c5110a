// The front page: a name, then play, create, join or watch.

/** @import { Lobby, State } from "./types.js" */
import { keepAsking, qrOf, refusal, send, sharedOrigin, statusOf } from "./api.js";
import { drawOwnClasses, enterClass } from "./class/front.js";
import { button, element, input, markBusy, pause, show, write } from "./dom.js";
import { List } from "./lists.js";
import { drawOwnGames, loadOwnGames, recoverJoin } from "./mine.js";
import { showSeatingProblem, wireName } from "./name.js";
import { clearProblem, hostReplied } from "./problems.js";
import { quickStart, takeQuickStart } from "./quickstart.js";
import { runningRow, waitingRow } from "./rows.js";
import { createGame, joinGame } from "./seating.js";
import { chosenSetup, wireSetup } from "./setup.js";
import { guardTaps } from "./taps.js";
import { wordsLoaded } from "./words.js";

const refreshEvery = 1000;
const refreshTimeout = 8000;
const fitInAColumn = 4;
const problems = ["create-problem", "join-problem", "list-problem"];

const waiting = new List("waiting", "front.waiting_count", (game) => waitingRow(game, (control) => enter(control, "list-problem", () => joinGame(game.id))));
const playing = new List("playing", "front.playing_count", runningRow);

/** @type {HTMLElement | null} The control whose press is under way. */
let busy = null;
/** @type {HTMLElement | null} The one that was pressed last, which Enter after the name goes back to. */
let wanted = null;

function clearProblems() {
  problems.forEach(clearProblem);
}

function release() {
  if (busy) markBusy(busy, false);
  busy = null;
}

/**
 * Does one thing at a time, so that two presses make one game.
 * @param {HTMLElement} control
 * @param {string} problem where a failure is shown
 * @param {() => Promise<string>} findGame gives the code of the game to go to, or the path of a class
 */
async function enter(control, problem, findGame) {
  if (busy) return;
  busy = wanted = control;
  markBusy(control, true);
  clearProblems();
  try {
    await wordsLoaded;
    location.assign(new URL(await findGame(), `${location.origin}/g/`));
  } catch (error) {
    showSeatingProblem(problem, error);
    release();
  }
}

/** The server makes sense of what was typed. A game that has started is watched, and its page says why. */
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
  return game.status === "waiting" ? joinGame(game.id) : game.id;
}

/**
 * Enter after the name must not create a game for someone who came to join one.
 * @param {KeyboardEvent} event
 */
function afterName(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  if (input("code").value.trim() !== "") button("join-code").click();
  else if (input("name").value.trim() !== "" && wanted?.isConnected !== false) (wanted ?? button("create-game")).focus();
}

async function refresh() {
  const [own] = await Promise.all([loadOwnGames(refreshTimeout), waiting.load(refreshTimeout), playing.load(refreshTimeout)]);
  hostReplied();
  // While a press is under way its row must stay, to show that it is.
  if (busy) return;
  drawOwnGames(own);
  waiting.draw();
  const watched = playing.draw();
  show("watch", watched > 0);
  document.body.classList.toggle("crowded", watched > fitInAColumn);
  const recovered = await recoverJoin(refreshTimeout);
  if (recovered && !busy) location.assign(`/g/${recovered}`);
}

async function keepRefreshing() {
  for (;;) {
    try {
      await refresh();
      show("offline", false);
    } catch (error) {
      if (statusOf(error) < 0) console.error(error);
      show("offline", statusOf(error) === 0);
    }
    do await pause(refreshEvery);
    while (document.hidden);
  }
}

async function start() {
  /** @type {[Lobby, void]} */
  const [lobby] = await Promise.all([keepAsking("lobby"), wordsLoaded]);
  wireSetup(lobby);
  const origin = sharedOrigin(lobby);
  write("lobby-address", origin.replace("http://", ""));
  element("lobby-qr").setAttribute("src", qrOf(origin));
  show("lobby-invite", lobby.page !== null);
  keepRefreshing();
  await drawOwnClasses();
}

guardTaps();
wireName();
button("play-computer").addEventListener("click", () => enter(button("play-computer"), "create-problem", () => createGame(chosenSetup(true))));
element("create").addEventListener("submit", (event) => {
  event.preventDefault();
  enter(button("create-game"), "create-problem", () => createGame(chosenSetup(false)));
});
element("by-code").addEventListener("submit", (event) => {
  event.preventDefault();
  enter(button("join-code"), "join-problem", joinByCode);
});
input("name").addEventListener("keydown", afterName);
document.addEventListener("input", clearProblems);
// The Back button may bring this page back just as it was left.
addEventListener("pageshow", (event) => event.persisted && release());
if (takeQuickStart()) enter(button("play-computer"), "create-problem", quickStart);
start();
