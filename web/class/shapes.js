// What the server tells the teacher's screen and a pupil's phone.

/**
 * @typedef {{ elements: number[], labels: string[], text: string }} Total
 * @typedef {{ game: "screen" | "real" | "race", scheme: string, decks: number, pace_ms: number, cards: number }} Settings
 * @typedef {{ number: number, name: string, phone: boolean, away: boolean, races_right: number }} Pupil
 *
 * @typedef {object} Share
 * @property {number} share its place in the round
 * @property {number} holder a pupil's number
 * @property {{ card: string, worth: string[] }[]} cards
 * @property {string | null} answer
 * @property {number | null} ms
 * @property {string | null} before_recount
 * @property {boolean | null} right
 *
 * @typedef {object} Sum
 * @property {string[]} missing
 * @property {Total} start
 * @property {Total} whole
 * @property {{ said: Total, actual: Total | null, total: Total }[]} steps
 * @property {string} working
 *
 * @typedef {object} Race
 * @property {number} countdown_ms
 * @property {number} pace_ms
 * @property {number} counted
 * @property {Total} start
 * @property {Total} whole
 * @property {string[]} cards
 * @property {string | null} working
 *
 * @typedef {object} Round
 * @property {number} number
 * @property {Settings["game"]} game
 * @property {string} scheme
 * @property {"counting" | "adding" | "turned"} stage
 * @property {string} example
 * @property {number} dealing_ms
 * @property {number} recounts
 * @property {boolean | null} right
 * @property {Share[]} shares a phone is told only its own
 *
 * @typedef {Round & { decks: number, hidden: string | null, sum: Sum, race: Race }} ProjectedRound
 * @typedef {{ code: string, settings: Settings, locked: boolean, pupils: Pupil[], rounds: number, races: number, round: ProjectedRound | null }} Board
 * @typedef {{ code: string, name: string, round: Round | null }} Seat
 *
 * @typedef {(order: { do: string } & Record<string, unknown>) => Promise<boolean>} Order says whether it was obeyed
 * @typedef {{ board: Board, round: ProjectedRound, order: Order }} SceneProps
 */

export {};
