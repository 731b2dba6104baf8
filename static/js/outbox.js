// A game's unsent writes, kept in the phone's storage and sent in order.
//
// A write belongs to a lane: one hand ("round/seat id"), or "moves". It names the revision that it
// builds on as `base`; one that follows another in its lane gets its base when that one is answered.
// `told` is the write in words. Once sent it never changes, so sending it again is harmless.
import { onWaking, request } from "./network.js";
import { isDurable, recall, remember } from "./storage.js";
import { afterDrawing, ask } from "./ui.js";

const RETRY = [300, 1000, 2000, 3000];

export class Outbox extends EventTarget {
  trouble = null; // why the last attempt got no answer
  #sending = false;
  #failures = 0;
  #timer;

  constructor(game, viewName = "pad") {
    super();
    Object.assign(this, { game, viewName, name: `outbox:${game}` });
    onWaking(() => this.send());
    addEventListener("storage", (event) => event.key?.endsWith(this.name) && this.#changed());
    addEventListener("beforeunload", (event) => {
      if (!isDurable(this.name) && this.writes.length) event.preventDefault();
    });
    this.send();
  }

  // Read afresh each time, since another tab shares the storage.
  get writes() {
    return recall(this.name) ?? [];
  }

  inLane(lane) {
    return this.writes.filter((write) => write.lane === lane);
  }

  // With `supersedes`, the write holds the whole of its lane, and replaces an unsent one.
  add(write, supersedes = false) {
    const writes = this.writes;
    const last = writes.findLast((other) => other.lane === write.lane);
    if (supersedes && last && !last.sent) Object.assign(last, { body: write.body, told: write.told });
    else writes.push({ ...write, id: Math.random(), base: last ? null : write.base, page: location.pathname });
    this.#store(writes);
  }

  drop(isDropped) {
    this.#store(this.writes.filter((write) => !isDropped(write)));
  }

  // For a write that was refused, where the game has no place left to show it.
  async askToLetGo({ lane, stuck }, ...others) {
    const writes = lane === "moves" ? this.inLane(lane) : this.inLane(lane).slice(-1);
    const letGo = { label: "Let these taps go", detail: writes.map(({ told }) => told).join("; "), value: true };
    if (await ask("Not saved", [letGo, ...others], { text: stuck.message, insist: true })) this.drop((write) => write.lane === lane);
  }

  async send() {
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#timer);
    await new Promise(afterDrawing); // the tap comes first
    try {
      for (let write; (write = this.#next()); ) {
        if (await this.#deliver(write)) continue;
        this.#timer = setTimeout(() => this.send(), RETRY[this.#failures++] ?? RETRY.at(-1));
        return;
      }
      this.trouble = null;
    } finally {
      this.#sending = false;
      this.dispatchEvent(new Event("change"));
    }
  }

  // Resolves when all is sent, or when waiting longer would not help.
  settled() {
    return new Promise((resolve) => {
      const check = () => this.#sending || resolve(!this.writes.length);
      this.addEventListener("change", check);
      this.send();
    });
  }

  // A lane that is stuck on a question does not hold up the others.
  #next() {
    const writes = this.writes;
    const stuck = writes.filter((write) => write.stuck).map((write) => write.lane);
    const write = writes.find(({ lane }) => !stuck.includes(lane));
    if (write && !write.sent) {
      write.sent = true;
      remember(this.name, writes);
    }
    return write;
  }

  async #deliver(write) {
    const isMove = write.lane === "moves";
    const url = `/api/v1/games/${this.game}/${write.path}${isMove ? `?base=${write.base}` : ""}`;
    const { status, text } = await request(url, {
      method: write.body ? "PUT" : "DELETE",
      headers: { "Content-Type": "application/json", "Sushi-View": this.viewName, "Sushi-Seat": write.lane.split("/")[1] ?? "" },
      body: write.body && JSON.stringify(isMove ? write.body : { ...write.body, base: write.base }),
    });
    const answer = parse(text);
    if (!(answer?.version || (answer?.error && status < 500 && status !== 429))) {
      this.trouble = answer?.error ?? "No connection.";
      return false;
    }
    this.trouble = null;
    this.#failures = 0;
    this.#settle(write, answer, status);
    return true;
  }

  #settle(write, answer, status) {
    const writes = this.writes;
    const at = writes.findIndex(({ id }) => id === write.id);
    if (answer.version) {
      remember(`view:${this.game}`, answer);
      this.dispatchEvent(new CustomEvent("view", { detail: answer }));
    }
    if (at < 0) return; // another tab got its answer first
    if (answer.error) {
      writes[at].stuck = { isConflict: status === 409, message: answer.error };
    } else {
      writes.splice(at, 1);
      const next = writes.find(({ lane }) => lane === write.lane);
      if (next) next.base = baseAfter(write, answer);
    }
    this.#store(writes);
  }

  #store(writes) {
    remember(this.name, writes.length ? writes : null);
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
    if (!this.trouble) this.send(); // or else a retry is already due
  }
}

function baseAfter(write, view) {
  // If others have moved since, the next move must conflict, and not replace theirs.
  if (write.lane === "moves") return view.version <= write.base + 1 ? view.version : write.base;
  const [round, id] = write.lane.split("/").map(Number);
  return view.revisions?.[round - 1][view.ids.indexOf(id)] ?? write.base;
}

export function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null; // a hotspot's login page, or a proxy's error
  }
}
