// What the server sends; docs/api.md describes each key.

/** @typedef {number} Seat */
/** @typedef {"resigned" | "claimed" | "awarded"} Forfeit */

/** @typedef {{dice?: string, sides?: number, bad?: number[], safe?: number, last_turn?: boolean}} Spec */

/**
 * @typedef {object} Book
 * @property {Message[]} labels
 * @property {boolean} [named]
 * @property {Message[]} about
 * @property {number} count
 * @property {number} sides
 * @property {boolean} [coin]
 * @property {Record<number, Message>} bad
 * @property {Values} values
 * @property {{says: Message[], faces: number[], holds?: boolean}[]} examples
 */

/** @typedef {Spec & {book?: Book}} Terms */
/** @typedef {Terms & {max_goal: number, habits: Record<string, Message>}} Described */

/** @typedef {Terms & Listed} Summary */

/**
 * @typedef {object} Listed
 * @property {string} id
 * @property {"waiting" | "playing" | "over"} status
 * @property {string[]} names
 * @property {number[]} scores
 * @property {number} goal
 * @property {number} seats
 * @property {number[]} head_starts
 * @property {(string | null)[]} computers
 * @property {boolean[]} away
 * @property {Seat | null} winner
 * @property {boolean} no_result
 * @property {Forfeit | null} forfeit
 * @property {boolean} helped
 */

/**
 * @typedef {object} Details
 * @property {number} version
 * @property {Seat} current
 * @property {number} turn_total
 * @property {number} moves
 * @property {(Forfeit | null)[]} out
 * @property {boolean} [must_roll]
 * @property {string} dice_hash
 * @property {string} [dice_seed]
 * @property {boolean} hold_wins
 * @property {boolean} hints
 * @property {Turn[]} recent_turns
 * @property {boolean[]} may_claim
 * @property {(number | null)[]} claim_in
 * @property {(Seat | null)[]} claim_against
 * @property {boolean[]} claim_no_result
 * @property {boolean[]} rematch
 * @property {boolean[]} rematch_declined
 * @property {string | null} previous
 * @property {string | null} next
 * @property {Seat[]} [next_seats]
 * @property {string} [seated_at] until the first move
 * @property {string} [class] the code of the class that arranged it
 * @property {Says} says
 */

/** @typedef {{seat: Seat, code: string, own_code?: string, values?: Values, names?: Seat[]}} Line */

/**
 * @typedef {object} Says
 * @property {Line[]} prompts
 * @property {Line} watching
 * @property {Line} hold
 * @property {Line} last_turn
 * @property {Line} [last_move]
 * @property {Line} [bonus]
 * @property {Stage} [stage]
 * @property {Line[]} [out]
 * @property {Line[]} [result]
 * @property {Line[]} [offers]
 */

/**
 * @typedef {object} Stage
 * @property {{kind: "safe" | "last", says: Message}} [notice]
 * @property {number} tension
 * @property {Message} [cry]
 * @property {Message} [loss]
 * @property {string} [sound]
 * @property {{seat: Seat, mood?: string, says?: Message}[]} [reactions]
 */

/** @typedef {Summary & Details} State */
/** @typedef {{roll: number, hold: number, best: "roll" | "hold", moves: number, summary: Message, reason: Message, lesson?: string, warning?: Message}} Hint */

/**
 * @typedef {object} Turn
 * @property {number} number
 * @property {Seat} seat
 * @property {number[]} faces
 * @property {number} points
 * @property {number} score
 * @property {"underway" | "banked" | "lost" | "wiped" | "left"} ending
 * @property {string} outcome a message's code
 */

/**
 * @typedef {object} ReviewedMove
 * @property {Seat} player
 * @property {[number, number]} scores
 * @property {number} turn
 * @property {"roll" | "hold"} move
 * @property {number} [face]
 * @property {number[]} [faces]
 * @property {"roll" | "hold"} best
 * @property {number} cost
 * @property {number} chance
 * @property {"fine" | "inaccuracy" | "mistake" | "blunder"} grade
 */

/** @typedef {{sentences: Message[], lesson?: string}} Reason */
/** @typedef {{move: number, summary: Message, reason: Reason}} Choice */

/**
 * @typedef {object} Report
 * @property {Message} verdict
 * @property {Message} accuracy
 * @property {Message} [dice]
 * @property {Message} [headline]
 * @property {Choice | null} best
 * @property {Choice | null} worst
 */

/**
 * The review of a game with two seats.
 * @typedef {object} Review
 * @property {number} start
 * @property {[number, number]} luck
 * @property {[number, number]} errors
 * @property {Report[]} reports
 * @property {Report[]} own_reports
 * @property {(Reason | null)[]} reasons
 * @property {ReviewedMove[]} moves
 */

/** @typedef {{seat: Seat, place: number, score: number, best_turn: number, lost_to_ones: number}} Standing */
/** @typedef {{games: Summary[], total: number}} GameList */

/**
 * @typedef {object} Lobby
 * @property {string | null} page
 * @property {{min: number, default: number, max: number}} goal
 * @property {{min: number, max: number}} seats
 * @property {{id: string, name: Message, count: number}[]} dice
 * @property {(Described & {id: string, name: Message, goal: number})[]} rule_sets
 * @property {{min: number, max: number}} sides
 * @property {number} max_safe
 * @property {string[]} levels
 * @property {{allowed: boolean, away_seconds: number}} claims
 */

/**
 * What a new game is asked for with, besides the name.
 * @typedef {Spec & {goal?: number, seats?: number, computers?: string[], head_starts?: number[], assign_head_starts?: boolean}} Setup
 */

/** @typedef {Terms & {me: number, opp: number, turn: number, goal: number, asks_where: boolean, need: number, usual: number, faces: number[]}} Question */
/** @typedef {{move: "roll" | "hold", total?: number}} Answer */
/** @typedef {{right: boolean, best: Message, reason: Reason}} Mark */
/** @typedef {{label: Message, figure?: Value, share: number, race_from?: number, colour?: string}} Bar */
/** @typedef {{name: Message, how: Message, for_skill: boolean, won: boolean}} Trophy */

/** @typedef {string | number | Message | {percent: number, decimals: number} | {decimal: number}} Value */
/** @typedef {{[name: string]: Value}} Values */
/** @typedef {{code: string, values?: Values, error?: string, spot?: number}} Message */
/** @typedef {{language: string, messages: Record<string, string | Record<string, string>>}} Catalogue */

/**
 * A dice hash that came before the seed, and how many moves had been made by then.
 * @typedef {{hash: string, moves: number}} FirstHash
 */

/**
 * A seat that this browser holds. `seen` is when it showed that game's result, and `class` the one that arranged the game.
 * @typedef {{id: string, token: string, seat: Seat, seen?: number, promise?: FirstHash, class?: string}} Ticket
 */

/**
 * A game as one person sees it. `me` is null for someone who only watches.
 * @typedef {{state: State, me: Seat | null, spoken?: boolean}} View
 */

/** @typedef {{state: Summary, me: Seat | null, spoken?: boolean}} Seated The part of a view that names need. A spoken name is not shortened. */

export {};
