// The screen of a game that has not started, for the players who have a seat in it.

/** @import { GamePage } from "./game.js" */
/** @import { Lobby, Seat, View } from "./types.js" */
import { press, showGameProblem } from "./actions.js";
import { announce } from "./announce.js";
import { gamePath, qrOf, refusal, send, sharedOrigin, statusOf } from "./api.js";
import { drawRules } from "./dice.js";
import { button, element, fill, input, make, markBusy, select, setOptions, show, write } from "./dom.js";
import { clearProblem, showProblem } from "./problems.js";
import { freeSeats, fullName, hasHeadStarts, isFree, nameOf, nameTag, seatsOf, tagOf } from "./seats.js";
import { promptOf } from "./sentences.js";
import { chosenLevel, headStartField, headStartIn, levelOptions, rememberLevel } from "./setup.js";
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

/**
 * Sends the head starts as they are typed, one request after another. Resolves to whether the server has taken them.
 * @param {GamePage} page
 */
function giveHeadStarts(page) {
  const { connection } = page;
  const request = async () => {
    const body = { head_starts: [...element("invite-seats").querySelectorAll("input")].map(headStartIn) };
    const unchanged = body.head_starts.every((points, seat) => points === page.game?.head_starts[seat]);
    if (!unchanged) await connection.take(send(`${gamePath(connection.id)}/head-starts`, { token: ticketFor(connection.id)?.token, body }));
    clearProblem("invite-problem");
    return true;
  };
  page.givingHeadStarts = Promise.resolve(page.givingHeadStarts).then(request).catch((error) => showProblem("invite-problem", error));
  return page.givingHeadStarts;
}

/**
 * @param {GamePage} page
 * @param {HTMLElement} control
 * @param {string} [level] of the computers that take the free seats
 */
async function start(page, control, level) {
  if (await giveHeadStarts(page)) press(page, control, "start", { fill: level });
}

/** @param {GamePage} page */
export function wireInvitation(page) {
  button("copy").addEventListener("click", copyLink);
  button("cancel").addEventListener("click", () => giveUpSeat(page, "cancel"));
  button("leave").addEventListener("click", () => giveUpSeat(page, "leave"));
  button("start-now").addEventListener("click", () => start(page, button("start-now")));
  button("fill").addEventListener("click", () => start(page, button("fill"), select("fill-level").value));
  select("fill-level").addEventListener("change", () => rememberLevel(select("fill-level").value));
  element("invite-seats").addEventListener("input", () => giveHeadStarts(page));
}

/**
 * The creator gives the head starts out here, where the seats have names.
 * @param {View} view
 * @param {Seat} seat
 */
function seatRow({ state, me }, seat) {
  const points = state.head_starts[seat];
  const name = nameTag(state, seat, isFree(state, seat) ? say("invite.free_seat") : fullName(state, seat));
  const label = isFree(state, seat) ? say("front.head_start_of", { seat: seat + 1 }) : say("invite.head_start_for", { name: fullName(state, seat) });
  const headStart = me === 0 ? Object.assign(headStartField(label), { value: String(points || "") }) : make("span", "tag", points > 0 ? say("invite.head_start", { points }) : "");
  return make("li", isFree(state, seat) ? "free" : "", name, tagOf(state, seat, me), headStart);
}

/**
 * Lists who has which seat, except in a plain game of two seats with no head start. Once shown, the list stays.
 * @param {string} id
 * @param {View} view
 */
export function drawSeats(id, view) {
  const { state, me } = view;
  if (state.seats === 2 && !hasHeadStarts(state) && element(id).childElementCount === 0) return;
  show(id, true);
  element(id).closest(".halves")?.classList.toggle("crowded", state.seats > 2);
  fill(id, [state.names, state.away, me, me === 0 || state.head_starts], () => seatsOf(state).map((seat) => seatRow(view, seat)));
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
  for (const id of ["invite-about", "invite-code", "invite-qr", "sharing"]) show(id, taken < state.seats);
  write("invite-code", state.id);
  drawSeats("invite-seats", view);
  show("head-starts-title", me === 0 && !element("invite-seats").hidden);
  show("invite-how", me !== 0);
  drawRules("invite-how", state, state.goal);
  show("cancel", me === 0);
  show("leave", me !== 0);
  // Players keep their seat numbers, so the game cannot start with an empty seat between taken ones.
  show("start-now", me === 0 && taken >= 2 && !state.names.includes(""));
  write("start-now", say("invite.start_now", { count: taken }));
  show("filling", me === 0 && lobby !== undefined && taken < state.seats);
  write("fill", state.seats === 2 ? say("invite.fill_instead") : say("invite.fill", { count: freeSeats(state) }));
  if (!lobby || input("link").value !== "") return;
  setOptions(select("fill-level"), levelOptions(lobby, state.seats), chosenLevel(state.seats));
  input("link").value = `${sharedOrigin(lobby)}/g/${state.id}`;
  element("invite-qr").setAttribute("src", qrOf(input("link").value));
}
