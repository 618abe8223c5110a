// The choices for a new game. All but the goal and the computer's level are folded away.

/** @import { HomePage } from "./home.js" */
/** @import { Lobby, Setup } from "./types.js" */
import { refusal } from "./api.js";
import { drawRules } from "./dice.js";
import { element, input, make, select, setOptions, write } from "./dom.js";
import { RulesForm } from "./rules-form.js";
import { characterAndLevel, characterName, face, levelName } from "./seats.js";
import { load, save } from "./storage.js";
import { say } from "./words.js";

export const usualLevel = "medium";
const person = "";

const levels = ["easy", "medium", "hard", "perfect"];

/** @typedef {ReturnType<typeof makeRow>} SeatRow */

/**
 * Perfect play is known only for two.
 * @param {string} level
 * @param {number} seats
 */
const playsAmong = (level, seats) => seats === 2 || level !== "perfect";

/**
 * @param {Lobby} lobby
 * @param {number} seats
 * @returns {[string, string][]}
 */
export const levelOptions = (lobby, seats) => lobby.levels.filter((level) => playsAmong(level, seats)).map((level) => [level, characterAndLevel(level)]);

/**
 * The level that was chosen last, or the highest that plays among so many.
 * @param {number} seats
 */
export function chosenLevel(seats) {
  const level = load("level") ?? "";
  if (!levels.includes(level)) return usualLevel;
  return playsAmong(level, seats) ? level : "hard";
}

/** @param {string} level */
export const rememberLevel = (level) => save("level", level);

/** @param {string} label */
export function headStartField(label) {
  const field = Object.assign(document.createElement("input"), { type: "number", inputMode: "numeric", min: "0", placeholder: "0", className: "number" });
  field.setAttribute("aria-label", label);
  return field;
}

/** @param {HTMLInputElement} field */
export const headStartIn = (field) => wholeNumberIn(field, "front.bad_head_start") ?? 0;

const chosenSeats = () => Number(select("seats").value || 2);

/** @param {number} seat */
function makeRow(seat) {
  const player = seat === 0 ? null : document.createElement("select");
  player?.setAttribute("aria-label", say("front.who_plays", { seat: seat + 1 }));
  const headStart = headStartField(say("front.head_start_of", { seat: seat + 1 }));
  const row = make("li", "row", player ?? make("p", "grow", say("common.you")), headStart);
  element("seat-rows").append(row);
  return { row, player, headStart };
}

/**
 * @param {HomePage} page
 * @param {Lobby} lobby
 */
function drawSetup(page, lobby) {
  if (!page.rulesForm) return;
  page.rulesForm.draw(page.rulesForm.chosen);
  const { described } = page.rulesForm;
  const computers = levelOptions(lobby, chosenSeats());
  page.seatRows.forEach(({ row, player }, seat) => {
    row.hidden = seat >= chosenSeats();
    // A computer whose level is no longer offered stays a computer, at the highest level left.
    if (player) setOptions(player, [[person, say("front.a_person")], ...computers], player.value ? computers[computers.length - 1][0] : person);
  });
  input("goal").max = String(described.max_goal);
  drawRules("how", described, null);
  element("motto").style.visibility = described.bad ? "hidden" : ""; // it speaks of the 1
  const chosen = chosenLevel(chosenSeats());
  for (const level of lobby.levels) Object.assign(input(`level-${level}`), { checked: level === chosen, disabled: !playsAmong(level, chosenSeats()) });
  write("habit", say("front.level_habit", { name: characterName(chosen), habit: described.habits[chosen] }));
}

/**
 * @param {HomePage} page
 * @param {Lobby} lobby
 */
export function wireSetup(page, lobby) {
  Object.assign(input("goal"), { min: lobby.goal.min, defaultValue: lobby.goal.default });
  const counts = Array.from({ length: lobby.seats.max - lobby.seats.min + 1 }, (_, i) => String(lobby.seats.min + i));
  setOptions(select("seats"), counts.map((count) => [count, count]), counts[0]);
  const redraw = () => drawSetup(page, lobby);
  page.rulesForm = new RulesForm(lobby, (_, goal) => {
    if (goal) input("goal").value = String(goal);
    redraw();
  }, redraw);
  page.seatRows = Array.from({ length: lobby.seats.max }, (_, seat) => makeRow(seat));
  element("levels").replaceChildren(...lobby.levels.map((level) => {
    const radio = Object.assign(document.createElement("input"), { type: "radio", name: "level", id: `level-${level}` });
    radio.addEventListener("change", () => {
      rememberLevel(level);
      redraw();
    });
    return make("label", "", radio, face(level), make("strong", "clip", characterName(level)), make("span", "clip", levelName(level)));
  }));
  select("seats").addEventListener("change", redraw);
  redraw();
}

/**
 * Whether the number is in range is for the server to say.
 * @param {HTMLInputElement} field
 * @param {string} errorCode
 */
function wholeNumberIn(field, errorCode) {
  const number = field.value === "" ? undefined : Number(field.value);
  if (field.validity.badInput || !Number.isSafeInteger(number ?? 0)) throw refusal(errorCode);
  return number;
}

/**
 * @param {HomePage} page
 * @param {boolean} onlyComputers gives every other seat to a computer
 * @returns {Setup}
 */
export function chosenSetup({ seatRows: rows, rulesForm }, onlyComputers) {
  const seats = Array.from({ length: chosenSeats() }, (_, seat) => {
    const level = rows[seat]?.player?.value ?? person;
    // A friend's head start does not go to the computer that takes their seat.
    if (onlyComputers && seat > 0 && level === person) return { level: chosenLevel(chosenSeats()), headStart: 0 };
    return { level, headStart: rows[seat] ? headStartIn(rows[seat].headStart) : 0 };
  });
  // The server seats people first, so each computer takes its head start with it.
  const computers = seats.filter(({ level }) => level !== person);
  const ordered = [...seats.filter(({ level }) => level === person), ...computers];
  return {
    goal: wholeNumberIn(input("goal"), "front.bad_goal") ?? (Number(input("goal").defaultValue) || undefined),
    ...rulesForm?.chosen.spec,
    seats: seats.length,
    computers: computers.map(({ level }) => level),
    head_starts: ordered.map(({ headStart }) => headStart),
    assign_head_starts: true,
  };
}
