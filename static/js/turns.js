// Following Sushizock turn by turn. The server draws the board; this queues the moves.
import { morphChildren, parsePage } from "./morph.js";
import { aboutMoves } from "./refused-moves.js";
import { badge, fill, fitNames, seatOption, nameOf } from "./seats.js";
import { Session } from "./session.js";
import { shield } from "./shield.js";
import { ahead, answersToConflict, withMoves } from "./sync/moves.js";
import { inLane, withoutLane } from "./sync/queue.js";
import { recallInTab, rememberInTab } from "./storage.js";
import { COLOURS, askOtherTile, tileName } from "./tiles.js";
import { $, $$, announce, ask, clearToast, element, setText, signed, toast } from "./ui.js";
import { commas, say, sayAs } from "./words.js";

const question = (write) => (write?.body.kind === "moves" ? aboutMoves(outbox, write, session.view) : null);
const session = new Session(JSON.parse($("#config").textContent), { draw, settle, question, retell });
const { outbox, steps } = session;
const PICKED = `picked:${session.game}`; // another player than the one whose turn it is, and for which move
let picked = recallInTab(PICKED);
let wasFinished = session.view.finished;
let answeredBase = session.view.version; // the version that this phone's latest moves led to

const seatOf = (player) => session.view.players.find(({ id }) => id === player);
const name = (player) => seatOf(player)?.name;
const queued = () => inLane(outbox.writes, "moves");
const board = () => ahead(outbox.writes, session.view);
const turn = () => (picked?.after === board().played && name(picked.player) ? picked.player : board().turn);
// What the author of a move sees. While moves are on their way, the version is not known yet.
const now = () => ({ player: turn(), seen: board().played, base: queued().length ? null : session.view.version });

function pick(choice) {
  picked = choice;
  rememberInTab(PICKED, choice);
}

function queue({ seen, base }, keep, add, told) {
  pick(null);
  steps.clear(); // from here on, Undo is about the moves
  outbox.update((writes) => withMoves(writes, outbox.named({ body: { kind: "moves", base: base ?? answeredBase, keep, add }, told, seen })));
}

function tell({ player, take, value, steal, from }) {
  const values = { name: name(player), value: signed(value), victim: name(from) };
  if (take && !value) return take === "blue" ? say("%(name)s took a blue tile", values) : say("%(name)s took a red tile", values);
  if (take) return take === "blue" ? say("%(name)s took a blue %(value)s", values) : say("%(name)s took a red %(value)s", values);
  return steal === "blue" ? say("%(name)s stole a blue tile from %(victim)s", values) : say("%(name)s stole a red tile from %(victim)s", values);
}

function retell({ add }) {
  return add?.map(tell);
}

// If another phone moved while a question was open, this move is still for the turn it `began` in.
function play(move, began = now()) {
  const told = tell({ player: began.player, ...move });
  clearToast();
  queue(began, began.seen, [{ player: began.player, ...move }], [told]);
  // Translators: "move" is such as "Ana took a blue 3".
  announce(say("%(move)s. %(name)s is next.", { move: told, name: name(turn()) }));
}

// Takes back the last move, or a change that this phone made since its own last move.
async function undo() {
  const [began, { last }] = [now(), board()];
  const step = steps.last?.change ? steps.last : null;
  if (!step && !began.seen) return toast(say("No move to undo."));
  const isOver = session.view.finished && !queued().length;
  const options = [
    ...(step ? [{ label: say("Take back this phone's change"), detail: step.told, value: "change" }] : []),
    ...(began.seen ? [{ label: say("Take back the last move"), detail: last, value: "move" }] : []),
  ];
  let choice = options[0].value;
  if (isOver) choice = await ask(say("The game is over"), [...options, { label: say("Leave it finished"), main: true }], { text: say("Undo may reopen it."), isUnexpected: true });
  else if (options.length > 1 && step.version !== session.view.version) choice = await ask(say("Undo which?"), options, { isUnexpected: true });
  if (choice === "change") session.takeBack(step);
  if (choice !== "move") return;
  queue(began, began.seen - 1, [], []);
  toast(say("Taken back: %(move)s.", { move: last }), true);
}

function take(piece) {
  shield(() => toast(say("That was a double tap, so it took one tile.")));
  const { colour, value, slot } = piece.dataset;
  play({ take: colour, ...(value && { value: Number(value) }), ...(slot && { slot: Number(slot) }) });
}

async function steal({ colour, player }) {
  const victim = Number(player);
  if (victim === turn()) return toast(say("It is %(name)s's own turn. Tap the name at the top to pick another player.", { name: name(victim) }));
  const tiles = board().height(victim, colour);
  const names = { name: name(turn()), victim: name(victim) };
  if (tiles < 1) return toast(colour === "blue" ? say("%(victim)s has no blue tile to steal.", names) : say("%(victim)s has no red tile to steal.", names));
  const lower = Array.from({ length: tiles - 1 }, (_, index) => tiles - 1 - index);
  const began = now();
  const answer = await ask(colour === "blue" ? say("%(name)s steals blue from %(victim)s", names) : say("%(name)s steals red from %(victim)s", names), [
    { label: say("The top tile"), value: {}, main: true, whole: true },
    ...lower.map((position) => ({ label: position === 1 ? sayAs("place in a stack", "Bottom") : say("Tile %(number)s", { number: position }),
      // Translators: in small type under "Tile 2".
      detail: position > 1 && say("from the bottom"), value: { position } })),
    { label: say("Cancel"), whole: true },
  ], { wide: true, lead: badge(seatOf(victim)) });
  if (answer) play({ steal: colour, from: victim, ...answer }, began);
}

async function pickPlayer() {
  const player = await ask(say("Whose turn is it?"), session.view.players.map((seat) => ({ ...seatOption(seat), value: seat.id })));
  if (player) pick({ player, after: board().played });
  draw();
}

// A conflict that leaves nothing to choose, such as a take and its Undo, needs no question.
function settle({ body, stuck }) {
  const isMoot = body.kind === "moves" && stuck.isConflict && !answersToConflict(outbox.writes, session.view).theirs;
  if (isMoot) outbox.update((writes) => withoutLane(writes, "moves"));
  return isMoot;
}

// The server has not drawn this move yet, so the stacks that it changes must not look current.
function markUnsaved({ player, from, take, steal, value }, page) {
  for (const owner of take ? [player] : [player, from]) {
    const stack = $(`.board [data-player="${owner}"][data-colour=${take ?? steal}]`, page);
    const isEmpty = !board().height(owner, take ?? steal);
    stack?.classList.toggle("none", isEmpty);
    stack?.replaceChildren($(".unseen", stack), isEmpty ? "" : value ? signed(value) : "?", element("small", {}, sayAs("a move", "unsaved")));
  }
}

// The tiles of undone takes come back, and those of unseen ones go.
function drawPalette({ unseen, undone, keep }, page) {
  if (undone.length) $(".over", page)?.remove();
  for (const part of $$(".palette [hidden]", page)) {
    if (undone.length && !(part.dataset.move <= keep)) part.hidden = false;
    else part.remove();
  }
  for (const { take } of undone) $$(`.values [data-colour=${take}]`, page).forEach((piece) => (piece.disabled = false));
  const row = (colour) => $$(`.rows [data-colour=${colour}]`, page);
  for (const { take, value, slot, position } of unseen) {
    const isIt = ({ dataset }, index) => (slot ? Number(dataset.slot) === slot : position ? index + 1 === position : Number(dataset.value) === value);
    row(take).find(isIt)?.remove();
  }
  for (const colour of COLOURS) {
    row(colour).forEach((piece, index) => {
      const at = say("#%(position)s", { position: index + 1 });
      setText($("small", piece), at);
      piece.setAttribute("aria-label", commas([tileName(colour, piece.dataset.value || "?"), at]));
    });
  }
}

function draw() {
  const { view } = session;
  const { unseen, undone, last } = board();
  const playing = turn();
  const isOver = view.finished && !queued().length;
  if (isOver && !wasFinished && !outbox.writes.length) {
    wasFinished = true;
    session.leave(session.home);
  }
  wasFinished &&= view.finished;
  const fresh = parsePage(view.html).body;
  drawPalette(board(), fresh);
  if (unseen.length) $(".setup", fresh)?.remove();
  if (session.isBehind) [...undone, ...unseen].forEach((move) => markUnsaved(move, fresh));
  $$(".board > li", fresh).forEach((seat) => seat.classList.toggle("playing", Number(seat.dataset.player) === playing && !isOver));
  morphChildren($("#live"), fresh);
  fitNames();
  $(".pad").classList.toggle("stale", session.isBehind);
  const seat = isOver ? null : seatOf(playing);
  fill($("#face"), seat, () => (seat ? [badge(seat)] : []));
  const [before, after] = say("%(name)s's turn", { name: "\n" }).split("\n");
  fill($("#name"), seat, () => (seat ? [element("span", {}, before, nameOf(seat), after)] : [say("Game over")]));
  setText($("#last"), last ?? say("Tap a tile to take it, a stack to steal"));
  const dice = new URL($("#dice").href);
  dice.searchParams.set("player", playing);
  $("#dice").href = dice;
}

// The board is a plain form. Listening here, before the page does, keeps it from being posted.
$(".pad").addEventListener("click", async (event) => {
  const target = event.target.closest("#undo, #who, .other, [data-colour]");
  if (!target) return;
  event.preventDefault();
  if (target.id === "undo") undo();
  else if (target.id === "who") pickPlayer();
  else if ("value" in target.dataset) take(target);
  else if (target.dataset.player) steal(target.dataset);
  else {
    const began = now();
    const [colour, value] = (await askOtherTile()) ?? [];
    if (colour) play({ take: colour, value }, began);
  }
});
outbox.subscribe((answered) => {
  if (answered?.write.body.kind === "moves") answeredBase = answered.answer.base ?? answeredBase;
});
addEventListener("resize", draw);
session.start();
