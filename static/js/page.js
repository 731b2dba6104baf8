// What the scrolling pages gain from scripts: local dates, sharing, sending left-over taps, live scores.
import { morphChildren, parsePage } from "./morph.js";
import { isPocket, keepLooking } from "./network.js";
import { gameUrl, outboxOf } from "./phone.js";
import { notSaved } from "./refusals.js";
import { fitNames } from "./seats.js";
import { shieldChanges } from "./shield.js";
import { forgetOld, names, recall } from "./storage.js";
import { gameQueuedAs } from "./sync/outbox.js";
import { stateAt } from "./sync/queue.js";
import { showLocalTimes, tellZone } from "./times.js";
import { keepDrafts } from "./travel/drafts.js";
import { guardExits, markTrail, probe, reach } from "./travel/exits.js";
import { fetchSpare, spareFor } from "./travel/spare.js";
import { applyStyles, loadStyles } from "./travel/styles.js";
import { $, $$, announce, ask, button, element, isAsking, setText } from "./ui.js";
import { language, say, sentences } from "./words.js";
import { takenOver } from "./writers.js";

const PATIENCE = 800; // before the spare pad is used in place of a fresh one
const RELOAD = 15000; // before a reload is begun anew, which cancels the one under way
const outboxes = [...new Set(names().map(gameQueuedAs).filter(Boolean))].map(outboxOf);
let isReachable = true;
let isRefused = false; // by a server that is busy, or cannot use its database
let isReplaced = false; // by the spare pad

function drawNotice() {
  if (isReplaced) return;
  const isHome = !document.body.dataset.game;
  const own = outboxes.filter(({ game }) => isHome || game === document.body.dataset.game);
  const writes = own.flatMap(({ game, writes }) => writes.map((write) => ({ ...write, game })));
  const stuck = writes.find((write) => write.stuck);
  let text = isReachable ? "" : sentences([!isPocket() && !isRefused && say("No connection."), say("These points may be out of date.")]);
  if (writes.length) text = stuck ? say("Some taps on this phone need a decision.") : say("Some taps on this phone are not saved yet, so the points are not current.");
  const notice = $("#unsent");
  if (notice.hidden ? !text : notice.firstChild?.nodeValue === text) return;
  shieldChanges(() => {
    document.body.classList.toggle("stale", Boolean(text));
    notice.hidden = !text;
    notice.replaceChildren(text);
    if (writes.length) notice.append(" ", element("a", { href: padFor(stuck ?? writes[0]) }, say("Open the pad")));
    if (stuck) notice.append(" ", button("button", null, () => (hasPad(stuck) ? follow(new URL(padFor(stuck), location).href) : own.forEach(showStuck)), say("Show them")));
  });
}

function padFor({ game, body }) {
  return gameUrl(game) + ({ entry: `/round/${body.round}/player/${body.player}`, moves: "/turns" }[body.kind] ?? "/play");
}

// Only the pad can show both versions of a conflict.
function hasPad({ game, body, stuck }) {
  return stuck.isConflict && !("deleted" in document.body.dataset) && (body.kind === "moves" || (body.kind === "entry" && stateAt(recall(`seen:${game}`) ?? {}, body)));
}

// Their pad may be gone, with its game or its round.
async function showStuck(outbox) {
  const write = outbox.writes.find(({ stuck }) => stuck);
  if (!write || isAsking()) return;
  const { title, text, options } = notSaved(outbox, write);
  (await ask(title, [...options, { label: say("Keep them for now") }], { text }))?.();
}

function followGame() {
  let known = "";
  let reloadedAt = 0;
  return keepLooking(async (askSince) => {
    const news = !isReplaced && (await askSince(document.body.dataset.live, known));
    if (!news) return;
    const { status, tag, text } = news;
    const page = [200, 404, 410].includes(status) ? parsePage(text) : null;
    const [fresh, shown] = [page?.body.dataset ?? {}, document.body.dataset];
    const isOurs = fresh.live;
    // A scoreboard was passed on to another game.
    if (isOurs && fresh.live !== shown.live) return location.replace(fresh.live);
    if (fresh.art && (!isOurs || fresh.art !== shown.art || fresh.deleted !== shown.deleted || page.documentElement.lang !== language)) {
      if (isReplaced || Date.now() - reloadedAt < RELOAD) return;
      reloadedAt = Date.now();
      return location.reload();
    }
    isRefused = status === 503;
    isReachable = status === 304 || Boolean(isOurs);
    drawNotice();
    if (isOurs && (await loadStyles(page)) && !isReplaced) {
      known = tag;
      if (page.body.dataset.version !== document.body.dataset.version) show(page);
    }
    if (isOurs) outboxes.find(({ game }) => game === document.body.dataset.game)?.gameIsThere();
    if (isReachable) fetchSpare();
  });
}

function show(page) {
  delete document.body.dataset.pad;
  Object.assign(document.body.dataset, page.body.dataset);
  shieldChanges(() => {
    applyStyles(page);
    morphChildren($("main"), $("main", showLocalTimes(page)));
    fitNames();
  });
  announce($("[data-news]")?.textContent ?? say("The scores changed."));
  tellOfTakeovers();
}

function tellOfTakeovers() {
  const { game, version, writers } = document.body.dataset;
  const [lane] = writers ? takenOver(game, { version: Number(version), writers: JSON.parse(writers) }) : [];
  if (!lane) return;
  const [round, player] = lane.split("/");
  const link = element("a", { href: padFor({ game, body: { kind: "entry", round, player } }) }, say("Open the pad"));
  shieldChanges(() => {
    $("#taken-over")?.remove();
    $("#unsent").after(element("p", { id: "taken-over", className: "notice", role: "status" }, say("Another phone has changed what was entered on this one."), " ", link));
  });
}

async function follow(url) {
  const openSpare = spareFor(url);
  if (!openSpare) return (await reach()) && location.assign(url);
  document.body.classList.add("leaving");
  const isAnswered = await Promise.race([probe(), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  document.body.classList.remove("leaving");
  if (isReplaced) return;
  if (isAnswered) return location.assign(url);
  isReplaced = true;
  look?.(); // which ends the request that waits
  openSpare();
}

// Sharing and the clipboard exist only on secure pages. Elsewhere the old copy command still works.
async function share(control) {
  const source = $(control.dataset.share);
  const text = source.textContent.trim();
  if (navigator.share) return navigator.share({ text }).catch(() => {});
  getSelection().selectAllChildren(source);
  const isCopied = await (navigator.clipboard?.writeText(text).then(() => true, () => false) ?? document.execCommand("copy"));
  setText(control, isCopied ? say("Copied") : say("Selected: copy it now"));
  announce(control.textContent);
}

markTrail();
guardExits(follow);
keepDrafts();
showLocalTimes(document);
fitNames();
for (const event of ["resize", "toggle"]) addEventListener(event, fitNames, true);
if (!isPocket()) tellZone();
if (!isPocket()) navigator.serviceWorker?.controller?.postMessage({ language });
drawNotice();
tellOfTakeovers();
const look = document.body.dataset.live ? followGame() : null;
for (const outbox of outboxes) {
  outbox.subscribe((answered) => {
    drawNotice();
    if (answered) look?.();
  });
}
document.addEventListener("click", ({ target }) => {
  if (target.dataset.share) share(target);
  if (target.dataset.picture) $("#share").hidePopover?.();
  if (target.dataset.picture) import("./picture.js").then(({ sharePicture }) => sharePicture(target));
});
forgetOld(30, gameQueuedAs);
