// What the server sends of a class; docs/class-api.md describes each key.

/** @import { Mark, Message, Question, Reason, Terms } from "../types.js" */

/** @typedef {"shared" | "pairs" | "league" | "practice" | "what_if"} Activity */
/** @typedef {{pupil: number, name: string}} Named */
/** @typedef {Named & {score: number, standing: boolean, place: number | null, away: boolean, may_be?: number, same_device?: number}} Pupil */
/** @typedef {{removal: number, count: number, pupils: Named[]}} Removal */
/** @typedef {Named & {score: number, place: number, rounds: number, per_round: number, holds: number, habit: number | null, expected_per_round: number | null}} Habit */

/**
 * @typedef {object} Results
 * @property {{hold_at: number, expected_per_round: number, today: number, cut_short: number}[]} curve
 * @property {number} drawn
 * @property {number} rounds
 * @property {number[]} best_for_rounds
 * @property {number[]} best_today
 * @property {Habit[]} pupils
 * @property {{counts: number[], expected: number, as_uneven: number | null}} faces
 */

/** @typedef {Terms & SharedGame} Shared */

/**
 * @typedef {object} SharedGame
 * @property {number} rounds
 * @property {number} safe_left
 * @property {boolean} saved
 * @property {boolean} real_dice
 * @property {number} round
 * @property {number} rolls
 * @property {number} turn_total
 * @property {boolean} over
 * @property {number[][]} throws
 * @property {"lost" | "wiped" | "all_sat" | "stopped" | null} round_ended
 * @property {number | null} throw_in_ms
 * @property {number} pace
 * @property {boolean} holds_closed
 * @property {boolean} undone
 * @property {string} [dice_hash]
 * @property {string} [dice_seed]
 * @property {Results} [results]
 */

/** @typedef {Named & {place: number | null, games: number, wins: number, accuracy: number | null, luck: number | null}} Standing */
/** @typedef {{game: string, seat: number, token: string, opponent: string | null, result: "won" | "lost" | "none" | null}} Match */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {(number | null)[]} pupils
 * @property {string[]} names
 * @property {number[]} scores
 * @property {number} current
 * @property {boolean[]} away
 * @property {boolean} over
 * @property {number | null} winner
 */

/** @typedef {Terms & PairsRound} Pairs */

/**
 * @typedef {object} PairsRound
 * @property {number} goal
 * @property {string} computer
 * @property {number} round
 * @property {boolean} over
 * @property {number} [playing]
 * @property {number} [reviewing]
 * @property {Game[]} [games]
 * @property {Standing[]} [standings]
 */

/** @typedef {Named & {rule: string, working: boolean, place: number | null, chance: number | null, problem: Message | null, against?: (number | null)[]}} Entry */
/** @typedef {Terms & {goal: number, over: boolean, table?: Entry[]}} League */
/** @typedef {Terms & {goal: number, over: boolean, most: number, best?: number[], pupils?: (Named & {guessed: boolean, guess: number | null, off: number | null})[]}} WhatIf */
/** @typedef {{says: {value: Message, caption: Message}[], scores: number[], map: number[][]}} Answers */
/** @typedef {{rule: string, note: Message | null, against: {level: string, chance: number}[]}} Trial */

/**
 * @typedef {object} Practice
 * @property {Question[]} questions
 * @property {boolean} over
 * @property {{answered: number, wrong: number, best?: Message, reason?: Reason}[]} [tallies]
 * @property {number[]} [hardest]
 * @property {(Named & {answered: number, right: number})[]} [pupils]
 */

/**
 * @typedef {object} Own
 * @property {number} [score]
 * @property {boolean} [standing]
 * @property {boolean} [may_hold]
 * @property {number | null} [place]
 * @property {{ending: string, points: number, score_lost: number} | null} [turn]
 * @property {Habit} [habit]
 * @property {number[]} [curve]
 * @property {Match | null} [match]
 * @property {Standing | null} [record]
 * @property {Entry | null} [entry]
 * @property {boolean[]} [marks]
 * @property {Mark | null} [mark]
 * @property {Message | null} [summary]
 * @property {number | null} [guess]
 * @property {number | null} [off]
 */

/**
 * @typedef {object} ClassView
 * @property {string} id
 * @property {number} version
 * @property {"teacher" | "pupil" | "guest"} role
 * @property {boolean} door_open
 * @property {boolean} paused
 * @property {boolean} ended
 * @property {Activity | null} activity
 * @property {number} activity_number
 * @property {Shared | null} shared
 * @property {Pairs | null} pairs
 * @property {League | null} league
 * @property {Practice | null} practice
 * @property {WhatIf | null} what_if
 * @property {Named & Own} [you]
 * @property {Pupil[]} [pupils]
 * @property {{number: number, activity: Activity}[]} [activities]
 * @property {Removal[]} [removed]
 * @property {string} [day]
 * @property {string} [folder]
 * @property {boolean} [damaged]
 */

/**
 * What one of the clicker's two keys does. It shows another slide, changes something on this
 * one, or sends a request, after a question if it has one. With none of these it only says why not.
 * @typedef {object} Step
 * @property {string} label
 * @property {string} [slide] its id, or "first" or "last"
 * @property {number} [activity] that the slide is of, if not the one on the wall
 * @property {() => void} [change]
 * @property {[string, object?]} [post] a route of the class, and its body
 * @property {string} [question]
 * @property {{label: string, change: () => void}} [otherwise] what a No to the question does besides
 * @property {boolean} [immediate] it is sent even if it has only just appeared, without the guard against double presses
 */

/**
 * One screen of the projector. Without steps of its own, the clicker leads to its neighbours.
 * @typedef {object} Slide
 * @property {string} id
 * @property {string} label of a step that leads here
 * @property {string} title
 * @property {string} [note]
 * @property {string} [section] its element, if not the board
 * @property {() => void} draw
 * @property {Step} [next]
 * @property {Step} [back]
 */

export {};
