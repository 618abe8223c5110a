// The lobby: a name, then create, join or watch.

/** @import { GameList, Lobby, State, Summary } from "./types.js" */
import { get, insist, messageOf, qrOf, sharedOrigin, statusOf } from "./api.js";
import { explainRules } from "./dice.js";
import { button, element, input, pause, show, write } from "./dom.js";
import { fill, ownRow, runningRow, waitingRow } from "./rows.js";
import { dropTicket, haveName, recallName, takeSeat, ticketedGames, ticketFor } from "./tickets.js";

const refreshEvery = 1000;
/** Own games that need no more looking at: those that are over. */
const finished = new Set();
let busy = false;

/**
 * Does one thing at a time, so that a double click makes one game.
 * @param {string} problem where a failure is shown
 * @param {() => Promise<string | undefined>} findGame gives the code of the game to go to
 */
async function enter(problem, findGame) {
  if (busy) return;
  busy = true;
  write(problem, "");
  try {
    const id = await findGame();
    if (id) return location.assign(`/g/${id}`);
  } catch (error) {
    write(problem, messageOf(error));
    element(problem).scrollIntoView({ block: "nearest" });
  }
  busy = false;
}

async function create() {
  if (!haveName()) return undefined;
  const goal = input("goal").value === "" ? undefined : Number(input("goal").value);
  if (input("goal").validity.badInput || !Number.isSafeInteger(goal ?? 0)) throw new Error("The score to play to must be a whole number.");
  return (await takeSeat("games", { goal })).id;
}

/** @param {string} id */
async function join(id) {
  if (ticketFor(id)) return id;
  return haveName() ? (await takeSeat(`games/${id}/join`)).id : undefined;
}

/** Takes a code however it is typed, or a whole link. A game that has begun is watched. */
async function joinByCode() {
  const code = input("code").value.normalize("NFKC").replace(/^.*\/g\//, "").replace(/[^a-z\d]/gi, "");
  if (!code) throw new Error("Type the code from your friend's screen, or pick a game from the list.");
  /** @type {State} */
  const game = await get(`games/${code}`);
  return game.status === "waiting" ? join(game.id) : game.id;
}

/** Asks without the token: a player who is in the lobby is not at the game. */
async function ownGames() {
  const games = [];
  for (const id of ticketedGames().filter((code) => !finished.has(code)).sort()) {
    try {
      /** @type {State} */
      const game = await get(`games/${id}`);
      if (game.status === "over") finished.add(id);
      else games.push(game);
    } catch (error) {
      if (statusOf(error) !== 404) throw error;
      dropTicket(id);
    }
  }
  return games;
}

/**
 * @param {GameList} list
 * @returns {string}
 */
const beyond = (list) => (list.total > list.games.length ? `And ${list.total - list.games.length} more: use the game's code.` : "");

async function refresh() {
  /** @type {[GameList, GameList, Summary[]]} */
  const [waiting, running, mine] = await Promise.all([get("games?status=waiting&limit=200"), get("games?status=playing&limit=100"), ownGames()]);
  /** @param {GameList} list */
  const others = (list) => list.games.filter((game) => !ticketFor(game.id));
  const open = others(waiting).sort((a, b) => Number(a.away[0]) - Number(b.away[0]));

  fill("my-games", mine, ownRow);
  fill("waiting", open, (game) => waitingRow(game, () => enter("join-problem", () => join(game.id))));
  fill("running", others(running), runningRow);
  show("mine", mine.length > 0);
  show("watch", others(running).length > 0);
  write("waiting-note", open.length > 0 ? beyond(waiting) : "Nobody is waiting yet. New games appear here.");
  write("running-note", beyond(running));
}

async function keepRefreshing() {
  for (;;) {
    try {
      await refresh();
      show("offline", false);
    } catch (error) {
      show("offline", statusOf(error) === 0);
    }
    do await pause(refreshEvery);
    while (document.hidden);
  }
}

async function describeLobby() {
  /** @type {Lobby} */
  const lobby = await insist("lobby");
  const goal = input("goal");
  Object.assign(goal, { min: lobby.goal.min, max: lobby.goal.max, defaultValue: lobby.goal.default });
  const origin = sharedOrigin(lobby);
  write("lobby-address", origin.replace("http://", ""));
  element("lobby-qr").setAttribute("src", qrOf(origin));
  show("lobby-invite", lobby.page !== null);
}

element("create").addEventListener("submit", (event) => {
  event.preventDefault();
  enter("create-problem", create);
});
element("by-code").addEventListener("submit", (event) => {
  event.preventDefault();
  enter("join-problem", joinByCode);
});
// Enter after the name must not create a game for someone who came to join one.
input("name").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  if (haveName()) button("create-game").focus();
});
// The Back button may bring this page back just as it was left.
addEventListener("pageshow", () => (busy = false));

recallName();
explainRules();
describeLobby();
keepRefreshing();
