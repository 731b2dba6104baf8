// Following Sushizock turn by turn. The server draws the board; this queues the moves.
import { morphChildren, parsePage } from "./morph.js";
import { Session } from "./session.js";
import { shield } from "./taps.js";
import { askOtherTile, tileName } from "./tiles.js";
import { $, $$, announce, ask, element, setText, signed, toast } from "./ui.js";

const session = new Session(JSON.parse($("#config").textContent), { draw, resolve, canShow: ({ lane }) => lane === "moves" });
const { outbox } = session;
let picked = null; // another player than the one whose turn it is, and for which move
let wasFinished = session.view.finished;

const name = (seat) => session.view.players[seat - 1];
const queued = () => outbox.inLane("moves");
const played = () => queued().at(-1)?.after ?? session.view.movers.length;
const turn = () => (picked?.after === played() ? picked.seat : queued().at(-1)?.turn ?? session.view.turn);
// A move can be stored, and so be on the board, before its answer arrives.
const unseen = () => queued().filter((write) => !write.sent || write.stuck || write.after !== session.view.movers.length);

function queue(number, body, details, base = session.view.version) {
  outbox.add({ ...details, lane: "moves", path: `moves/${number}`, after: body ? number : number - 1, body, base });
}

const now = () => ({ seat: turn(), after: played(), base: session.view.version });

// If another phone moved while a question was open, this move is still for the turn it `began` in.
function play(move, words, began = now()) {
  const { seat, after } = began;
  const told = `${name(seat)} ${words}`;
  const base = after === played() ? session.view.version : began.base;
  queue(after + 1, { seat, ...move }, { told, turn: (seat % session.view.players.length) + 1 }, base);
  picked = null;
  announce(`${told}. ${name(turn())} is next.`);
}

function undo() {
  const last = queued().at(-1);
  picked = null;
  if (!played()) return toast("No move to undo.");
  if (last?.body && !last.sent) outbox.drop(({ id }) => id === last.id);
  else {
    const seat = queued().findLast((write) => write.body && write.after === played())?.body.seat;
    queue(played(), undefined, { told: `Undo move ${played()}`, turn: seat ?? session.view.movers[played() - 1] });
  }
  announce(`Undone. It is ${name(turn())}'s turn.`);
}

function take(piece) {
  shield(() => toast("That was a double tap, so it took one tile."));
  const { colour, value } = piece.dataset;
  const move = { take: colour, value: Number(value) };
  const row = $$(`.rows [data-colour=${colour}]`);
  // The leftmost of equal tiles needs no position. Nor can one be told while an undo is unanswered.
  const isLeftmost = row.find((other) => other.dataset.value === value) === piece;
  if (row.length && !isLeftmost && unseen().every((write) => write.body)) move.position = row.indexOf(piece) + 1;
  play(move, `took a ${tileName(colour, value)}`);
}

async function steal({ colour, seat, height }) {
  const victim = Number(seat);
  if (victim === turn()) return toast(`It is ${name(victim)}'s own turn. Tap the name at the top to pick another player.`);
  const change = ({ body }) => (body?.seat === victim && (body.take ?? body.steal) === colour) - (body?.from === victim && body.steal === colour);
  const tiles = unseen().reduce((sum, write) => sum + change(write), Number(height));
  if (tiles < 1) return toast(`${name(victim)} has no ${colour} tile to steal.`);
  const lower = Array.from({ length: tiles - 1 }, (_, index) => tiles - 1 - index);
  const began = now();
  const answer = await ask(`${name(turn())} steals ${colour} from ${name(victim)}`, [
    { label: "The top tile", value: {}, main: true, whole: true },
    ...lower.map((position) => ({ label: position === 1 ? "Bottom" : `Tile ${position}`, detail: position > 1 && "from the bottom", value: { position } })),
    { label: "Cancel", whole: true },
  ], { wide: true });
  if (answer) play({ steal: colour, from: victim, ...answer }, `stole a ${colour} tile from ${name(victim)}`, began);
}

async function pickPlayer() {
  const seat = await ask("Whose turn is it?", session.view.players.map((label, index) => ({ label, value: index + 1 })));
  if (seat) picked = { seat, after: played() };
  draw();
}

async function resolve({ stuck, after, body }) {
  const mine = queued();
  const { log, version } = session.view;
  const told = mine.map((write) => write.told).join("; ");
  const first = body ? after : after + 1;
  // `from` is the number that this phone's first move gets; `skip` leaves that move out.
  const options = [{ label: "Drop this phone's", detail: told, value: { drop: true } }];
  if (stuck.isConflict) {
    options[0] = { label: "Keep the other phone's", detail: log.slice(Math.max(Math.min(first, log.length) - 1, 0)).join("; ") || "no moves", value: { drop: true } };
    if (body && first <= log.length) options.push({ label: "Use this phone's instead", detail: told, value: { from: first } });
    if (mine.every((write) => write.body)) options.push({ label: first <= log.length ? "Both happened: add this phone's" : "Add this phone's", detail: told, value: { from: log.length + 1 } });
    else if (!body && first === log.length) options.push({ label: "Undo it all the same", detail: told, value: { from: first } });
  } else if (mine.length > 1 && mine.every((write) => write.body)) {
    options.push({ label: "Drop only that move", detail: mine[0].told, value: { from: first, skip: true } });
  }
  const title = stuck.isConflict ? "Two versions of this turn" : "That move cannot be played";
  const answer = await ask(title, options, { text: stuck.isConflict ? "" : stuck.message, insist: true });
  if (!answer) return;
  outbox.drop(({ lane }) => lane === "moves");
  if (answer.drop) return;
  // "Instead" takes back all that the other phone played from there on.
  if (body) for (let number = log.length; number >= answer.from; number--) queue(number, undefined, { told: `Undo move ${number}`, turn: body.seat }, version);
  const shift = answer.from - first - (answer.skip ? 1 : 0);
  for (const write of mine.slice(answer.skip ? 1 : 0)) {
    queue(write.after + (write.body ? 0 : 1) + shift, write.body, { told: write.told, turn: write.turn }, version);
  }
}

// The server has not drawn this move yet, so the stacks that it changes must not look current.
function markUnsaved({ seat, from, take, steal, value }, page) {
  for (const owner of take ? [seat] : [seat, from]) {
    const stack = $(`.board [data-seat="${owner}"][data-colour=${take ?? steal}]`, page);
    stack?.classList.remove("none");
    stack?.replaceChildren($(".unseen", stack), take ? signed(value) : "?", element("small", {}, "unsaved"));
  }
}

function draw() {
  const { view } = session;
  if (view.finished && !wasFinished && !queued().length) return location.assign(session.home);
  wasFinished &&= view.finished;
  const fresh = parsePage(view.html).body;
  for (const { body } of unseen().filter((write) => write.body?.take)) {
    const row = $$(`.rows [data-colour=${body.take}]`, fresh);
    (row[body.position - 1] ?? row.find((piece) => Number(piece.dataset.value) === body.value))?.remove();
  }
  if (session.isBehind) unseen().forEach(({ body }) => body && markUnsaved(body, fresh));
  $$(".board > li", fresh).forEach((player, index) => player.classList.toggle("playing", index + 1 === turn() && !view.finished));
  morphChildren($("#live"), fresh);
  $(".pad").classList.toggle("stale", session.isBehind);
  setText($("#name"), view.finished ? "Game over" : `${name(turn())}'s turn`);
  setText($("#last"), queued().at(-1)?.told ?? view.log.at(-1) ?? "Tap a tile to take it, a stack to steal");
  const dice = new URL($("#dice").href);
  dice.searchParams.set("seat", turn());
  $("#dice").href = dice;
}

// The board is a plain form. Listening here, before the page does, keeps it from being posted.
$(".pad").addEventListener("click", async (event) => {
  const target = event.target.closest("#undo, #who, .other, [data-colour]");
  if (!target) return;
  event.preventDefault();
  if (target.id === "undo") undo();
  else if (target.id === "who") pickPlayer();
  else if (target.dataset.value) take(target);
  else if (target.dataset.height) steal(target.dataset);
  else {
    const began = now();
    const [colour, value] = (await askOtherTile()) ?? [];
    if (colour) play({ take: colour, value }, `took a ${tileName(colour, value)}`, began);
  }
});
session.start();
