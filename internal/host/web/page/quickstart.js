// /?play=computer, where "pig --browser" and the window send a player: a game at once, with no question.

import { Failure } from "./api.js";
import { createGame } from "./seating.js";
import { usualLevel } from "./setup.js";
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

/** Gives the game's code. The name that stands in for a missing or refused one is not remembered. */
export async function quickStart() {
  const setup = { computers: [usualLevel] };
  const name = load("name");
  try {
    if (name) return await createGame(setup, name);
  } catch (error) {
    if (!(error instanceof Failure && error.reason.code?.startsWith("name."))) throw error;
  }
  return createGame(setup, say("page.default_name"));
}
