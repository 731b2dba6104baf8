// The pad's frame: whose entry is open, undo, moving on, and conflicts.
// An editor (hand.js or stacks.js) draws one entry and turns taps into changes of it.
import { Session } from "./session.js";
import { recall, remember } from "./storage.js";
import { shield } from "./taps.js";
import { $, announce, ask, askNumber, button, element, setText, signed, toast } from "./ui.js";

const UNDO_STEPS = 200;

const sorted = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
const isSame = (a, b) => JSON.stringify(a, sorted) === JSON.stringify(b, sorted);

export class Pad {
  constructor(editor) {
    const config = JSON.parse($("#config").textContent);
    Object.assign(this, { editor, config, round: config.round, seat: config.seat });
    this.session = new Session(config, {
      draw: () => this.#draw(),
      resolve: (write) => this.#resolve(write),
      canShow: (write) => Boolean(this.#placeOf(write)),
    });
    this.wasFinished = this.view.finished;
    this.undoName = `undo:${config.game}:${this.view.ids}`;
  }

  start() {
    $("#undo").onclick = () => this.#undo();
    $("#next").onclick = () => this.#moveOn();
    $("#who").onclick = () => this.#pickPlayer();
    $("#sum").onclick = () => this.askSum();
    addEventListener("popstate", () => {
      this.#followAddress();
      this.#draw();
    });
    this.#followAddress();
    this.session.start(() => this.editor.beforeLeaving());
  }

  get view() {
    return this.session.view;
  }

  // What the server says of the open entry.
  get state() {
    return this.view.rounds[this.round - 1][this.seat - 1];
  }

  get lane() {
    return this.#laneOf(this.round, this.seat);
  }

  get isCurrent() {
    return !this.session.outbox.inLane(this.lane).length;
  }

  // Whether this phone made the latest change to the open entry.
  get isEdited() {
    return isSame(recall(this.undoName)?.at(-1)?.after, this.entry());
  }

  // This phone's own taps come before what the server has.
  entry(round = this.round, seat = this.seat) {
    const write = this.session.outbox.inLane(this.#laneOf(round, seat)).at(-1);
    return write ? write.body[this.editor.kind] : this.view.rounds[round - 1]?.[seat - 1]?.entry ?? null;
  }

  edit(change, spoken) {
    const before = this.entry();
    const after = structuredClone(before && !before.out ? before : { done: false });
    change(after);
    // The server leaves out empty parts, and the two must compare equal.
    for (const [key, value] of Object.entries(after)) {
      const isEmpty = typeof value === "object" ? !Object.keys(value ?? {}).length : key === "tokens" && !value;
      if (isEmpty) delete after[key];
    }
    if (isSame(before, after)) return;
    if (before?.out) toast(`${this.#name()} was sitting out, and is back in this round. Undo takes that back.`);
    const step = { round: this.round, seat: this.seat, before, after };
    remember(this.undoName, [...(recall(this.undoName) ?? []), step].slice(-UNDO_STEPS));
    this.#write(this.round, this.seat, after);
    if (spoken) announce(`${spoken}. ${this.editor.summary(after, this.state)}`);
  }

  async askSum() {
    const points = await askNumber("Add your own sum", this.config.sumHint, this.entry()?.points);
    if (points !== undefined) this.edit((entry) => (entry.points = points), `Own sum ${points ?? "removed"}`);
  }

  #laneOf(round, seat) {
    return `${round}/${this.view.ids[seat - 1]}`;
  }

  #placeOf({ lane }) {
    const [round, id] = lane.split("/").map(Number);
    const index = this.view.ids.indexOf(id);
    return this.view.rounds[round - 1]?.[index] && [round, index + 1];
  }

  #title(round, seat) {
    return this.#name(seat) + (this.view.revisions.length > 1 ? `, round ${round}` : "");
  }

  #describe(entry) {
    return this.editor.describe(entry ?? {}) || "nothing";
  }

  #write(round, seat, entry, base = this.view.revisions[round - 1][seat - 1]) {
    const write = { lane: this.#laneOf(round, seat), path: this.editor.path(round, seat), base, over: this.entry(round, seat) };
    const told = `${this.#title(round, seat)}: ${this.#describe(entry)}`;
    this.session.outbox.add({ ...write, told, body: { [this.editor.kind]: entry } }, true);
  }

  #undo() {
    const steps = recall(this.undoName) ?? [];
    const step = steps.pop();
    if (!step) return toast("Nothing to undo on this phone.");
    remember(this.undoName, steps);
    if (step.round > this.view.rounds.length) return toast("That round is no longer scored.");
    this.#open(step.round, step.seat);
    if (!isSame(this.entry(), step.after)) return toast("This was changed elsewhere since, so it stays as it is.");
    this.#write(step.round, step.seat, step.before);
    announce(`Undone. ${this.#name()}: ${this.editor.summary(step.before ?? {}, this.state)}`);
  }

  #name(seat = this.seat) {
    return this.view.players[seat - 1];
  }

  #url(round, seat) {
    return `${this.session.home}/round/${round}/seat/${seat}`;
  }

  #open(round, seat) {
    if (this.#laneOf(round, seat) === this.lane) return;
    Object.assign(this, { round, seat });
    history.pushState(null, "", this.#url(round, seat));
    this.#draw();
    announce(`${this.#name()}, round ${round}`);
  }

  #followAddress() {
    const [, round, seat] = location.pathname.match(/round\/(\d)\/seat\/(\d)/)?.map(Number) ?? [];
    if (this.view.rounds[round - 1]?.[seat - 1]) Object.assign(this, { round, seat });
  }

  // The next player whom the round waits for. A phone with its own seat goes only there.
  #nextSeat(round = this.round, after = this.seat) {
    const seats = this.view.players.map((_, index) => ((after + index) % this.view.players.length) + 1);
    const isOpen = (seat) => this.#laneOf(round, seat) !== this.lane && !this.entry(round, seat)?.done;
    return seats.find((seat) => isOpen(seat) && seat === (this.config.ownSeat ?? seat));
  }

  async #moveOn() {
    if (!(await this.editor.beforeLeaving())) return;
    if (!this.entry()?.done) this.edit((entry) => (entry.done = true));
    shield();
    const seat = this.#nextSeat();
    if (seat) return this.#open(this.round, seat);
    const round = this.round + 1;
    const first = round <= this.view.rounds.length && this.#nextSeat(round, 0);
    const offers = first ? [{ label: `Go on to round ${round}`, value: true, main: true }] : [];
    const sheet = this.session.home + (this.wasFinished ? "" : "/sheet");
    if (await this.session.leave(sheet, ...offers)) this.#open(round, first);
  }

  async #switchTo(round, seat) {
    if (await this.editor.beforeLeaving()) this.#open(round, seat);
  }

  #progress(seat) {
    const entry = this.entry(this.round, seat);
    return !entry ? "waiting" : entry.out ? "out" : entry.done ? "✓ done" : "entering";
  }

  async #pickPlayer() {
    const { round, seat } = this;
    const players = this.view.players.map((label, index) => ({ label, detail: this.#progress(index + 1), value: [round, index + 1] }));
    const rounds = this.view.rounds.map((_, index) => ({ label: `Round ${index + 1}`, value: [index + 1, seat] }));
    const more = { label: "More…", value: `${this.session.home}/more` };
    const give = { label: `This is not ${this.#name()}'s: give it to…`, value: `${this.#url(round, seat)}/give`, whole: true };
    const options = [...players, ...rounds.filter(({ value }) => value[0] !== round), more, ...(this.entry() ? [give] : [])];
    const picked = await ask("Enter for", options, { wide: true });
    if (typeof picked === "string") this.session.leave(picked);
    else if (picked) this.#switchTo(...picked);
  }

  async #resolve(write) {
    const [round, seat] = this.#placeOf(write);
    const theirs = this.view.rounds[round - 1][seat - 1].entry;
    // The revision that is shown: if it changes once more, the question comes again.
    const base = write.stuck.isConflict ? this.view.revisions[round - 1][seat - 1] : write.base;
    const mine = this.entry(round, seat);
    let useMine = true; // unasked, if the revision rose only because seats moved up
    if (!write.stuck.isConflict) {
      useMine = await ask(`Not saved: ${this.#title(round, seat)}`, [
        { label: "Try again", value: true },
        { label: "Let these taps go", detail: this.#describe(mine), value: false },
      ], { text: write.stuck.message, insist: true });
    } else if (!isSame(theirs, write.over)) {
      useMine = await ask(`Two versions for ${this.#title(round, seat)}`, [
        { label: "Keep the other phone's", detail: this.#describe(theirs), value: false },
        { label: "Use this phone's", detail: this.#describe(mine), value: true },
      ], { insist: true });
    }
    if (useMine === undefined) return;
    this.session.outbox.drop(({ lane }) => lane === write.lane);
    if (useMine) this.#write(round, seat, mine, base);
  }

  #draw() {
    if (this.round > this.view.rounds.length) return location.replace(this.session.home);
    const entry = this.entry() ?? {};
    const isBehind = this.session.isBehind;
    setText($("title"), `${this.#name()} · ${this.config.title}`);
    setText($("#name"), this.#name());
    setText($("#round"), `R${this.round}`);
    setText($("#points b"), isBehind ? "…" : signed(this.state.points));
    $("#points").classList.toggle("stale", isBehind || !this.isCurrent);
    const next = this.#nextSeat();
    setText($("#next span"), next ? `Next: ${this.#name(next)}` : this.config.ownSeat ? "Done" : "Done: see scores");
    this.#drawSeats();
    this.editor.draw(entry, this.state);
  }

  #drawSeats() {
    this.view.players.forEach((name, index) => {
      const make = () => button("", null, () => this.#switchTo(this.round, index + 1), element("bdi", { className: "clip" }), element("small"));
      const seat = $("#seats").children[index] ?? $("#seats").appendChild(make());
      setText(seat.firstChild, name);
      setText(seat.lastChild, this.#progress(index + 1));
      const isOpen = String(index + 1 === this.seat);
      if (seat.getAttribute("aria-current") !== isOpen) seat.setAttribute("aria-current", isOpen);
    });
  }
}
