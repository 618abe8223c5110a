// One game's page. It holds no rules: it draws the server's states, and sends presses back.

/** @import { Lobby, State, View } from "./types.js" */
import { announce } from "./announce.js";
import { insist, messageOf, post, statusOf } from "./api.js";
import { drawBoard } from "./board.js";
import { follow } from "./connection.js";
import { drawControls, wireControls } from "./controls.js";
import { explainRules } from "./dice.js";
import { button, element, show, write } from "./dom.js";
import { drawInvitation, wireInvitation } from "./invite.js";
import { drawReview } from "./review.js";
import { keepTicket, ticketFor } from "./tickets.js";
import { drawTurns } from "./turns.js";
import { absenceOf, promptOf, resultOf } from "./words.js";

const id = location.pathname.split("/")[2].toUpperCase();

/** @type {State | null} */
let state = null;
/** @type {Lobby | null} */
let lobby = null;
let online = true;
/** The progress of the state that a request under way answers, so that each is answered once. */
let answering = -1;
let gone = false;

/**
 * Rises with every change that a player makes, so that a late state is known.
 * @param {State} game
 */
const progress = (game) => ["waiting", "playing", "over"].indexOf(game.status) + game.moves + game.rematch.filter(Boolean).length;

/**
 * @param {State} game
 * @returns {View}
 */
const viewOf = (game) => ({ state: game, me: ticketFor(id)?.seat ?? null });

/** @param {State} game */
function receive(game) {
  const before = state;
  if (before && progress(game) < progress(before)) return;
  state = game;
  if (before && progress(game) > progress(before)) write("problem", "");

  // A rematch has the seats and tokens of the game before it.
  const inherited = game.previous && !ticketFor(id) && ticketFor(game.previous);
  if (inherited) {
    keepTicket({ ...inherited, id });
    check();
  }
  const ticket = ticketFor(id);
  if (ticket && game.next) keepTicket({ ...ticket, id: game.next });
  if (ticket && game.next && before && !before.next) location.assign(`/g/${game.next}`);

  draw();
  announce(viewOf(game), before);
}

/** @param {string} action */
async function act(action) {
  if (!state || gone || answering === progress(state)) return;
  const seen = (answering = progress(state));
  write("problem", "");
  try {
    /** @type {State} */
    const answer = await post(`games/${id}/${action}`, ticketFor(id)?.token, { move: state.moves });
    if (progress(answer) > progress(state)) receive(answer);
  } catch (error) {
    write("problem", statusOf(error) === 409 && /stale/.test(messageOf(error)) ? "The game had moved on. Look again." : messageOf(error));
    check();
  }
  if (answering === seen) answering = -1;
}

/** @param {"gone" | "invite" | "join" | "table"} screen */
function showScreen(screen) {
  for (const name of ["gone", "invite", "join", "table"]) show(name, name === screen);
}

function draw() {
  if (!state || gone) return;
  const view = viewOf(state);
  write("about", `Game ${state.id} · to ${state.goal}`);
  const mine = state.status === "playing" && state.current === view.me;
  document.title = mine ? "Your turn – Pig" : `Pig – game ${state.id}`;
  if (state.status === "waiting") {
    showScreen(view.me === 0 ? "invite" : "join");
    drawInvitation(view, lobby);
  } else if (view.me !== null || !button("join-game").disabled) {
    // Whoever is joining would otherwise be a watcher for an instant, until their seat arrives.
    showScreen("table");
    drawTable(view);
  }
}

/** @param {View} view */
function drawTable(view) {
  const { winner, dice_hash: hash, dice_seed: seed } = view.state;
  drawBoard(view);
  drawControls(view, online);
  drawTurns(() => viewOf(state ?? view.state));
  write("prompt", online ? promptOf(view) : "Wait for the connection to come back.");
  const absence = absenceOf(view, lobby);
  write("absence-text", absence);
  show("absence", absence !== "");
  write("dice-hash", hash);
  if (winner === null || !element("result").hidden) return;

  const { title, detail } = resultOf(view, winner);
  write("result-title", title);
  write("result-detail", detail);
  element("result").classList.toggle("won", winner === (view.me ?? winner));
  write("dice-seed", seed ?? "");
  element("fair").setAttribute("open", "");
  element("download").setAttribute("href", `/api/games/${id}/record`);
  for (const name of ["result", "seed-now", "download"]) show(name, true);
  for (const name of ["stage", "seed-later"]) show(name, false);
  drawReview(view);
}

const check = follow(id, {
  state: receive,
  online(now) {
    if (now === online) return;
    online = now;
    show("offline", !now);
    draw();
  },
  gone(why) {
    gone = true;
    document.title = "Pig";
    write("gone-why", why);
    showScreen("gone");
  },
});

/** Takes up a seat that this tab, or another, has just been given. */
function reseat() {
  check();
  draw();
}

wireControls(act);
wireInvitation(id, reseat);
addEventListener("storage", (event) => event.key?.endsWith(`.${id}`) && reseat());
explainRules();
insist("lobby").then((/** @type {Lobby} */ found) => {
  lobby = found;
  draw();
});
