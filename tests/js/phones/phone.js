// A phone: its storage, its cookies, and a page with the app's real session. It is wired as
// static/js/sync/browser.js and static/js/game/page.js wire it.
import { settleMoves } from "../../../static/js/session/moves.js";
import { Session } from "../../../static/js/session/session.js";
import { Outbox } from "../../../static/js/sync/outbox.js";
import { Client } from "./client.js";
import { Diary } from "./diary.js";

const MOST_FORGOTTEN = 8; // states of the storage

export class Phone {
  diary = new Diary();
  isConnected = true;
  /** Told the names of the writes that the session has dropped by itself. */
  onDropped = () => {};
  #stored = {};
  #history = [];
  #runs = 0;
  #table;
  #client;
  #config;

  constructor(name, table) {
    this.name = name;
    this.#table = table;
    this.#client = new Client(table.url);
  }

  /** Loads the game's page. With no connection, that is the copy which the phone has kept. */
  async open() {
    const { game, network } = this.#table;
    if (this.page) this.page.isClosed = true;
    if (this.isConnected) {
      const { text } = await this.#client.request(`/g/${game}/sheet`);
      this.#config = JSON.parse(text.match(/id="config">(.*?)<\/script>/s)[1]);
    }
    const page = { phone: this, isClosed: false, poll: null };
    const storage = {
      recall: (name) => JSON.parse(this.#stored[name] ?? "null"),
      remember: (name, value) => {
        this.#stored = { ...this.#stored, [name]: JSON.stringify(value) };
      },
    };
    storage.remember("phone", this.#config.phone);
    const later = (action, delay) => network.later(page, action, delay);
    const outbox = new Outbox(game, {
      storage,
      later,
      newId: () => `${this.name}${++this.#runs}`,
      idle: async () => {},
      post: (body) => this.#post(page, body),
    });
    outbox.send();
    this.page = page;
    this.session = new Session(
      { game, view: structuredClone(this.#config.view), sheet: "" },
      { storage, outbox, later, pollNow: () => this.poll(), settle: this.#settle.bind(this) },
    );
    this.session.refresh();
    this.poll();
  }

  /** Asks for news, in place of any request for them that is under way. */
  poll() {
    const { page, session } = this;
    const poll = {};
    page.poll = poll;
    session.poll(async (tag) => {
      const ask = () => this.#client.request(this.#path, undefined, { "If-None-Match": tag });
      const news = await this.#table.network.send(page, ask);
      if (page.poll !== poll) return null;
      page.poll = null;
      return news;
    });
  }

  /** Notes the storage as it is now, as a state that it may come back to. */
  checkpoint() {
    if (this.#history.at(-1)?.stored === this.#stored) return;
    const state = { stored: this.#stored, known: this.diary.known };
    this.#history = [...this.#history, state].slice(-MOST_FORGOTTEN);
  }

  /** Kills the browser before its latest changes have reached the disk. */
  forget(random) {
    const state = random.pick(this.#history);
    this.#history.length = this.#history.indexOf(state) + 1;
    this.#stored = state.stored;
    this.diary.known = state.known;
  }

  get #path() {
    return `/g/${this.#table.game}/pad`;
  }

  #post(page, body) {
    const { network, referee, note } = this.#table;
    const acts = this.diary.carriedBy(body.id);
    const sent = structuredClone({ ...body, phone: this.#config.phone });
    return network.send(page, async () => {
      const reply = await this.#client.request(this.#path, sent);
      note(`${body.kind} write: ${reply.status}`, this, sent, reply.answer.error);
      await referee.judge(this.diary, body.id, acts, reply);
      return reply;
    });
  }

  #settle(session, write) {
    const names = () => session.writes.flatMap(({ id, covers = [] }) => [id, ...covers]);
    const before = names();
    const isSettled = settleMoves(session, write);
    if (isSettled) this.#table.note("settled unasked", this, write.id);
    const staying = names();
    this.onDropped(before.filter((name) => !staying.includes(name)));
    return isSettled;
  }
}
