// The front page's lists of other people's games, the newest first.

/** @import { GameList, Summary } from "./types.js" */
import { request } from "./api.js";
import { button, show, write } from "./dom.js";
import { fillList } from "./rows.js";
import { ticketFor } from "./tickets.js";
import { say } from "./words.js";

const rowsAtFirst = 8;
/** The most that the server gives at once. */
const mostRows = 200;
/** A wide screen may be a projector, which nobody scrolls or taps: it shows every game, and the results too. */
const wide = matchMedia("(min-width: 50rem) and (min-height: 30.01rem)");

export class List {
  /**
   * @param {"waiting" | "playing"} status which is also the id of its element
   * @param {string} count the message that counts its games
   * @param {(game: Summary) => HTMLElement} rowOf
   */
  constructor(status, count, rowOf) {
    this.status = status;
    this.count = count;
    this.rowOf = rowOf;
    /** @type {GameList} */
    this.list = { games: [], total: 0 };
    this.unfolded = false;
    button(`${status}-more`).addEventListener("click", () => {
      this.unfolded = true;
      this.draw();
    });
  }

  /** @param {number} timeout */
  async load(timeout) {
    const finished = this.status === "playing" && wide.matches;
    this.list = await request(`games?rules=all&order=newest&status=${this.status}&finished=${finished}&limit=${mostRows}`, { timeout });
  }

  /**
   * @param {number} count
   * @param {number} over
   */
  countOf(count, over) {
    if (over > 0) return say("classroom.games_and_results", { playing: count - over, over });
    return count > 0 ? say(this.count, { count }) : say("front.nobody");
  }

  /** Gives the number of games. */
  draw() {
    const { status, list } = this;
    const games = list.games.filter((game) => !ticketFor(game.id) || (game.status === "over" && ticketFor(game.id)?.seen));
    // A game whose creator is there can start at once.
    if (status === "waiting") games.sort((a, b) => Number(a.away[0]) - Number(b.away[0]));
    const over = games.filter((game) => game.status === "over").length;
    const unfolded = this.unfolded || wide.matches;
    const shown = unfolded ? games : games.slice(0, rowsAtFirst);
    const unlisted = list.total - list.games.length;
    const count = games.length + unlisted;
    fillList(status, shown.map(this.rowOf));
    write(`${status}-count`, this.countOf(count, over));
    write(`${status}-more`, say("front.show_more", { count: games.length - shown.length }));
    show(`${status}-more`, shown.length < games.length);
    write(`${status}-note`, unfolded && unlisted > 0 ? say("front.unlisted", { count: unlisted }) : "");
    return count;
  }
}
