// The way between the phones and the app. Requests, answers and timers wait here until the test
// lets them through, one at a time, so that a seed always gives the same order.

export class Network {
  /** The requests and answers that are under way. */
  packets = [];
  #timers = [];
  #now = 0;

  /**
   * Resolves to the answer, or to a status of 0 if either it or the request is lost.
   * @param {object} page Whose request it is.
   * @param {() => Promise<object>} reachApp
   */
  send(page, reachApp) {
    return new Promise((resolve) => this.packets.push({ page, reachApp, resolve }));
  }

  /** Takes a request to the app, or its answer to the phone. */
  async advance(packet) {
    if (!packet.reply) {
      packet.reply = await packet.reachApp();
      return;
    }
    this.#remove(packet);
    if (!packet.page.isClosed) packet.resolve(packet.reply);
  }

  lose(packet) {
    this.#remove(packet);
    if (!packet.page.isClosed) packet.resolve({ status: 0, answer: null });
  }

  /** The phone gives up on a request, which may still reach the app later. */
  timeOut(packet) {
    this.lose(packet);
    if (!packet.reply) this.send(packet.page, packet.reachApp);
  }

  #remove(packet) {
    this.packets = this.packets.filter((other) => other !== packet);
  }

  /** Sets a timer, and returns a way to cancel it. */
  later(page, action, delay) {
    const timer = { page, action, at: this.#now + delay };
    this.#timers.push(timer);
    return () => {
      this.#timers = this.#timers.filter((other) => other !== timer);
    };
  }

  /** Lets time pass, and runs the timers that fall due. */
  pass(milliseconds) {
    this.#now += milliseconds;
    const due = this.#timers.filter(({ at }) => at <= this.#now);
    this.#timers = this.#timers.filter((timer) => !due.includes(timer));
    for (const { page, action } of due) if (!page.isClosed) action();
  }
}
