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
    this.list = await request(`games?rules=all&order=newest&status=${this.status}&limit=${mostRows}`, { timeout });
  }

  /** Gives the number of games. */
  draw() {
    const { status, list } = this;
    const games = list.games.filter((game) => !ticketFor(game.id));
    // A game whose creator is there can start at once.
    if (status === "waiting") games.sort((a, b) => Number(a.away[0]) - Number(b.away[0]));
    const shown = this.unfolded ? games : games.slice(0, rowsAtFirst);
    const unlisted = list.total - list.games.length;
    const count = games.length + unlisted;
    fillList(status, shown.map(this.rowOf));
    write(`${status}-count`, count > 0 ? say(this.count, { count }) : say("front.nobody"));
    write(`${status}-more`, say("front.show_more", { count: games.length - shown.length }));
    show(`${status}-more`, shown.length < games.length);
    write(`${status}-note`, this.unfolded && unlisted > 0 ? say("front.unlisted", { count: unlisted }) : "");
    return count;
  }
}
