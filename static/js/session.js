// What every pad shares: the server's latest view of the game, the outbox, and the way out.
import { $, ask, isAsking, setText } from "./ui.js";
import { keepLooking, request } from "./network.js";
import { Outbox, parse } from "./outbox.js";
import { recall, remember } from "./storage.js";

const PATIENCE = 700; // before the pad mentions that something is not saved yet

export class Session {
  #answers = 0;
  #tag = "";
  #reachable = true;
  #waitingSince = null;
  #settling = false;
  #wanted = null; // the page that this phone is waiting to open

  // `draw` shows the current state. `resolve` asks what to do about a write that was not accepted,
  // if `canShow` says that this pad has a place for it.
  constructor({ game, view, viewName }, { draw, resolve, canShow }) {
    Object.assign(this, { game, draw, resolve, canShow, home: `/g/${game}` });
    // A page from a cache is older than the answers that this phone has seen since.
    const seen = recall(`view:${game}`);
    this.view = seen?.shape === view.shape && seen.version > view.version ? seen : view;
    this.outbox = new Outbox(game, viewName);
  }

  start(beforeLeaving = async () => true) {
    this.outbox.addEventListener("view", ({ detail }) => {
      this.#answers++;
      this.#reachable = true;
      if (detail.version >= this.view.version) this.#accept(detail);
    });
    this.outbox.addEventListener("change", () => this.refresh());
    document.addEventListener("click", async (event) => {
      const link = event.target.closest(".pad a[href]");
      if (!link || event.defaultPrevented || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      if (await beforeLeaving()) this.leave(link.href);
    });
    this.refresh();
    keepLooking(() => this.#look());
    keepForOffline();
  }

  get isOffline() {
    return !this.#reachable || Boolean(this.outbox.trouble);
  }

  // Whether the view may be behind for long enough that its points must not be shown.
  get isBehind() {
    return this.isOffline || (this.#waitingSince !== null && Date.now() - this.#waitingSince >= PATIENCE);
  }

  refresh() {
    const writes = this.outbox.writes;
    if (this.#wanted && !writes.length && !this.isOffline) this.#open(this.#wanted);
    if (!writes.length) this.#waitingSince = null;
    else if (this.#waitingSince === null) {
      this.#waitingSince = Date.now();
      setTimeout(() => this.refresh(), PATIENCE + 20);
    }
    const quiet = writes.length ? "Saving…" : "Saved";
    setText($("#sync"), !this.isBehind ? quiet : writes.length ? "Not saved yet" : "No connection");
    $("#sync").classList.toggle("waiting", this.isBehind);
    setText($("#sync-spoken"), this.isBehind ? $("#sync").textContent : "");
    this.draw();
    this.#askAbout(writes.find((write) => write.stuck));
  }

  // Another page cannot load without a connection, and would show old points before all is sent.
  // Until then the player may pick one of `offers`, whose value this resolves to.
  async leave(url, ...offers) {
    const isSent = await this.outbox.settled();
    if (!this.#reachable) await this.#look();
    if (isSent && this.#reachable) return this.#open(url);
    if (isAsking() || this.outbox.writes.some((write) => write.stuck)) return; // that question comes first
    const cause = this.outbox.trouble ?? "No connection.";
    const text = `${cause} Your taps are safe on this phone, and the page opens as soon as they are sent.`;
    this.#wanted = url;
    const answer = await ask("That page has to wait", [...offers, { label: "Stay here" }], { text });
    this.#wanted = null;
    return answer;
  }

  #open(url) {
    this.#stopWaiting();
    location.assign(url);
  }

  #stopWaiting() {
    if (this.#wanted) $("dialog")?.close();
    this.#wanted = null;
  }

  async #askAbout(write) {
    if (!write || this.#settling) return;
    this.#stopWaiting();
    if (isAsking()) return void setTimeout(() => this.refresh(), 500);
    this.#settling = true;
    await (this.canShow(write) ? this.resolve(write) : this.outbox.askToLetGo(write));
    this.#settling = false;
    this.refresh();
  }

  async #look() {
    const answers = this.#answers;
    const headers = { "Sushi-View": this.outbox.viewName, "If-None-Match": this.#tag };
    const { status, tag, text } = await request(`/api/v1/games/${this.game}`, { headers });
    const answer = parse(text);
    if (answer?.error && [404, 410].includes(status) && !this.outbox.writes.length) location.replace(this.home);
    const wasReachable = this.#reachable;
    this.#reachable = status === 304 || Boolean(answer?.version);
    // An older version is believed only if no write overtook it: the server went back to a backup.
    if (answer?.version && (answer.version >= this.view.version || answers === this.#answers)) {
      this.#tag = tag;
      remember(`view:${this.game}`, answer);
      this.#accept(answer);
    } else if (status === 304 && wasReachable) return;
    if (this.#reachable && !wasReachable) this.outbox.send();
    this.refresh();
  }

  #accept(view) {
    if (view.shape === this.view.shape) return void (this.view = view);
    this.#settling = true; // questions wait for the new page
    if (view.players.length === this.view.players.length) location.reload();
    else location.replace(`${this.home}/play`);
  }
}

// Service workers exist only where the page is secure.
async function keepForOffline() {
  if (!navigator.serviceWorker) return;
  const files = [...document.querySelectorAll("link:not([rel*=apple], [rel=manifest]), script[src]")].map((tag) => tag.href || tag.src);
  const worker = await navigator.serviceWorker.register("/sw.js").then(() => navigator.serviceWorker.ready, () => null);
  worker?.active.postMessage({ page: location.pathname, files: [...files, document.body.dataset.art] });
}
