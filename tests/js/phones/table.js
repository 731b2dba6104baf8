// One game on three phones: a stretch of entries and mishaps, and then calm until all is sent.
import assert from "node:assert/strict";
import { setImmediate as quiet } from "node:timers/promises";
import { answerRefusal } from "./answers.js";
import { Client } from "./client.js";
import { KINDS } from "./kinds.js";
import { Network } from "./network.js";
import { handAt, Person } from "./person.js";
import { Phone } from "./phone.js";
import { Random } from "./random.js";
import { Referee } from "./referee.js";
import { contentOf } from "./stored.js";

const EVENTS = 400;
const MOST_CALM_TURNS = 60;

export class Table {
  network = new Network();
  /** What happened, each as a label and its details. */
  trace = [];
  note = (label, phone, ...details) => this.trace.push([label, phone.name, ...details]);

  constructor(url, seed) {
    this.url = url;
    this.random = new Random(seed);
    this.kind = KINDS[seed % KINDS.length];
  }

  async play() {
    const client = new Client(this.url);
    const { answer, text } = await client.request("/api/v1/games", this.kind.document);
    assert(answer.id, text);
    this.game = answer.id;
    this.referee = new Referee(client, this.game);
    await this.referee.read();
    this.people = ["a", "b", "c"].map((name) => new Person(new Phone(name, this), this));
    for (const { phone } of this.people) await phone.open();
    for (let event = 0; event < EVENTS; event++) {
      await quiet();
      if (this.failure) throw this.failure;
      for (const { phone } of this.people) phone.checkpoint();
      await this.#happen(this.random.pick(this.people));
      this.network.pass(50);
    }
    await this.#calmDown();
    for (const { phone } of this.people) this.#checkAgrees(phone);
  }

  #happen(person) {
    const { phone } = person;
    const event = this.random.weighted([
      [30, () => this.#act(person)],
      [20 * Math.min(this.network.packets.length, 4), () => this.#carry()],
      [8, () => phone.page.poll || phone.poll()],
      [phone.isConnected ? 1 : 6, () => this.#switchConnection(phone)],
      [1.5, () => this.#reload(phone)],
      [2, () => this.#kill(person)],
    ]);
    return event();
  }

  #act(person) {
    if (person.isBusy) return;
    // The question opens at once, and nothing else can be tapped until it is answered.
    if (person.session.stuck) return answerRefusal(person);
    const habits = Object.entries(this.kind.habits).map(([name, weight]) => [weight, name]);
    this.#begin(person, this.random.weighted(habits));
  }

  /** Does not wait, since Undo may itself wait for the network. */
  #begin(person, habit) {
    person[habit]()?.catch((error) => {
      this.failure ??= error;
    });
  }

  async #carry() {
    const { network, random } = this;
    const packet = random.pick(network.packets);
    const { phone } = packet.page;
    if (phone.isConnected && random.chance(0.88)) return network.advance(packet);
    const isLate = phone.isConnected && !packet.reply && random.chance(0.3);
    this.note(isLate ? "late request" : `lost ${packet.reply ? "answer" : "request"}`, phone);
    return isLate ? network.timeOut(packet) : network.lose(packet);
  }

  #switchConnection(phone) {
    phone.isConnected = !phone.isConnected;
    this.note(phone.isConnected ? "online" : "offline", phone);
  }

  #reload(phone) {
    this.note("reload", phone);
    return phone.open();
  }

  /** A killed browser's requests do not outlast its start. Its owner often reaches for Undo. */
  async #kill(person) {
    const { phone } = person;
    phone.page.isClosed = true;
    const own = this.network.packets.filter(({ page }) => page.phone === phone);
    for (const packet of own) this.network.lose(packet);
    phone.forget(this.random);
    this.note("older storage", phone);
    await phone.open();
    if (!person.session.stuck && this.random.chance(0.5)) this.#begin(person, "undo");
  }

  async #calmDown() {
    const { network, people } = this;
    for (const { phone } of people) phone.isConnected = true;
    for (let turn = 0; turn < MOST_CALM_TURNS; turn++) {
      await quiet();
      const isIdle = !network.packets.length && people.every((p) => !p.session.writes.length);
      const { version } = this.referee;
      for (const { phone } of people) if (!phone.page.poll) phone.poll();
      for (const person of people) if (person.session.stuck) answerRefusal(person);
      network.pass(3000);
      for (await quiet(); network.packets.length; await quiet()) {
        await network.advance(network.packets[0]);
      }
      if (this.failure) throw this.failure;
      if (isIdle && version === this.referee.version) return;
    }
    assert.fail("not drained: writes still wait");
  }

  #checkAgrees({ name, session, diary }) {
    const { values, version } = this.referee;
    const lost = diary.waiting.filter(({ yields }) => !yields).map((act) => act.name);
    assert.deepEqual(lost, [], "lost: these never arrived");
    assert.equal(session.view.version, version, `disagrees: phone ${name}`);
    assert(!session.isBehind, `disagrees: phone ${name} says that it is behind`);
    assert.equal(session.view.movers?.length ?? 0, values.moves.length, `disagrees: ${name}`);
    for (const index of session.view.rounds?.keys() ?? []) {
      for (const player of [1, 2, 3]) {
        const place = { round: index + 1, player };
        assert.equal(contentOf(session.entry(place)), values[handAt(place)], `disagrees: ${name}`);
      }
    }
  }
}
