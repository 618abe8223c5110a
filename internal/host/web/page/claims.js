// The countdown to a claim, for the player who may make it and for the one whom it is against.

/** @import { GamePage } from "./game.js" */
/** @import { Seat, View } from "./types.js" */
import { element, show, write } from "./dom.js";
import { isPlaying, nameOf, otherPeople, seatsStillIn } from "./seats.js";
import { say } from "./words.js";

/** Each pair is for while the countdown runs, and for once it has ended. */
const messages = {
  win: {
    away: ["claim.away_in", "claim.away_now"],
    idle: ["claim.idle_in", "claim.idle_now"],
    against: ["claim.against_in", "claim.against_now"],
    return: ["claim.return_in", "claim.return_now"],
    button: "claim.win",
  },
  // With three or more still in, a claim only puts one of them out.
  out: {
    away: ["claim.away_out_in", "claim.away_out_now"],
    idle: ["claim.idle_out_in", "claim.idle_out_now"],
    against: ["claim.against_out_in", "claim.against_out_now"],
    return: ["claim.return_out_in", "claim.return_out_now"],
    button: "claim.out",
  },
  // Against someone who never came, it ends the game with no result.
  end: {
    away: ["claim.end_in", "claim.end_now"],
    idle: ["claim.end_in", "claim.end_now"],
    against: ["claim.against_end_in", "claim.against_end_now"],
    return: ["claim.against_end_in", "claim.against_end_now"],
    button: "claim.end",
  },
};

/**
 * @param {View} view
 * @param {Seat | null} claimant
 */
function messagesFor({ state }, claimant) {
  if (claimant !== null && state.claim_no_result[claimant]) return messages.end;
  return seatsStillIn(state).length > 2 ? messages.out : messages.win;
}

/**
 * The countdown that matters most to the viewer: one against them comes before their own.
 * @param {View} view
 */
export function countdownOf(view) {
  const { state, me } = view;
  if (me === null || !isPlaying(view)) return null;
  /** @type {(kind: "away" | "idle" | "against" | "return", claimant: Seat, named: Seat) => {code: string, seconds: number, say: (count: number) => string}} */
  const countdown = (kind, claimant, named) => {
    const seconds = state.claim_in[claimant] ?? 0;
    const code = messagesFor(view, claimant)[kind][seconds > 0 ? 0 : 1];
    return { code, seconds, say: (count) => say(code, { name: nameOf(view, named), count }) };
  };
  const [first] = otherPeople(view).filter((seat) => state.claim_against[seat] === me).sort((a, b) => Number(state.claim_in[a]) - Number(state.claim_in[b]));
  if (first !== undefined) return countdown(state.away[me] ? "return" : "against", first, first);
  const target = state.claim_against[me];
  return target === null ? null : countdown(state.away[target] ? "away" : "idle", me, target);
}

/**
 * The server sends the seconds left only with each state, so the page counts them down.
 * @param {GamePage} page
 * @param {View} view
 */
export function drawClaim(page, view) {
  const { state, me } = view;
  const { online } = page;
  clearTimeout(page.countdownTimer);
  const countdown = online ? countdownOf(view) : null;
  const mayClaim = online && me !== null && isPlaying(view) && state.may_claim[me];
  show("claims", countdown !== null);
  show("claim", mayClaim);
  write("claim", say(messagesFor(view, me).button));
  if (!countdown) return;

  if (page.countdown?.state !== state) {
    const ends = Date.now() + 1000 * countdown.seconds;
    // The server rounds to whole seconds. Keeping the old end when it is that close stops the number from jumping.
    page.countdown = { state, ends: page.countdown && Math.abs(ends - page.countdown.ends) < 1000 ? page.countdown.ends : ends };
  }
  const left = page.countdown.ends - Date.now();
  write("countdown", countdown.say(Math.max(1, Math.ceil(left / 1000))));
  element("claims").classList.toggle("urgent", me !== null && state.claim_against.includes(me));
  if (left > 1000) page.countdownTimer = setTimeout(() => drawClaim(page, view), left % 1000 || 1000);
}
