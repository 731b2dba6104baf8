// The shapes of what a phone sends, queues and gets back. Only the type checker reads this file.

/**
 * A hand, or a player's final stacks. Empty parts are left out, and null is "not entered".
 * @typedef {{done?: boolean, out?: boolean, points?: number, [part: string]: unknown} | null} Entry
 */

/**
 * A take or a steal. It names players by id, unless the first release queued it: then it has
 * `seat` in place of `player`, and `from` is a seat too.
 * @typedef {object} Move
 * @property {number} [player]
 * @property {number} [seat]
 * @property {string} [take]
 * @property {number} [value]
 * @property {string} [steal]
 * @property {number} [from]
 * @property {number} [position]
 * @property {number} [slot] Where a taken tile lay in the starting row, from 1.
 */

/**
 * Sets one entry, if it is still `over`, which is what its author saw. With `yields`, the server
 * logs the write and takes it back at once, so that the loser of a conflict can be brought back.
 * @typedef {object} EntryBody
 * @property {"entry"} kind
 * @property {number} round
 * @property {number} player
 * @property {Entry} entry
 * @property {Entry} over
 * @property {boolean} [yields]
 */

/**
 * Keeps the first `keep` moves and then plays `add`, if no move has changed since version `base`.
 * The base is null until the write before this one is answered.
 * @typedef {object} MovesBody
 * @property {"moves"} kind
 * @property {number | null} base
 * @property {number} keep
 * @property {Move[]} add
 * @property {boolean} [yields]
 */

/**
 * Takes back a change that the server has logged.
 * @typedef {{kind: "undo", change: number, yields?: undefined}} UndoBody
 */

/** @typedef {EntryBody | MovesBody | UndoBody} Body */

/**
 * Why the server did not accept a write. `rest` is the part of an entry that it would accept.
 * @typedef {{isConflict: boolean, isDeleted?: boolean, message: string, rest?: Entry}} Refusal
 */

/**
 * A queued write.
 * @template {Body} [B=Body]
 * @typedef {object} Write
 * @property {B} body
 * @property {string[]} told The write in words: a line for each added move, or else one line.
 *   The lines are empty after a change of language, until a pad words them anew.
 * @property {number} [seen] How many moves its author saw.
 * @property {boolean} [isAnswer] It answers a conflict, so Undo takes it back as a whole.
 * @property {string} id The name of its last tap; see names.js.
 * @property {string[]} [covers] The names of refused writes that it replaces.
 * @property {boolean} [isSent] From then on, no tap is folded into it.
 * @property {Refusal} [stuck] It was refused, and waits for a decision.
 */

/**
 * The game as the server last showed it. Entries have `rounds`, and turn by turn has the rest.
 * @typedef {object} View
 * @property {number} version
 * @property {Record<string, number>} [taken] The last tap of each run that has arrived.
 * @property {{id: number, name: string, taken: boolean}[]} players
 * @property {{entry: Entry}[][]} [rounds]
 * @property {number} [turn]
 * @property {Record<number, number>} [next] Who plays after whom.
 * @property {number[]} [movers] Who made each move.
 * @property {Move[]} [moves] Each move, without its tile's value or position.
 * @property {Record<number, Record<string, number>>} [heights]
 * @property {string[]} [log] Each move in words.
 */

/**
 * The server's answer to a write.
 * @typedef {object} Answer
 * @property {View} [view]
 * @property {number} [base] What the next write of moves must name.
 * @property {number | null} [change]
 * @property {string} [told]
 * @property {string} [error]
 * @property {Entry} [rest]
 */

/**
 * Named values that outlast the page. Null stands for no value.
 * @typedef {object} Storage
 * @property {(name: string) => any} recall
 * @property {(name: string, value: unknown) => void} remember
 */

export {};
