// Makes a sheet that is behind usable: it lists the writes that wait on this phone, and leads on
// from where the phone has got to.
/** @import { Route } from "../game/addresses.js" */
/** @import { GamePage } from "../game/page.js" */
/** @import { Write } from "../sync/shapes.js" */

import { say } from "../screen/words.js";
import { openChecks } from "../session/checks.js";
import { dueCounts, nextEntry, openRound, typesTotals } from "../session/progress.js";
import { laneOf } from "../sync/queue.js";
import { $, $$, element } from "../ui.js";

/**
 * Updates a sheet that is out of date with the writes that wait on this phone.
 * @type {(page: GamePage, main: HTMLElement) => void}
 */
export function showWaitingWrites(page, main) {
  const { session } = page;
  const dock = $(".dock", main);
  if (session.view.rounds) {
    removeWhatIsPast(page, main);
    const buttons = onwardButtons(page);
    // The end keeps its own buttons, unless there is more to enter.
    if (buttons.length || !$(".ending", main)) dock.replaceChildren(...buttons);
    if (!dock.children.length && session.isBehind && !openRound(session)) {
      const text = say(
        "All hands are in. Once they are saved, the winner shows, or what is left to count.",
      );
      dock.append(element("p", { className: "notice" }, text));
    }
  }
  if (session.isBehind && session.writes.length) dock.before(listOfWaiting(page));
}

/**
 * Links each round's points to their pad. The usual link is to the reasons, which are another page
 * and need a connection.
 * @type {(page: GamePage, main: HTMLElement) => void}
 */
export function linkToEntries(page, main) {
  for (const link of $$("a[data-entry]", main)) {
    const [round, player] = link.dataset.entry.split("/").map(Number);
    link.href = page.addressOf({ screen: "pad", round, player });
  }
}

/**
 * Removes the news and the offers that this phone's own writes may have overtaken.
 * @type {(page: GamePage, main: HTMLElement) => void}
 */
function removeWhatIsPast({ session }, main) {
  const bodies = session.writes.map(({ body }) => body);
  for (const news of $$("[data-news]:not(h2)", main)) news.classList.add("overtaken");
  for (const race of $$(".race", main)) {
    if (Number(race.dataset.round) < (openRound(session) ?? Infinity)) race.remove();
  }
  // Only the server knows which prize is next.
  if (bodies.some(({ kind }) => kind === "claim")) {
    for (const claim of $$(".claims button", main)) claim.disabled = true;
  }
  // A question about an entry that has changed since, or that is answered, would be refused.
  const open = openChecks(session).map(({ key }) => key);
  const overtaken = (session.view.checks ?? []).filter(({ key }) => !open.includes(key));
  const answered = bodies.flatMap((body) => (body.kind === "answer" ? [body.check] : []));
  for (const key of [...overtaken.map(({ key }) => key), ...answered]) {
    $(`#check-${key}`, main)?.remove();
  }
}

/** Builds the buttons to the next entry and to what must be counted. @param {GamePage} page */
function onwardButtons(page) {
  const { session } = page;
  const [place, due] = [nextEntry(session), dueCounts(session)];
  /** @type {[string, Route][]} The last is the main one. */
  const ways = [];
  if (place && !due && page.config.hasRounds) {
    const isTyping = typesTotals(session);
    const label = isTyping ? page.config.tapInstead : say("Type totals");
    ways.push([label, page.routeTo(place, !isTyping)]);
  }
  if (place) {
    const round = say("Enter round %(number)s", { number: place.round });
    ways.push([page.config.hasRounds ? round : say("Enter stacks"), page.routeTo(place)]);
  }
  if (due) {
    const round = say("Count for round %(number)s", { number: due.round });
    ways.push([due.round ? round : say("Count the desserts"), { screen: "counts", ...due }]);
  }
  return ways.map(([label, route], index) => {
    const className = index === ways.length - 1 ? "button main" : "button";
    return element("a", { className, href: page.addressOf(route) }, label);
  });
}

/**
 * Gives the screen on which a write can be corrected, if it has one.
 * @type {(page: GamePage, write: Write) => Route | undefined}
 */
function routeOf(page, { body }) {
  if (body.kind === "count") return { screen: "counts", round: body.round };
  if (body.kind === "moves") return { screen: "turns" };
  if (body.kind === "entry") return page.routeTo({ round: body.round, player: body.player }, false);
}

/** Lists the waiting writes, the latest first. @param {GamePage} page */
function listOfWaiting(page) {
  const { writes } = page.session;
  // The latest write of an entry or a count holds all of it.
  const shown = writes.filter(
    (write, index) =>
      write.body.kind === "moves" ||
      !writes.slice(index + 1).some(({ body }) => laneOf(body) === laneOf(write.body)),
  );
  const items = shown.reverse().flatMap((write) => {
    const route = routeOf(page, write);
    const [tag, link] = route ? ["a", { href: page.addressOf(route) }] : ["p", {}];
    const lines = write.told.filter(Boolean);
    return lines.map((line) => element(tag, { className: "item", ...link }, line));
  });
  const heading = element("h2", {}, say("Waiting on this phone"));
  const list = element("div", { className: "list" }, ...items);
  return element("section", { className: "stack-up", id: "waiting" }, heading, list);
}
