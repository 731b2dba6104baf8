// What the scrolling pages gain from scripts: local dates, sharing, sending left-over taps, live scores.
import { morphChildren, parsePage } from "./morph.js";
import { keepLooking, request } from "./network.js";
import { Outbox } from "./outbox.js";
import { forgetOld, names } from "./storage.js";
import { $, $$, announce, button, element, isAsking, setText } from "./ui.js";

const outboxes = names().filter((name) => name.startsWith("outbox:")).map((name) => new Outbox(name.split(":")[1]));
let isReachable = true;

function showLocalTimes(root) {
  for (const time of $$("time", root)) {
    const date = new Date(time.dateTime);
    const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    time.textContent = date.toLocaleString([], { year, month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  }
  return root;
}

function drawNotice() {
  const isHome = !document.body.dataset.game;
  const own = outboxes.filter(({ game }) => isHome || game === document.body.dataset.game);
  const writes = own.flatMap((outbox) => outbox.writes);
  const stuck = writes.find((write) => write.stuck);
  let text = isReachable ? "" : "No connection. These points may be out of date.";
  if (writes.length) text = stuck ? "Some taps on this phone need a decision. " : "Some taps on this phone are not saved yet, so the points are not current. ";
  const notice = $("#unsent");
  document.body.classList.toggle("stale", Boolean(text));
  notice.hidden = !text;
  if (notice.firstChild?.nodeValue === text) return;
  notice.replaceChildren(text);
  if (writes.length) notice.append(element("a", { href: (stuck ?? writes[0]).page }, "Open the pad"));
  if (stuck) notice.append(" ", button("button", null, () => own.forEach(showStuck), "Show them"));
}

// Their pad may be gone, with its game or its round.
function showStuck(outbox) {
  const write = outbox.writes.find(({ stuck }) => stuck);
  if (write && !isAsking()) outbox.askToLetGo(write, { label: "Keep them for now" });
}

function followGame(url) {
  let known = "";
  return keepLooking(async () => {
    const { status, tag, text } = await request(url, { headers: { "If-None-Match": known } });
    const page = status === 200 ? parsePage(text) : null;
    const isOurs = page?.body.dataset.game;
    if ([404, 410].includes(status) && text.includes("data-art")) return location.reload();
    isReachable = status === 304 || Boolean(isOurs);
    drawNotice();
    if (!isOurs) return;
    known = tag;
    if (page.body.dataset.art !== document.body.dataset.art) return location.reload(); // an upgrade
    if (page.body.dataset.version === document.body.dataset.version) return;
    document.body.dataset.version = page.body.dataset.version;
    morphChildren($("main"), $("main", showLocalTimes(page)));
    announce($("[data-news]")?.textContent ?? "The scores changed.");
  });
}

// Sharing and the clipboard exist only on secure pages. Elsewhere the old copy command still works.
async function share(control) {
  const source = $(control.dataset.share);
  const text = source.textContent.trim();
  if (navigator.share) return navigator.share({ text }).catch(() => {});
  getSelection().selectAllChildren(source);
  const isCopied = await (navigator.clipboard?.writeText(text).then(() => true, () => false) ?? document.execCommand("copy"));
  setText(control, isCopied ? "Copied" : "Selected: copy it now");
  announce(control.textContent);
}

showLocalTimes(document);
drawNotice();
const look = document.body.dataset.live ? followGame(document.body.dataset.live) : null;
for (const outbox of outboxes) {
  outbox.addEventListener("change", drawNotice);
  if (look) outbox.addEventListener("view", look);
}
document.addEventListener("click", ({ target }) => target.dataset.share && share(target));
// A second tap on a slow link must not start two games.
let submittedAt = 0;
document.addEventListener("submit", (event) => {
  if (Date.now() - submittedAt < 1500) event.preventDefault();
  else if (event.target.method === "post") submittedAt = Date.now();
});
forgetOld(30);
