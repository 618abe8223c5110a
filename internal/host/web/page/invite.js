// The screen of a game that has not started, for the players who have a seat in it.

/** @import { GamePage } from "./game.js" */
/** @import { Lobby, Seat, Summary, View } from "./types.js" */
import { press, showGameProblem } from "./actions.js";
import { announce } from "./announce.js";
import { gamePath, qrOf, refusal, send, sharedOrigin, statusOf } from "./api.js";
import { button, element, input, make, markBusy, select, setOptions, show, write } from "./dom.js";
import { clearProblem, showProblem } from "./problems.js";
import { freeSeats, fullName, isFree, levelName, nameOf, nameTag, seatsOf, tagOf } from "./seats.js";
import { promptOf } from "./sentences.js";
import { levelsFor, usualLevel } from "./setup.js";
import { dropTicket, ticketFor } from "./tickets.js";
import { say } from "./words.js";

/** The Clipboard API exists only over HTTPS, which a classroom does not have. */
async function copyLink() {
  const field = input("link");
  field.focus();
  field.setSelectionRange(0, field.value.length);
  const copied = document.execCommand("copy") || (await navigator.clipboard?.writeText(field.value).then(() => true, () => false));
  if (!copied) return showProblem("invite-problem", refusal("invite.not_copied"));
  clearProblem("invite-problem");
  button("copy").focus();
  write("copy", say("invite.copied"));
  announce(say("invite.copied"));
  return setTimeout(() => write("copy", say("invite.copy")), 2000);
}

/**
 * Cancels the game, or leaves one that is another's.
 * @param {GamePage} page
 * @param {"cancel" | "leave"} action
 */
async function giveUpSeat(page, action) {
  const { connection } = page;
  const control = button(action);
  if (control.getAttribute("aria-busy") === "true") return;
  markBusy(control, true);
  clearProblem("invite-problem");
  try {
    await send(`${gamePath(connection.id)}/${action}`, { token: ticketFor(connection.id)?.token, body: {} });
  } catch (error) {
    // The game or the seat is gone if an earlier try worked.
    if (![403, 404].includes(statusOf(error))) {
      if (statusOf(error) === 409) await connection.poll();
      if (page.game && page.game.status !== "waiting") showGameProblem(page, "problem", error);
      else showProblem("invite-problem", error);
      markBusy(control, false);
      return;
    }
  }
  dropTicket(connection.id);
  location.replace("/");
}

/** @param {GamePage} page */
export function wireInvitation(page) {
  button("copy").addEventListener("click", copyLink);
  button("cancel").addEventListener("click", () => giveUpSeat(page, "cancel"));
  button("leave").addEventListener("click", () => giveUpSeat(page, "leave"));
  button("start-now").addEventListener("click", () => press(page, button("start-now"), "start"));
  button("fill").addEventListener("click", () => press(page, button("fill"), "start", { fill: select("fill-level").value }));
}

/**
 * @param {Summary} game
 * @param {Seat} seat
 * @param {Seat | null} me
 */
function seatRow(game, seat, me) {
  const points = game.head_starts[seat];
  const name = nameTag(game, seat, isFree(game, seat) ? say("invite.free_seat") : fullName(game, seat));
  return make("li", isFree(game, seat) ? "free" : "", name, tagOf(game, seat, me), make("span", "tag", points > 0 ? say("invite.head_start", { points }) : ""));
}

/**
 * Lists who has which seat, except in a plain game of two seats with no head start.
 * @param {string} id
 * @param {View} view
 */
export function drawSeats(id, { state, me }) {
  show(id, state.seats > 2 || state.head_starts.some((points) => points > 0));
  element(id).closest(".halves")?.classList.toggle("crowded", state.seats > 2);
  element(id).replaceChildren(...seatsOf(state).map((seat) => seatRow(state, seat, me)));
}

/**
 * @param {View} view
 * @param {Lobby | undefined} lobby
 */
export function drawInvitation(view, lobby) {
  const { state, me } = view;
  const taken = state.seats - freeSeats(state);
  write("invite-title", promptOf(view));
  write("invite-about", me === 0 ? say("invite.how") : say("invite.joined", { name: nameOf(view, 0) }));
  write("invite-code", state.id);
  drawSeats("invite-seats", view);
  show("cancel", me === 0);
  show("leave", me !== 0);
  // Players keep their seat numbers, so the game cannot start with an empty seat between taken ones.
  show("start-now", me === 0 && taken >= 2 && !state.names.includes(""));
  write("start-now", say("invite.start_now", { count: taken }));
  show("filling", me === 0 && lobby !== undefined);
  write("fill", state.seats === 2 ? say("invite.fill_instead") : say("invite.fill", { count: freeSeats(state) }));
  show("fill-level", state.seats > 2);
  if (!lobby || input("link").value !== "") return;
  setOptions(select("fill-level"), levelsFor(lobby, state.seats).map((level) => [level, levelName(level)]), usualLevel);
  input("link").value = `${sharedOrigin(lobby)}/g/${state.id}`;
  element("invite-qr").setAttribute("src", qrOf(input("link").value));
}
