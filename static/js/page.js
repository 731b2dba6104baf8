// What the scrolling pages gain from scripts: local dates, sharing, sending left-over taps, live scores.
import { noteChange } from "./screen/notice.js";
import { addressOf } from "./game/addresses.js";
import { morphChildren, parsePage } from "./morph.js";
import { isPocket, keepLooking } from "./network.js";
import { undoWithKeys } from "./pad/keyboard.js";
import { gameUrl, outboxOf, stepsOf } from "./sync/browser.js";
import { notSaved } from "./sync/refusals.js";
import { fitNames } from "./screen/seats.js";
import { listenForSharing } from "./sharing/share.js";
import { shieldChanges } from "./screen/shield.js";
import { forgetOld, names, recall, remember } from "./storage.js";
import { gameQueuedAs } from "./sync/outbox.js";
import { stateAt } from "./sync/queue.js";
import { showLocalTimes, tellZone } from "./screen/times.js";
import { keepDrafts } from "./travel/drafts.js";
import { guardExits, markTrail, reach } from "./travel/exits.js";
import { $, announce, ask, button, element, isAsking } from "./ui.js";
import { language, say, sentences } from "./screen/words.js";

const RELOAD = 15000; // before a reload is begun anew, which cancels the one under way
const outboxes = [...new Set(names().map(gameQueuedAs).filter(Boolean))].map(outboxOf);
let isReachable = true;
let isRefused = false; // by a server that is busy, or cannot use its database

function drawNotice() {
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
  return addressOf(gameUrl(game), { ...body, screen: { entry: "pad", moves: "turns" }[body.kind] ?? "play" });
}

// Only the pad can show both versions of a conflict.
function hasPad({ game, body, stuck }) {
  return stuck.isConflict && !("deleted" in document.body.dataset) && (["moves", "count"].includes(body.kind) || (body.kind === "entry" && stateAt(recall(`seen:${game}`) ?? {}, body)));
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
    const news = await askSince(document.body.dataset.live, known);
    if (!news) return;
    const { status, tag, text } = news;
    const page = [200, 404, 410].includes(status) ? parsePage(text) : null;
    const [fresh, shown] = [page?.body.dataset ?? {}, document.body.dataset];
    const isOurs = fresh.live;
    // A scoreboard was passed on to another game.
    if (isOurs && fresh.live !== shown.live) return location.replace(fresh.live);
    if (fresh.art && (!isOurs || fresh.art !== shown.art || fresh.deleted !== shown.deleted || page.documentElement.lang !== language)) {
      if (Date.now() - reloadedAt < RELOAD) return;
      reloadedAt = Date.now();
      return location.reload();
    }
    isRefused = status === 503;
    isReachable = status === 304 || Boolean(isOurs);
    drawNotice();
    if (isOurs) {
      known = tag;
      if (page.body.dataset.version !== document.body.dataset.version) show(page);
    }
    if (isOurs) outboxes.find(({ game }) => game === document.body.dataset.game)?.gameIsThere();
  });
}

function show(page) {
  Object.assign(document.body.dataset, page.body.dataset);
  shieldChanges(() => {
    morphChildren($("main"), $("main", showLocalTimes(page)));
    fitNames();
  });
  announce($("[data-news]")?.textContent ?? say("The scores changed."));
}

async function follow(url) {
  if (await reach()) location.assign(url);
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
if (document.body.dataset.game) noteChange(document, stepsOf(document.body.dataset.game));
const look = document.body.dataset.live ? followGame() : null;
for (const outbox of outboxes) {
  outbox.subscribe((answered) => {
    if (answered?.answer.view) remember(`seen:${outbox.game}`, { ...answered.answer.view, sheet: undefined });
    drawNotice();
    if (answered) look?.();
  });
}
listenForSharing();
undoWithKeys();
forgetOld(30, gameQueuedAs);
