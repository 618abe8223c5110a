// A page's link to its class: the views that come, and the requests that go.

/** @import { Listener } from "../connection.js" */
/** @import { Role } from "./tokens.js" */
/** @import { ClassView } from "./types.js" */
import { request, send, statusOf } from "../api.js";
import { Connection } from "../connection.js";
import { classPath, dropToken, tokenFor } from "./tokens.js";

/** These routes are never retried: a repeat could act twice, or be refused although the first try worked. */
const unrepeatable = ["shared", "shared/undo", "pairs", "league", "league/hand-in", "practice", "merge", "restore"];

export class Link {
  /**
   * @param {Role} role
   * @param {string} id
   * @param {Listener<ClassView> & {refused: (why: unknown) => void}} listener
   */
  constructor(role, id, listener) {
    this.role = role;
    this.id = id;
    this.path = classPath(id);
    /** @type {Connection<ClassView>} */
    this.connection = new Connection(id, listener, {
      path: this.path,
      token: () => this.token(),
      drop: (why) => dropToken(role, id, why),
      refused: listener.refused,
      // A socket gives the guest's view until it has been sent the token.
      ignores: (view) => view.role === "guest" && this.token() !== undefined,
    });
  }

  token() {
    return tokenFor(this.role, this.id);
  }

  /**
   * Sends a request, and shows the view in its reply. After a refusal the view may be out of date, so it is fetched.
   * @param {string} route
   * @param {object} [body]
   */
  async post(route, body = {}) {
    const ask = unrepeatable.includes(route) ? request : send;
    try {
      await this.connection.take(ask(`${this.path}/${route}`, { token: this.token(), body }));
    } catch (error) {
      if ([403, 409].includes(statusOf(error))) await this.connection.poll();
      throw error;
    }
  }
}
