// What every pad shares: the server's latest view of the game, the outbox, and the way out.
import { isPocket, keepLooking, parse } from "./network.js";
import { gameUrl, outboxOf, stepsOf, viewUrl } from "./phone.js";
import { notSaved } from "./refusals.js";
import { shieldChanges, shieldScreen } from "./shield.js";
import { isDurable, recall, remember } from "./storage.js";
import { NO_CONNECTION } from "./sync/outbox.js";
import { laneOf, retried } from "./sync/queue.js";
import { upgradeSeats } from "./sync/upgrade.js";
import { guardExits, markTrail, probe, reach } from "./travel/exits.js";
import { $, ask, isAsking, setText, toast } from "./ui.js";
import { say, sentences } from "./words.js";

const PATIENCE = 700; // before the pad mentions that something is not saved yet
const OVERDUE = 2000; // by when news of this phone's own tap should have come
const SAFE = say("Your taps are safe on this phone, and the page opens as soon as they are saved.");
const UNSAFE = say("Keep this page open, or your latest taps are lost. The next page opens as soon as they are saved.");

const isUntold = ({ body, told }) => body.kind !== "undo" && told.includes("");
const settingOf = ({ shape, ended, players, rounds }) => [shape, ended, rounds?.length, players.map(({ id }) => id)].join();

export class Session {
  #answers = 0;
  #tag = "";
  #heard = 0; // the version that the latest look brought
  #overdue = null;
  #lookNow = null;
  #wasTroubled = false;
  #reachable = true;
  #refusal = null; // why the app could not answer the last look
  #toldCause = null;
  #waitingSince = null;
  #leaving = null; // gives up waiting for another page
  #isGone = false; // another page is loading
  #asked = null; // the open question, if it opened by itself

  // `draw` shows the current state. `settle` deals with a refused write if that needs no question,
  // and says whether it did. `question` gives what the pad must ask now, about that write if there is one.
  // `retell` words a write whose words were in another language.
  constructor({ game, view }, { draw, settle, question, retell }) {
    Object.assign(this, { game, draw, settle, question, retell, home: gameUrl(game), outbox: outboxOf(game), steps: stepsOf(game) });
    // A page from a cache is older than the answers that this phone has seen since.
    const seen = recall(`seen:${game}`);
    this.view = seen?.shape === view.shape && seen.version > view.version ? seen : view;
    upgradeSeats({ recall, remember }, game, this.view);
    this.outbox.forgetTaken(this.view.taken ?? {});
  }

  start(beforeLeaving = async () => true) {
    if (this.outbox.writes.some(isUntold)) this.outbox.update((writes) => writes.map((write) => (isUntold(write) ? { ...write, told: this.retell(write.body) ?? write.told } : write)));
    this.outbox.subscribe((answered) => {
      const view = answered?.answer.view;
      if (view) {
        this.#answers++;
        this.#reachable = true;
        if (view.version >= this.view.version) this.#accept(view);
        // A held request can die without a sign, and the tap has just shown that a new one gets through.
        clearTimeout(this.#overdue);
        this.#overdue = setTimeout(() => this.#heard < view.version && this.#lookNow(), OVERDUE);
      }
      // If a tap cannot get through, the request that waits is probably dead too.
      if (Boolean(this.outbox.trouble) !== this.#wasTroubled) this.#lookNow?.();
      this.#wasTroubled = Boolean(this.outbox.trouble);
      if (answered?.write.body.kind === "undo") shieldChanges(() => this.refresh());
      else this.refresh();
    });
    addEventListener("pageshow", () => (this.#isGone = false));
    guardExits(async (url) => (await beforeLeaving()) && this.leave(url));
    markTrail();
    this.refresh();
    this.#lookNow = keepLooking((askSince) => this.#look(askSince));
    keepForOffline();
    if (navigator.wakeLock) import("./awake.js").then(({ stayAwake }) => stayAwake(), () => {}); // no tap needs it
  }

  get isOffline() {
    return !this.#reachable || Boolean(this.outbox.trouble);
  }

  get #cause() {
    if (this.outbox.trouble === NO_CONNECTION) return say("No connection.");
    return this.outbox.trouble ?? this.#refusal ?? (isPocket() ? say("Sushi Score is starting.") : say("The server is not answering."));
  }

  get isLeaving() {
    return this.#isGone || Boolean(this.#leaving);
  }

  // Whether the view may be behind for long enough that its points must not be shown.
  get isBehind() {
    return this.isOffline || (this.#waitingSince !== null && Date.now() - this.#waitingSince >= PATIENCE);
  }

  refresh() {
    const writes = this.outbox.writes;
    const stuck = writes.find((write) => write.stuck);
    if (stuck && !this.#isGone && this.settle(stuck)) return;
    if (!writes.length) this.#waitingSince = null;
    else if (this.#waitingSince === null) {
      this.#waitingSince = Date.now();
      setTimeout(() => this.refresh(), PATIENCE + 20);
    }
    // Translators: this and the next few share a narrow line, with room for about 16 letters.
    const quiet = writes.length ? say("Saving…") : say("Saved");
    setText($("#sync"), !this.isBehind ? quiet : writes.length ? say("Not saved yet") : isPocket() ? say("Not running") : this.#refusal ? say("Not up to date") : say("No connection"));
    // Such as a full disk, which waiting will not mend.
    const cause = [this.outbox.trouble, this.#refusal].find((told) => told && told !== NO_CONNECTION);
    if (cause && cause !== this.#toldCause) toast(cause);
    this.#toldCause = cause;
    $("#sync").classList.toggle("waiting", this.isBehind);
    setText($("#sync-spoken"), this.isBehind ? $("#sync").textContent : "");
    this.draw();
    if (stuck) this.#leaving?.abort();
    if (!this.isLeaving) this.#raise(this.question(stuck) ?? (stuck && notSaved(this.outbox, stuck)));
  }

  // Takes back the latest step, which is a change that the server has logged.
  takeBack({ change, told }) {
    this.steps.pop();
    this.outbox.update((writes) => [...writes, this.outbox.named({ told: [told], body: { kind: "undo", change } })]);
    toast(told ? say("Taken back: %(change)s", { change: told }) : say("The change was taken back."), true);
  }

  // Another page cannot load without a connection, and would show old points before all is sent.
  // Until then the player may pick one of `offers`, whose value this resolves to.
  // An address that depends on what is sent can be given as a function.
  async leave(url, ...offers) {
    if (this.#leaving || this.outbox.writes.some((write) => write.stuck)) return; // that question comes first
    this.#leaving = new AbortController();
    const waiting = reach({ isReady: () => this.#isSent(), text: sentences([this.#cause, isDurable(this.outbox.name) ? SAFE : UNSAFE]), offers, signal: this.#leaving.signal });
    this.draw();
    const outcome = await waiting;
    this.#leaving = null;
    if (outcome === true) return this.#open(() => location.assign(typeof url === "function" ? url() : url));
    this.refresh();
    return outcome;
  }

  // An answer to a write proves the connection as well as a probe does.
  async #isSent() {
    if (!this.outbox.writes.length) return probe();
    await this.outbox.send();
    return !this.outbox.writes.length;
  }

  #open(load) {
    this.#isGone = true;
    load();
  }

  // A question follows the game: if what it shows changes, it is asked anew or goes away.
  async #raise(question) {
    const key = JSON.stringify(question);
    if (this.#asked && this.#asked.key === key) return void (this.#asked.question = question);
    this.#asked?.closer.abort();
    this.#asked = null;
    if (!question) return;
    if (isAsking()) return void $("dialog[open]").addEventListener("close", () => setTimeout(() => this.refresh()));
    const asked = (this.#asked = { key, question, closer: new AbortController() });
    const options = question.options.map((option, value) => ({ ...option, value }));
    const picked = await ask(question.title, options, { text: question.text, insist: true, isUnasked: true, signal: asked.closer.signal });
    if (this.#asked !== asked) return;
    this.#asked = null;
    asked.question.options[picked]?.value();
    this.refresh();
  }

  async #look(askSince) {
    const answers = this.#answers;
    const news = await askSince(viewUrl(this.game), this.#tag);
    if (!news) return;
    const { status, tag, text } = news;
    const answer = parse(text);
    this.#heard = answer?.version ?? this.#heard;
    // News of this phone's own tap may overtake the answer to it, and is not another phone's doing.
    if (status === 200 && !this.outbox.trouble && this.outbox.writes.length) await this.outbox.send();
    const isDeleted = answer?.error && [404, 410].includes(status);
    if (isDeleted && !this.outbox.writes.length && !this.#isGone) this.#open(() => location.replace(this.home));
    this.#refusal = status >= 500 ? (answer?.error ?? null) : null;
    const wasReachable = this.#reachable;
    this.#reachable = status === 304 || Boolean(answer?.version);
    const isNews = answer?.version && answer.version !== this.view.version;
    const isSetAnew = isNews && settingOf(answer) !== settingOf(this.view);
    // Two people often enter the same move, and the later tap would become the next player's.
    if (isNews && answer.movers?.length > this.view.movers?.length && !this.outbox.writes.length) shieldScreen();
    // An older version is believed only if no write overtook it: the server went back to a backup.
    if (answer?.version && (answer.version >= this.view.version || answers === this.#answers)) {
      this.#tag = tag;
      remember(`seen:${this.game}`, answer);
      this.#accept(answer);
    } else if (status === 304 && wasReachable) return;
    if (this.#reachable && !wasReachable) this.outbox.send();
    if (this.#reachable) this.outbox.gameIsThere();
    // What was refused may be possible now, as when a removed player is brought back. A neighbour's
    // tap changes nothing for it, and trying again would close the question under the player's finger.
    const refused = isSetAnew && this.outbox.writes.find(({ stuck, body }) => stuck && !stuck.isConflict && body.kind === "entry");
    if (refused) this.outbox.update((writes) => retried(writes, laneOf(refused.body)));
    if (isNews) shieldChanges(() => this.refresh());
    else this.refresh();
  }

  #accept(view) {
    if (view.shape === this.view.shape) this.view = view;
    else if (!this.#isGone) this.#open(() => location.reload());
  }
}

// Service workers exist only where the page is secure.
async function keepForOffline() {
  if (!navigator.serviceWorker || isPocket()) return;
  const files = [...document.querySelectorAll("link:not([rel*=apple], [rel=manifest]), script[src]")].map((tag) => tag.href || tag.src);
  const worker = await navigator.serviceWorker.register(`${document.body.dataset.root}sw.js`).then(() => navigator.serviceWorker.ready, () => null);
  worker?.active.postMessage({ page: location.pathname, files: [...files, document.body.dataset.art, new URL("awake.js", import.meta.url).href] });
}
