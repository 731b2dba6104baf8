// Random choices that follow from a seed.

export class Random {
  #state;

  constructor(seed) {
    this.#state = seed;
  }

  /** Gives a number from 0 up to 1, by Mulberry32. */
  next() {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  chance(probability) {
    return this.next() < probability;
  }

  /** Gives one of the items, or undefined if there are none. */
  pick(items) {
    return items[Math.floor(this.next() * items.length)];
  }

  /** Gives the second part of one of the pairs, as often as its first part says. */
  weighted(pairs) {
    let left = this.next() * pairs.reduce((sum, [weight]) => sum + weight, 0);
    for (const [weight, value] of pairs) {
      left -= weight;
      if (left < 0) return value;
    }
  }
}
