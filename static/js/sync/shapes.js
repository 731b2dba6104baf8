// The shapes of what a phone sends, queues and gets back. Only the type checker reads this file.

/**
 * A hand, or a player's final stacks. Empty parts are left out, and null is "not entered".
 * @typedef {Parts | null} Entry
 */

/**
 * The fields of an entry, which `docs/format.md` describes.
 * @typedef {object} Parts
 * @property {boolean} [done]
 * @property {boolean} [out]
 * @property {number} [total]
 * @property {number} [points]
 * @property {Record<string, number>} [cards]
 * @property {number[]} [prizes]
 * @property {number[]} [blue]
 * @property {number[]} [red]
 */

/** @typedef {{round: number, player: number}} Place Where an entry stands on the sheet. */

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
 * @property {boolean} [takesOver] Its author has agreed to replace another phone's entry.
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

/** @typedef {Record<string, number>} Amounts By the name of each item of a question. */

/**
 * Answers one question of a round, or with a round of null one of the end.
 * @typedef {object} CountBody
 * @property {"count"} kind
 * @property {number | null} round
 * @property {number} player
 * @property {string} key
 * @property {Amounts} amounts
 * @property {Amounts | null} over The answer that its author saw.
 * @property {number} basis The hand's total that its author saw, or at the end the rounds played.
 * @property {boolean} [yields]
 */

/** @typedef {Place & {kind: "claim", prize: number, isLevel: boolean, yields?: undefined}} ClaimBody */

/** @typedef {{kind: "answer", check: string, answer: string, yields?: undefined}} AnswerBody */

/**
 * Takes back a logged change, named by its number or by the `write` that made it. It then waits in
 * that write's `lane`.
 * @typedef {{kind: "undo", change?: number, write?: string, lane?: string, yields?: undefined}} UndoBody
 */

/** @typedef {EntryBody | CountBody | ClaimBody | AnswerBody | MovesBody | UndoBody} Body */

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
 * @property {Question} [restores] The question as it is once this Undo of its answer arrives.
 */

/** @typedef {Write & {stuck: Refusal}} Stuck */

/**
 * A player. `isPicked` says that a phone has picked the seat.
 * @typedef {{id: number, name: string, colour: string, drawing: string, brief?: string, isPicked?: boolean}} Seat
 */

/**
 * What the server says of one entry.
 * @typedef {object} EntryState
 * @property {Entry} entry
 * @property {number} points
 * @property {string[]} pending The dishes that wait for other hands.
 * @property {number} [dealt]
 * @property {Kept | null} [kept]
 * @property {Record<string, [number, boolean, string]>} [dishes] Points, whether it waits, a hint.
 * @property {number} [matched] Blue tiles that count.
 */

/** @typedef {{dish: string, drawings: string[], told: string}} Kept Desserts of earlier rounds. */

/**
 * An answer to a check, which names a likely cause.
 * The server makes its correction, unless it has a `route` to the place for that.
 * @typedef {object} Cause
 * @property {string} name
 * @property {string} label
 * @property {string} detail
 * @property {{screen: "pad" | "counts", round: number | null, player?: number} | null} route
 */

/**
 * A question about an unlikely entry.
 * @typedef {object} Check
 * @property {string} key
 * @property {string} text
 * @property {number} round
 * @property {number} player
 * @property {boolean} isPrompt The pad asks it, and does not leave it to the sheet.
 * @property {boolean} isDue The entry is done.
 * @property {Cause[]} answers
 */

/**
 * Something that a player is asked to count, or may correct.
 * @typedef {object} Question
 * @property {number | null} round
 * @property {number} player
 * @property {string} key
 * @property {string} items Which of the view's lists of items it asks for.
 * @property {Amounts} amounts The answer so far, or what the tapped hands hold.
 * @property {Amounts | null} over What a new answer replaces.
 * @property {boolean} isOpen
 * @property {boolean} opensIfTyped It opens as soon as the player has a typed total.
 */

/** @typedef {{name: string, label: string, dish: string, drawing: string, isPrize: boolean}} Item */

/**
 * The game as the server last showed it. Entries have `rounds`, and turn by turn has the rest.
 * @typedef {object} View
 * @property {number} version
 * @property {Record<string, number>} [taken] The number of the last tap that has arrived, by run.
 * @property {string} [shape] Changes when the page must be loaded again.
 * @property {boolean} [finished]
 * @property {boolean} [ended] The table stopped early.
 * @property {Seat[]} players
 * @property {number | null} [seat] The player whom this phone has picked, or 0 for everyone.
 * @property {boolean} [typesTotals] This phone last typed a total.
 * @property {string} [sheet] The sheet or the end, as HTML.
 * @property {EntryState[][]} [rounds]
 * @property {Record<number, [number, string[]]>} [totals] Points, and the dishes that wait.
 * @property {Record<string, string>} [writers] The phone that last wrote each entry, by lane.
 * @property {string[]} [keptBesideTotal] The fields of an entry that stay when a total is typed.
 * @property {string} [deal] How to set up the first round.
 * @property {Check[]} [checks]
 * @property {boolean} [asksAtDone] Even a hand of the right size may raise a check.
 * @property {(number | null)[]} [prizes] The open uramaki prize of each round.
 * @property {{questions: Question[], items: Record<string, Item[]>}} [counts]
 * @property {string} [html] The board.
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
 * @property {number} [base] The version on which the next write of moves builds.
 * @property {number | null} [change] The number of the logged change, if the write made one.
 * @property {string} [told] That change in words.
 * @property {string} [error]
 * @property {Entry} [rest] The part of a refused entry that the server would accept.
 */

/**
 * Named values that outlast the page. Null stands for no value.
 * @typedef {object} Storage
 * @property {(name: string) => any} recall
 * @property {(name: string, value: unknown) => void} remember
 */

export {};
