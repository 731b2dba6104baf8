// The pad's frame: whose entry is open, undo, moving on, and conflicts.
// An editor (hand.js or stacks.js) draws one entry and turns taps into changes of it.
import { isPocket } from "./network.js";
import { aboutEntry } from "./refusals.js";
import { badge, drawTabs, fill, seatOption, nameOf } from "./seats.js";
import { Session } from "./session.js";
import { shield } from "./shield.js";
import { entryAt, inLane, isEmpty, isSame, laneAt, settledUnasked, stateAt, wanted, withEntry } from "./sync/queue.js";
import { markTrail } from "./travel/exits.js";
import { clear, dropTotal, setTotal, typedIn } from "./typed.js";
import { $, announce, ask, askNumber, clearToast, element, setText, signed, toast } from "./ui.js";
import { say, sayAs, sayN, sentences } from "./words.js";
import { isWrittenElsewhere, learnOwnName, takenOver } from "./writers.js";

function changed(seen, change) {
  const after = structuredClone(seen && !seen.out ? seen : { done: false });
  change(after);
  // The server leaves out empty parts, and the two must compare equal.
  for (const [key, value] of Object.entries(after)) {
    if (typeof value === "object" && !Object.keys(value ?? {}).length && !("total" in after)) delete after[key];
  }
  return after;
}

export class Pad {
  #names = new Map(); // also of those who have been removed since
  #skipped = new Set();
  #knowsOfEnd;
  #lost = null; // the open lane, once another phone has taken it over

  constructor(editor) {
    const config = JSON.parse($("#config").textContent);
    Object.assign(this, { editor, config, round: config.round, player: config.player });
    this.session = new Session(config, {
      draw: () => this.#draw(),
      settle: (write) => this.#settle(write),
      retell: (body) => (body.kind === "entry" && stateAt(this.view, body) ? this.#told(body) : null),
      question: (write) => (write ? this.#aboutRefusal(write) : this.#aboutGame()),
    });
    this.#knowsOfEnd = this.#isOver;
    learnOwnName(config.phone);
    addEventListener("resize", () => this.#draw());
    for (const { id, name } of config.view.players) this.#names.set(id, name);
  }

  start() {
    $("#undo").onclick = () => this.#undo();
    $("#next").onclick = () => this.#moveOn();
    $("#who").onclick = () => this.#pickPlayer();
    $("#sum").onclick = () => this.askTotal();
    addEventListener("popstate", () => this.#goBack());
    const isStandIn = new URLSearchParams(location.search).has("instead");
    this.#followAddress();
    this.session.start(() => this.editor.beforeLeaving());
    if (isStandIn) this.#standIn();
  }

  get view() {
    return this.session.view;
  }

  // What the server says of the open entry.
  get state() {
    return stateAt(this.view, this);
  }

  get name() {
    return this.#name();
  }

  get lane() {
    return laneAt(this);
  }

  get isCurrent() {
    return !inLane(this.session.outbox.writes, this.lane).length;
  }

  get #isOver() {
    return this.view.finished || this.view.ended;
  }

  get isNewGame() {
    return this.round === 1 && this.view.players.every(({ id }) => !this.entry(1, id));
  }

  // Whether this phone made the latest change to the open entry.
  get isEdited() {
    const step = this.session.steps.last;
    return Boolean(step) && laneAt(step) === this.lane && isSame(step.after, this.entry());
  }

  entry(round = this.round, player = this.player) {
    return entryAt(this.session.outbox.writes, this.view, { round, player });
  }

  // Whether the open entry holds what another phone wrote.
  get isOthers() {
    return isWrittenElsewhere(this.view, this.lane) && !isEmpty(this.entry()) && !wanted(this.session.outbox.writes, this.lane).length;
  }

  // A card or tile from the palette.
  async add(change, spoken) {
    const seen = this.entry();
    if (typedIn(seen) === undefined) return this.edit(change, spoken, seen, { mayStartAgain: true });
    const options = [{ label: say("Keep the total"), main: true }, { label: this.config.tapInstead, detail: say("Undo brings the total back."), value: true }];
    const title = say("The total of %(name)s is typed: %(points)s", { name: this.name, points: signed(seen.total ?? this.state.points) });
    if (await ask(title, options, { isUnexpected: true })) this.edit((entry) => (dropTotal(entry), change(entry)), spoken, seen, { isAsked: true });
  }

  // A change that follows a question builds on the entry that was `seen` as the question opened.
  edit(change, spoken, seen = this.entry(), { isAsked = false, mayStartAgain = false } = {}) {
    const after = changed(seen, change);
    if (isSame(seen, after)) return;
    if (!isAsked && (seen?.out || this.isOthers)) {
      return void this.#confirm(change, seen, mayStartAgain).then((chosen) => chosen && this.edit(chosen, spoken, seen, { isAsked: true }));
    }
    clearToast();
    this.session.steps.push({ round: this.round, player: this.player, before: seen, after });
    this.#write(this, after, seen);
    if (spoken && this.state) announce(sentences([spoken, this.editor.summary(after, this.state)]));
  }

  // Resolves to the change to make, if any.
  #confirm(change, seen, mayStartAgain) {
    if (seen?.out) return ask(say("%(name)s sits this round out", { name: this.name }), [{ label: say("Keep sitting out"), main: true }, { label: say("Play this round after all"), value: change }]);
    const again = (entry) => (clear(entry), (entry.done = false), change(entry));
    const option = (label, value) => ({ label, value, detail: this.#describe(changed(seen, value)) });
    return this.#askAboutWriter(seen, [option(say("Change it on this phone"), change), ...(mayStartAgain ? [option(say("Start it again on this phone"), again)] : [])]);
  }

  #askAboutWriter(seen, options) {
    // Translators: "whose" is a name, or such as "Ana, round 2".
    const title = seen.done ? say("Another phone has entered %(whose)s", { whose: this.#title(this) }) : say("Another phone is entering %(whose)s", { whose: this.#title(this) });
    return ask(title, [{ label: say("Leave it as it is"), detail: this.#describe(seen), value: false }, ...options], { isUnexpected: true });
  }

  async askTotal() {
    const seen = this.entry();
    const typed = typedIn(seen) === undefined ? undefined : seen.total ?? this.state.points;
    const total = await askNumber(say("Total for %(name)s", { name: this.name }), this.config.totalHint, typed);
    if (total === undefined || total === (typed ?? null)) return;
    if (total === null) this.edit(dropTotal, say("Total removed."), seen);
    else this.edit((entry) => setTotal(entry, total), say("Total: %(points)s.", { points: total }), seen);
  }

  #name(player = this.player) {
    return this.view.players.find(({ id }) => id === player)?.name ?? this.#names.get(player);
  }

  #seat() {
    return this.view.players.find(({ id }) => id === this.player);
  }

  #title({ round, player }) {
    return this.config.hasRounds ? say("%(name)s, round %(number)s", { name: this.#name(player), number: round }) : this.#name(player);
  }

  #describe(entry) {
    return this.editor.describe(entry ?? {}) || sayAs("what an entry holds", "nothing");
  }

  #told({ round, player, entry }) {
    // Translators: such as "Ana, round 2: 3 × Tempura".
    return [say("%(whose)s: %(entry)s", { whose: this.#title({ round, player }), entry: this.#describe(entry) })];
  }

  #write({ round, player }, entry, over) {
    const told = this.#told({ round, player, entry });
    this.session.outbox.update((writes) => withEntry(writes, this.session.outbox.named({ told, body: { kind: "entry", round, player, entry, over } })));
  }

  async #undo() {
    const { steps } = this.session;
    const step = steps.last;
    if (!step) return toast(say("Nothing to undo on this phone."));
    const obstacle = () => step.change ? null
      : !stateAt(this.view, step) ? say("That entry is no longer part of the game.")
      // Translators: "whose" is a name, or such as "Ana, round 2".
      : !isSame(this.entry(step.round, step.player), step.after) ? say("The entry for %(whose)s was changed elsewhere since, so it stays as it is.", { whose: this.#title(step) }) : null;
    if (!obstacle() && !(await this.#mayReopen(step))) return;
    if (step.change) return this.session.takeBack(step);
    steps.pop();
    if (obstacle()) return toast(obstacle());
    this.#open(step.round, step.player);
    this.#write(step, step.before, step.after);
    toast(this.#undone(step), true);
  }

  #undone(step) {
    const [whose, before, after] = [this.#title(step), step.before ?? {}, step.after ?? {}];
    const [gone, back] = [this.editor.describe(after, before), this.editor.describe(before, after)];
    // Translators: "whose" is a name, or such as "Ana, round 2". The others list cards or tiles.
    if (gone && back) return say("Taken back for %(whose)s: %(gone)s. Brought back: %(back)s.", { whose, gone, back });
    if (gone) return say("Taken back for %(whose)s: %(gone)s.", { whose, gone });
    if (back) return say("Brought back for %(whose)s: %(back)s.", { whose, back });
    return before.done ? say("The entry for %(whose)s is done again.", { whose }) : say("The entry for %(whose)s is open again.", { whose });
  }

  async #mayReopen(step) {
    const isOpenAlready = this.session.outbox.writes.some(({ body }) => body.kind === "entry" && !body.entry?.done);
    if (!this.view.finished || isOpenAlready || !(step.change || (!this.view.ended && !step.before?.done))) return true;
    const change = step.told && say("The change to take back is: %(change)s", { change: step.told });
    // Translators: "it" is the game, which is over.
    const text = step.change ? sentences([say("This may reopen it."), change]) : say("This reopens it, at the entry for %(whose)s.", { whose: this.#title(step) });
    return ask(say("The game is over"), [{ label: say("Undo all the same"), value: true }, { label: say("Leave it finished"), main: true }], { text, isUnexpected: true });
  }

  #url(round, player) {
    return `${this.session.home}/round/${round}/player/${player}`;
  }

  #open(round, player) {
    if (laneAt({ round, player }) === this.lane) return;
    Object.assign(this, { round, player });
    history.pushState(null, "", this.#url(round, player));
    markTrail();
    this.#draw();
    announce(this.#title(this));
  }

  // Says whether the address is an entry's.
  #followAddress() {
    const [, round, player] = location.pathname.match(/round\/(\d+)\/player\/(\d+)$/) ?? [];
    const place = { round: Number(round), player: Number(player) };
    if (stateAt(this.view, place)) Object.assign(this, place);
    return Boolean(round);
  }

  // A spare pad shares its page with the sheet that it replaced, and that has to load again.
  #goBack() {
    const target = location.href;
    $("dialog[open]")?.close(); // its answer was meant for the entry that is being left
    if (!this.#followAddress()) {
      history.pushState(null, "", this.#url(this.round, this.player));
      this.session.leave(target);
    }
    markTrail();
    this.session.refresh();
  }

  // The service worker opened this pad in place of a page that it could not load.
  #standIn() {
    const isOpen = (round, player) => this.#isMine(player) && !this.entry(round, player.id)?.done;
    const places = this.view.rounds.flatMap((_, index) => this.view.players.filter((player) => isOpen(index + 1, player)).map(({ id }) => ({ round: index + 1, player: id })));
    const [place] = this.view.finished ? [] : places;
    Object.assign(this, place);
    history.replaceState(null, "", this.#url(this.round, this.player));
    markTrail();
    this.#draw();
    if (place) toast(sentences([!isPocket() && say("That page needs a connection."), say("This is the next entry to make.")]));
    else this.session.leave(`${this.session.home}/sheet`);
  }

  // A phone with its own seat enters only there. One that never chose keeps out of the others' seats.
  #isMine({ id, taken }) {
    const own = this.config.ownPlayer;
    return own ? id === own : own === 0 || !taken;
  }

  // The next player whom the round waits for.
  #nextPlayer(round = this.round) {
    const { players } = this.view;
    const start = round === this.round ? players.findIndex(({ id }) => id === this.player) + 1 : 0;
    const isOpen = (player) => ![this.lane, ...this.#skipped].includes(laneAt({ round, player })) && !this.entry(round, player)?.done;
    return [...players.slice(start), ...players.slice(0, start)].find((player) => this.#isMine(player) && isOpen(player.id))?.id;
  }

  // Resolves to false if the player would rather stay.
  async #complete() {
    const seen = this.entry();
    if (isEmpty(seen) && !seen?.done) {
      const isZero = await ask(say("Nothing is entered for %(name)s", { name: this.name }), [{ label: say("It scored 0"), value: true }, { label: say("Skip for now"), value: false }], { isUnexpected: true, lead: badge(this.#seat()) });
      if (isZero === undefined) return false;
      if (!isZero) return Boolean(this.#skipped.add(this.lane));
      this.edit((entry) => setTotal(entry, 0), null, seen);
    }
    if (this.isOthers && !seen.done) {
      const isComplete = await this.#askAboutWriter(seen, [{ label: say("It is complete"), value: true }]);
      if (!isComplete) return isComplete === false && Boolean(this.#skipped.add(this.lane));
    }
    const over = this.isOthers ? seen : null;
    if (!(await this.editor.beforeLeaving()) || !(await this.editor.beforeDone())) return false;
    if (!this.entry()?.done) this.edit((entry) => (entry.done = true), null, over ?? this.entry(), { isAsked: true });
    return true;
  }

  async #moveOn() {
    if (this.session.isLeaving || !(await this.#complete())) return;
    shield();
    const { home, isOffline } = this.session;
    // While the cards are still on the table.
    if (this.view.toCompare?.includes(this.lane) && !isOffline) return this.session.leave(`${home}/round/${this.round}/counts`);
    const player = this.#nextPlayer();
    if (player) return this.#open(this.round, player);
    const round = this.round + 1;
    const first = round <= this.view.rounds.length && this.#nextPlayer(round);
    const offers = first ? [{ label: say("Go on to round %(number)s", { number: round }), value: round, main: true }] : [];
    const sheet = () => home + (this.view.isAsking ? "/counts" : "/sheet");
    if (await this.session.leave(sheet, ...offers)) this.#open(round, first);
  }

  async #switchTo(round, player) {
    if (await this.editor.beforeLeaving()) this.#open(round, player);
  }

  #progress(player) {
    const entry = this.entry(this.round, player);
    // Translators: sits this round out. All six stand under a name, with room for about 9 letters.
    if (entry?.out) return sayAs("a player's entry", "out");
    if (entry?.done && this.view.toCheck?.includes(laneAt({ round: this.round, player }))) return sayAs("a player's entry", "check?");
    if (entry?.done) return sayAs("a player's entry", "✓ done");
    // Translators: it is the one that is open on this phone.
    if (player === this.player) return sayAs("a player's entry", "up now");
    return entry ? sayAs("a player's entry", "entering") : sayAs("a player's entry", "not yet");
  }

  async #pickPlayer() {
    const { round, player } = this;
    const players = this.view.players.map((seat) => ({ ...seatOption(seat), detail: this.#progress(seat.id), value: [round, seat.id] }));
    const rounds = this.view.rounds.map((_, index) => ({ label: say("Round %(number)s", { number: index + 1 }), value: [index + 1, player] }));
    const more = { label: say("More…"), value: `${this.session.home}/more` };
    const totals = this.config.hasRounds ? [{ label: say("Type totals"), value: `${this.session.home}/round/${round}/totals` }] : [];
    const give = { label: say("This is not %(name)s's: give it to…", { name: this.name }), value: `${this.#url(round, player)}/give`, whole: true };
    const canGive = !isEmpty(this.entry()) && !this.entry().out;
    const others = rounds.filter(({ value }) => value[0] !== round);
    const options = [...players, ...(others.length ? [{ heading: say("Another round") }, ...others] : []), { heading: say("Something else") }, more, ...totals, ...(canGive ? [give] : [])];
    const picked = await ask(this.config.hasRounds ? say("Whose hand in round %(number)s?", { number: round }) : say("Whose stacks?"), options, { wide: true });
    if (typeof picked === "string") this.session.leave(picked);
    else if (picked) this.#switchTo(...picked);
  }

  #settle({ body, stuck }) {
    const { outbox } = this.session;
    const writes = body.kind === "entry" && stuck.isConflict && settledUnasked(outbox.writes, this.view, body);
    if (writes) outbox.update(() => writes);
    return Boolean(writes);
  }

  #aboutRefusal(write) {
    const { kind, round, player } = write.body;
    if (kind !== "entry" || !stateAt(this.view, write.body)) return null;
    return aboutEntry(this.session.outbox, write, this.view, {
      title: this.#title(write.body),
      describe: (entry) => this.#describe(entry),
      addStep: (before, after) => this.session.steps.push({ round, player, before, after }),
    });
  }

  // What another phone did to the game, where that matters to this one.
  #aboutGame() {
    const to = (label, page, main) => ({ label, main, value: () => this.session.leave(this.session.home + page) });
    const isRemoved = (player) => this.#names.has(player) && !this.view.players.some(({ id }) => id === player);
    const removed = [this.player, this.config.ownPlayer].find(isRemoved);
    if (removed) {
      const options = [to(say("Pick a seat"), "/join", true), to(say("See the changes"), "/changes"), to(say("See the scores"), "/sheet")];
      return { title: say("%(name)s is no longer in this game", { name: this.#name(removed) }), text: say("That player was removed. The list of changes can bring them back."), options };
    }
    this.#knowsOfEnd &&= this.#isOver;
    const stay = { label: say("Stay here"), value: () => ((this.#knowsOfEnd = this.#isOver), (this.#lost = null)) };
    if (this.state && this.#lost === this.lane && this.isOthers) {
      return { title: say("Another phone has taken over %(whose)s", { whose: this.#title(this) }), text: say("What this phone entered is kept in Changes."), options: [to(say("See the scores"), "/sheet", true), stay] };
    }
    if (this.state && (!this.#isOver || this.#knowsOfEnd)) return null;
    return { title: this.#isOver ? say("The game is over") : say("This round is no longer scored"), options: [to(say("See the scores"), "/sheet", true), ...(this.state ? [stay] : [])] };
  }

  #draw() {
    for (const { id, name } of this.view.players) this.#names.set(id, name);
    this.#noteTakeovers();
    if (!this.state) return;
    const entry = this.entry() ?? {};
    const seat = this.#seat();
    setText($("title"), `${this.#name()} · ${this.config.title}`);
    fill($("#face"), seat, () => [badge(seat)]);
    fill($("#name"), seat, () => [nameOf(seat)]);
    setText($("#round"), say("Round %(number)s", { number: this.round }));
    this.#drawPoints();
    const next = this.#nextPlayer();
    const onward = this.session.isLeaving ? say("Waiting…") : next ? say("Next: %(name)s", { name: "\n" }) : this.config.ownPlayer ? sayAs("button", "Done") : say("Done: see scores");
    const [before, after] = onward.split("\n");
    const nextSeat = after !== undefined && this.view.players.find(({ id }) => id === next);
    fill($("#next"), [onward, nextSeat], () => [element("span", {}, before, nextSeat && nameOf(nextSeat), after)]);
    this.#drawSeats();
    this.editor.draw(entry, this.state);
  }

  // A lane with waiting taps gets the question about two versions instead.
  #noteTakeovers() {
    for (const lane of takenOver(this.session.game, this.view)) {
      const [round, player] = lane.split("/").map(Number);
      if (inLane(this.session.outbox.writes, lane).length) continue;
      if (lane === this.lane) this.#lost = lane;
      else toast(say("Another phone has taken over %(whose)s", { whose: this.#title({ round, player }) }), true);
    }
  }

  #total(player) {
    const [points, pending] = this.view.totals[player];
    return this.session.isBehind ? "…" : signed(points) + (pending.length ? " + ?" : "");
  }

  #drawPoints() {
    const { isBehind } = this.session;
    const { points, pending } = this.state;
    setText($("#points b"), isBehind ? "…" : signed(points));
    // Translators: stands after the points, as in "12 + more ?", while several dishes wait for other hands.
    const waiting = pending.length === 1 ? pending[0] : sayAs("points to come", "more");
    // Translators: the number stands before this, in larger type.
    const unit = sayN("point", "points", points);
    const [before, after] = say("+ %(dishes)s?", { dishes: "\n" }).split("\n");
    const words = isBehind ? [] : pending.length ? [before + waiting, after] : [unit];
    fill($("#points small"), words, () => words.map((word) => element("span", {}, word)));
    $("#points").classList.toggle("stale", isBehind || !this.isCurrent);
    if (this.config.hasRounds) setText($("#running"), say("Total %(points)s", { points: this.#total(this.player) }));
  }

  #drawSeats() {
    const tab = (seat) => ({ seat, progress: this.#progress(seat.id), total: this.config.hasRounds ? this.#total(seat.id) : "", isOpen: seat.id === this.player });
    drawTabs($("#seats"), this.view.players.map(tab), (player) => this.#switchTo(this.round, player));
  }
}
