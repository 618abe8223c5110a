// A game that waits: its creator's invitation, and a newcomer's way in.

/** @import { Lobby, View } from "./types.js" */
import { say } from "./announce.js";
import { messageOf, post, qrOf, sharedOrigin } from "./api.js";
import { button, element, input, write } from "./dom.js";
import { dropTicket, haveName, objectToName, recallName, takeSeat, ticketFor } from "./tickets.js";
import { nameOf } from "./words.js";

/** The Clipboard API exists only over HTTPS, which a classroom does not have. */
async function copyLink() {
  const field = input("link");
  field.focus();
  field.setSelectionRange(0, field.value.length);
  const copied = document.execCommand("copy") || (await navigator.clipboard?.writeText(field.value).then(() => true, () => false));
  write("invite-problem", copied ? "" : "This browser would not copy. The link is selected: copy it yourself.");
  if (!copied) return;
  button("copy").focus();
  write("copy", "Copied!");
  say("The link is copied.");
  setTimeout(() => write("copy", "Copy link"), 2000);
}

/** @param {string} id */
async function cancel(id) {
  try {
    await post(`games/${id}/cancel`, ticketFor(id)?.token);
    dropTicket(id);
    location.replace("/");
  } catch (error) {
    write("invite-problem", messageOf(error));
  }
}

/**
 * @param {string} id
 * @param {() => void} done
 */
async function join(id, done) {
  const control = button("join-game");
  if (control.disabled || !haveName()) return;
  control.disabled = true;
  try {
    if (!ticketFor(id)) await takeSeat(`games/${id}/join`);
  } catch (error) {
    objectToName(messageOf(error));
  }
  control.disabled = false;
  done();
}

/**
 * @param {string} id
 * @param {() => void} done is called after each try at joining
 */
export function wireInvitation(id, done) {
  recallName();
  button("copy").addEventListener("click", copyLink);
  button("cancel").addEventListener("click", () => cancel(id));
  element("join").addEventListener("submit", (event) => {
    event.preventDefault();
    join(id, done);
  });
}

/**
 * @param {View} view
 * @param {Lobby | null} lobby
 */
export function drawInvitation(view, lobby) {
  const { state, me } = view;
  const creator = nameOf(view, 0);
  write("join-title", `${creator} wants to play Pig!`);
  write("join-about", `The first to bank ${state.goal} wins.${state.away[0] ? ` ${creator} is away just now.` : ""}`);
  write("invite-code", state.id);
  const link = lobby && `${sharedOrigin(lobby)}/g/${state.id}`;
  if (me === 0 && link && input("link").value !== link) {
    input("link").value = link;
    element("invite-qr").setAttribute("src", qrOf(link));
  }
}
