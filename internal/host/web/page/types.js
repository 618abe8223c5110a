// What the server sends; docs/api.md describes each key.

/** @typedef {0 | 1} Seat */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {"waiting" | "playing" | "over"} status
 * @property {string[]} names
 * @property {[number, number]} scores
 * @property {number} goal
 * @property {[boolean, boolean]} away
 */

/**
 * @typedef {object} Details
 * @property {Seat} current
 * @property {number} turn_total
 * @property {number} moves
 * @property {Seat | null} winner
 * @property {string} dice_hash
 * @property {string} [dice_seed]
 * @property {boolean} hold_wins
 * @property {Turn[]} recent_turns
 * @property {[boolean, boolean]} may_claim
 * @property {"resigned" | "claimed" | null} forfeit
 * @property {[boolean, boolean]} rematch
 * @property {string | null} previous
 * @property {string | null} next
 */

/** @typedef {Summary & Details} State */

/**
 * @typedef {object} Turn
 * @property {number} number
 * @property {Seat} seat
 * @property {number[]} faces
 * @property {number} points
 * @property {number} score
 * @property {"underway" | "banked" | "lost"} ending
 */

/**
 * @typedef {object} Verdict
 * @property {Seat} player
 * @property {[number, number]} scores
 * @property {number} turn
 * @property {"roll" | "hold"} move
 * @property {number} [face]
 * @property {"roll" | "hold"} best
 * @property {number} cost
 * @property {number} chance
 * @property {"fine" | "inaccuracy" | "mistake" | "blunder"} grade
 */

/**
 * @typedef {object} Review
 * @property {number} start
 * @property {[number, number]} luck
 * @property {[number, number]} errors
 * @property {[string, string]} sentences
 * @property {Verdict[]} moves
 */

/** @typedef {{games: Summary[], total: number}} GameList */
/** @typedef {{id: string, token: string, seat: Seat}} Ticket */

/**
 * @typedef {object} Lobby
 * @property {string | null} page
 * @property {{min: number, default: number, max: number}} goal
 * @property {{allowed: boolean, away_seconds: number}} claims
 */

/**
 * A game as one person sees it. `me` is null for someone who only watches.
 * @typedef {{state: State, me: Seat | null}} View
 */

export {};
