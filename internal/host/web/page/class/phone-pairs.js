// Pairs on a phone, between games. The game itself is played on the game's page.

/** @import { PupilPage } from "./pupil.js" */
/** @import { ClassView, Own, Pairs } from "./types.js" */
import { phoneSize } from "../chart.js";
import { element, fill, make, show, write } from "../dom.js";
import { characterName } from "../seats.js";
import { takeSeat } from "../tickets.js";
import { percent, say } from "../words.js";
import { isReviewed, luckOf, luckPlot } from "./plots.js";

const results = { won: "phone.won", lost: "phone.beaten", none: "phone.no_result" };

/**
 * @param {PupilPage} page
 * @param {ClassView} view
 * @param {Pairs} pairs
 * @param {Own} you
 */
export function drawPairs(page, view, pairs, { match, record }) {
  if (match) takeSeat(view.id, match);
  const name = match?.opponent ?? characterName(pairs.computer);
  const playing = match && match.result === null && !pairs.over;
  write("pairs-round", say("classroom.pairs_round", { round: pairs.round }));
  if (playing) write("pairs-news", say("phone.you_play", { name }));
  else write("pairs-news", match ? say(results[match.result ?? "none"], { name }) : say("phone.no_game"));
  show("pairs-wait", !playing && !view.ended);
  show("see-game", Boolean(match));
  element("see-game").setAttribute("href", `/g/${match?.game}`);
  show("record", Boolean(record?.games));
  write("wins", say("phone.wins_of", { wins: record?.wins ?? 0, games: record?.games ?? 0 }));
  write("accuracy", typeof record?.accuracy === "number" ? percent(record.accuracy, 0) : "–");
  write("place", String(record?.place ?? "–"));
  fill("own-luck", record, () => {
    if (!record || !isReviewed(record)) return [];
    const { chart } = luckPlot(phoneSize, [record], say("classroom.accuracy"));
    return [chart.described(luckOf(record)), make("p", "muted small", say("chart.luck_note"))];
  });
  // Navigating again would restart the loading of the game's page.
  if (playing && page.leavingFor !== match.game) {
    page.leavingFor = match.game;
    location.replace(`/g/${match.game}`);
  }
}
