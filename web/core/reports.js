// The shapes of the server's requests and reports. src/api/tricks says what each field means.

/**
 * @typedef {{ name: string, source?: string, set: Record<string, string> }} Trick
 * @typedef {{ name: string, title: string, credit: string, summary: string, cards: string[] }} Listing
 * @typedef {{ id: number, card: string, face_up: boolean, chosen: boolean }} CardView
 * @typedef {{ name: string, row: boolean, cards: CardView[] }} PileView
 * @typedef {{ label: string, answer: string, card: number | null }} Offer
 * @typedef {{ action: string, text: string }} Line
 * @typedef {{ right: boolean, expected: string, explanation: string }} Mark
 * @typedef {{ reason: string, replay: string[], stories: string[][] }} Counterexample
 */

/**
 * @typedef {object} Diagnostic
 * @property {string} message
 * @property {string | null} hint
 * @property {number} line
 * @property {number} column
 * @property {number} end_line
 * @property {number} end_column
 */

/**
 * @typedef {object} Parameter
 * @property {string} name
 * @property {string} about
 * @property {string} kind
 * @property {string} value
 * @property {[number, number] | null} range
 * @property {string[]} options
 */

/**
 * @typedef {object} Explanation
 * @property {string} title
 * @property {string} credit
 * @property {string} effect
 * @property {string} setup
 * @property {string[]} steps
 * @property {string} why
 * @property {string | null} odds
 * @property {Parameter[]} parameters
 * @property {PileView[]} table
 * @property {boolean} has_crib
 * @property {boolean} has_holes
 */

/**
 * @typedef {object} Step
 * @property {string} action
 * @property {string} role
 * @property {string} text
 * @property {string | null} open_text
 * @property {number} line
 * @property {PileView[]} [table]
 * @property {number[]} [cards]
 */

/**
 * @typedef {object} Question
 * @property {string} prompt
 * @property {string} wants
 * @property {number | null} count
 * @property {Offer[]} options
 * @property {string} hint
 */

/**
 * @typedef {object} Run
 * @property {boolean} success
 * @property {Step[]} steps
 * @property {string} choices
 * @property {Question | null} question
 */

/**
 * @typedef {object} Performance
 * @property {"asking" | "more" | "slip" | "done" | "unsettled"} standing
 * @property {Line[]} lines
 * @property {number} accepted
 * @property {Question | null} question
 * @property {string | null} message
 * @property {unknown[]} revealed
 */

/**
 * @typedef {object} Proof
 * @property {"holds" | "fails" | "unknown" | "estimated"} verdict
 * @property {string | null} chance
 * @property {string | null} percent
 * @property {string | null} odds
 * @property {{ chance: number, low: number, high: number, against: boolean } | null} estimate
 * @property {Counterexample | null} counterexample
 * @property {string} summary
 * @property {string[]} claims
 * @property {string[]} choices
 * @property {string[]} learns
 * @property {number | null} line
 * @property {string | null} advice
 */

/**
 * @typedef {object} Round
 * @property {number} seed
 * @property {string} case
 * @property {{ lines: Line[], question: Question }[]} turns
 */

export {};
