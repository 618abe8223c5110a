// The dice and the countdown of one die for everyone, as the wall and the phones both show them.

/** @import { ClassView, Shared } from "./types.js" */
import { blankDice, bookOf, drawThrow, lostTo } from "../dice.js";
import { element, fill, write } from "../dom.js";
import { say } from "../words.js";

/** As many as fit on one line. */
const diceInRow = 10;

/** Returns a function that shows the seconds until the next throw, and keeps counting them down. */
export function makeCountdown() {
  /** @type {Shared | undefined} */
  let counted;
  let ticker = 0;
  return (/** @type {Shared} */ shared) => {
    if (shared === counted) return;
    counted = shared;
    const throwAt = shared.throw_in_ms === null ? null : Date.now() + shared.throw_in_ms;
    const drawSeconds = () => write("seconds", throwAt === null ? "" : String(Math.max(0, Math.ceil((throwAt - Date.now()) / 1000))));
    clearInterval(ticker);
    if (throwAt !== null) ticker = setInterval(drawSeconds, 100);
    drawSeconds();
  };
}

/** @param {Shared} shared */
const wasLost = (shared) => shared.round_ended === "lost" || shared.round_ended === "wiped";

/**
 * A die that throws by itself is always being counted down, so there that is no news.
 * @param {Shared} shared
 */
export const isLastChance = (shared) => shared.throw_in_ms !== null && shared.pace === 0;

/**
 * The values for a message about the throw that lost the round.
 * @param {Shared} shared
 */
export const roundLostTo = (shared) => lostTo(shared, shared.throws[shared.throws.length - 1]);

/**
 * What there is to say while throws are safe, or "".
 * @param {Shared} shared
 */
export const safeNews = (shared) => (shared.safe_left > 0 && !shared.round_ended ? say("classroom.safe", { count: shared.safe_left }) : "");

/** @param {Shared} shared */
export const roundTitle = (shared) => say("classroom.round_of", { round: shared.round, rounds: shared.rounds });

/**
 * @param {Shared} shared
 * @param {string} news
 */
export const withNotes = (shared, news) => [shared.undone ? say("classroom.undone") : [], shared.saved && !shared.round_ended ? say("classroom.saved") : [], news].flat().join(" ");

/**
 * @param {ClassView} view
 * @param {Shared} shared
 */
export function drawThrows(view, shared) {
  const { count } = bookOf(shared);
  const latest = shared.throws[shared.throws.length - 1];
  const facts = [view.activity_number, shared.rolls, shared.throws];
  fill("die", facts, () => (latest ? [drawThrow(shared, latest)] : blankDice(shared)));
  fill("throws", facts, () => shared.throws.slice(-diceInRow / count).map((faces) => drawThrow(shared, faces)));
  element("die").classList.toggle("spoiled", wasLost(shared));
  element("die").closest(".stage")?.classList.toggle("safe", safeNews(shared) !== "");
  element("die").classList.toggle("two", count > 1);
}
