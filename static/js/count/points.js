// Fetches the points for what was tapped. One request runs at a time, and the latest query follows it.
import { parse, request } from "../network.js";
import { say } from "../screen/words.js";

const RETRY = 1000;

/**
 * `_for_script` in `scorepad/web/count/views.py` makes this. Each list has an item for each hand.
 * @typedef {object} Scored
 * @property {string[]} points
 * @property {Record<string, string>[]} dishes
 * @property {number[]} matched
 * @property {string} reasons HTML.
 */

export class Points {
  /** Says why there are no points for the latest query, if something went wrong. */
  trouble = "";
  #url;
  #onAnswer;
  #wanted;
  #answered;
  #isAsking = false;

  /**
   * @param {string} url
   * @param {string} query
   * @param {Scored} scored The answer to that query.
   * @param {() => void} onAnswer
   */
  constructor(url, query, scored, onAnswer) {
    this.#url = url;
    this.#wanted = this.#answered = query;
    this.last = scored;
    this.#onAnswer = onAnswer;
  }

  /** Gives the points for the latest query, or null while there are none. */
  get current() {
    return this.#wanted === this.#answered ? this.last : null;
  }

  /**
   * Fetches the points for a query, and tries again until it is answered, refused or replaced.
   * @param {string} query
   */
  async fetchFor(query) {
    this.#wanted = query;
    if (this.current) this.trouble = "";
    if (this.current || this.#isAsking) return;
    this.#isAsking = true;
    const { status, text } = await request(`${this.#url}?${query}`);
    this.#isAsking = false;
    if (query !== this.#wanted) return void this.fetchFor(this.#wanted);
    const answer = parse(text);
    if (status === 200 && answer?.points) {
      [this.last, this.#answered, this.trouble] = [answer, query, ""];
    } else {
      this.trouble = answer?.error ?? say("No connection. The answer comes as soon as it is back.");
      if (status !== 422) setTimeout(() => query === this.#wanted && this.fetchFor(query), RETRY);
    }
    this.#onAnswer();
  }
}
