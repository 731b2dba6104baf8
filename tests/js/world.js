// An outbox or a session, with storage, a server and timers that a test controls.
import { settleMoves } from "../../static/js/session/moves.js";
import { Session } from "../../static/js/session/session.js";
import { Outbox } from "../../static/js/sync/outbox.js";

/** Like the phone's storage, it hands out copies. */
export function memory(values = {}) {
  const stored = new Map(Object.entries(values).map(([name, v]) => [name, JSON.stringify(v)]));
  return {
    recall: (name) => JSON.parse(stored.get(name) ?? "null"),
    remember: (name, value) => stored.set(name, JSON.stringify(value)),
  };
}

export const players = [7, 4, 9].map((id) => ({ id, name: `Player ${id}`, isPicked: false }));

export const hands = (...entries) => ({
  version: 1,
  shape: "hands",
  players,
  rounds: [entries.map((entry) => ({ entry }))],
});

export const board = (version, ...movers) => ({
  version,
  shape: "turns",
  players,
  movers,
  moves: movers.map((player) => ({ player })),
  turn: { 7: 4, 4: 9, 9: 7 }[movers.at(-1)] ?? 7,
  next: { 7: 4, 4: 9, 9: 7 },
  heights: { 7: { blue: 2, red: 0 }, 4: { blue: 0, red: 1 }, 9: { blue: 0, red: 0 } },
  log: movers.map((_, index) => `move ${index + 1}`),
});

export const hand = (cards, done = false) => ({ cards, done });

export const entryWrite = (player, entry, over = null) => ({
  id: "run~1",
  told: ["a hand"],
  body: { kind: "entry", round: 1, player, entry, over },
});

export const take = (player, value) => ({ player, take: "blue", value });

export const playing = (seen, move, base = 1) => ({
  id: "run~1",
  seen,
  told: [`took ${move.value}`],
  body: { kind: "moves", base, keep: seen, add: [move] },
});

export const undoing = (seen, base = 1) => ({
  id: "run~1",
  seen,
  told: [],
  body: { kind: "moves", base, keep: seen - 1, add: [] },
});

export const SILENCE = { status: 0, answer: null };
export const accepted = (more) => ({ status: 200, answer: { view: hands(), ...more } });
export const refused = (status, more) => ({ status, answer: { error: "No.", ...more } });

/** The server gives these replies in turn, and then accepts everything. */
export function world(replies = [], storage = memory()) {
  const sent = [];
  const timers = [];
  let ids = 0;
  const outbox = new Outbox("G", {
    storage,
    newId: () => `id${++ids}`,
    idle: async () => {},
    later(action, delay) {
      timers.push({ action, delay });
      return () => {};
    },
    async post(body) {
      sent.push(structuredClone(body));
      const reply = replies.shift() ?? accepted();
      return typeof reply === "function" ? reply() : reply;
    },
  });
  return { outbox, sent, timers, storage };
}

/** Opens a page on a view. Its writes get these replies in turn, and then none. */
export function opened(view, replies = [], storage = memory({ phone: "me" })) {
  const { outbox, sent } = world([...replies, ...Array(20).fill(SILENCE)], storage);
  const idle = () => () => {};
  const dependencies = { storage, outbox, later: idle, pollNow: idle, settle: settleMoves };
  const session = new Session({ game: "G", view, sheet: "" }, dependencies);
  /** Answers a poll with a view, or with null lets it fail. */
  const hear = (answer) =>
    session.poll(async () => ({ status: answer ? 200 : 0, tag: "", answer }));
  return { session, sent, storage, hear };
}

/** The question for a player's puddings at the end. */
export const puddings = (player, more) => ({
  round: null,
  player,
  key: "cards",
  items: "end-cards",
  amounts: { pudding: 0 },
  over: null,
  isOpen: false,
  opensIfTyped: true,
  ...more,
});

export const asking = (view, ...questions) => ({ ...view, counts: { questions, items: {} } });
