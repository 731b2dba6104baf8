// Holds all that was tapped, undoes changes, and writes the query that `web/count/query.py` reads.

/**
 * @template Value A card's count, or a stack's tiles.
 * @typedef {object} State
 * @property {Record<string, Value>[]} hands
 * @property {number} open The number of the hand that taps go to.
 * @property {number} players 0 while the table is as large as its hands.
 */

/** @template {number | number[]} Value */
export class Tapped {
  /** @type {State<Value>[]} */
  #earlier = [];

  /** @param {State<Value>} state */
  constructor(state) {
    this.state = state;
  }

  get hand() {
    return this.state.hands[this.state.open - 1];
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get isBlank() {
    return !this.query;
  }

  /** Gives the query that decides the points, which is the same whichever hand is open. */
  get query() {
    const { hands, players } = this.state;
    const query = new URLSearchParams();
    if (hands.length > 1) query.set("hands", String(hands.length));
    if (players) query.set("players", String(players));
    for (const [index, hand] of hands.entries()) {
      for (const [field, value] of Object.entries(hand)) {
        const written = Array.isArray(value) ? value.join(" ") : value;
        if (written) query.set(`${index + 1}.${field}`, String(written));
      }
    }
    return query.toString();
  }

  /** Makes a change that Undo can take back. @param {(state: State<Value>) => unknown} change */
  change(change) {
    this.#earlier.push(structuredClone(this.state));
    change(this.state);
  }

  undo() {
    this.state = this.#earlier.pop() ?? this.state;
  }
}
