// /?play=computer, where "pig --browser" and the window send a player: it starts a game without asking anything.

/** @import { HomePage } from "./home.js" */
import { codeOf } from "./api.js";
import { loadOwnGames } from "./mine.js";
import { createGame } from "./seating.js";
import { chosenLevel } from "./setup.js";
import { load } from "./storage.js";
import { say } from "./words.js";

/** Reports whether the address asks for a game, and takes that out of it, so that a reload or Back starts no other. */
export function takeQuickStart() {
  const address = new URL(location.href);
  if (address.searchParams.get("play") !== "computer") return false;
  address.searchParams.delete("play");
  history.replaceState(null, "", address);
  return true;
}

/**
 * Returns the code of an unfinished game against computers, or else of a new one. Without a usable name it takes a default, which is not remembered.
 * @param {HomePage} page
 */
export async function quickStart(page) {
  const unfinished = (await loadOwnGames(page)).find((game) => game.status === "playing" && !game.class && game.computers.slice(1).every(Boolean));
  if (unfinished) return unfinished.id;
  const setup = { computers: [chosenLevel(2)] };
  const name = load("name");
  try {
    if (name) return await createGame(setup, { name });
  } catch (error) {
    if (!codeOf(error).startsWith("name.")) throw error;
  }
  return createGame(setup, { name: say("page.default_name") });
}
