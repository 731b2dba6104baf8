// The dice page of a game: it queues the move that is picked, and follows other phones' moves.
import { keepLooking, parse } from "../network.js";
import { outboxOf, stepsOf, viewUrl } from "../sync/browser.js";
import { withMoves } from "../sync/moves.js";
import { $, $$ } from "../ui.js";

const game = document.body.dataset.game ?? "";
const roll = $("#roll");
const keep = Number(roll.elements.move.value) - 1;
let isPlayed = false;

/**
 * Queues the move of the pressed button in place of posting its form, and returns to the pad.
 * @param {SubmitEvent} event
 */
function queueMove(event) {
  const move = event.submitter?.dataset.move;
  if (!move) return;
  event.preventDefault();
  if (!isPlayed) {
    const [outbox, steps] = [outboxOf(game), stepsOf(game)];
    const base = Number($("#answer [name=base]").value);
    const kind = /** @type {const} */ ("moves");
    // The pad words a write that has no words yet.
    const body = { kind, base, keep, add: [JSON.parse(move)] };
    const write = outbox.named({ body, told: [""], seen: keep });
    steps.noteName(write.id);
    steps.clear();
    outbox.update((writes) => withMoves(writes, write));
    for (const other of $$("#answer [data-move]")) other.disabled = other !== event.submitter;
    isPlayed = true;
  }
  $("#to-pad").click();
}

/**
 * Updates the page after the game has changed: it asks for new advice on the roll, or reloads for
 * the next move.
 * @param {{movers?: number[]}} view
 */
function follow({ movers }) {
  if (isPlayed || !movers) return;
  const isRolled = $$("[name^=die]:checked", roll).length > 0;
  if (isRolled) roll.dispatchEvent(new Event("change"));
  else if (movers.length !== keep) location.replace($("#clear").href);
}

let known = "";
$("#answer").addEventListener("submit", queueMove);
keepLooking(async (/** @type {Function} */ askSince) => {
  const { status, tag, text } = (await askSince(viewUrl(game), known)) ?? {};
  const view = status === 200 && parse(text);
  if (!view) return;
  if (known || view.version !== Number(document.body.dataset.version)) follow(view);
  known = tag;
});
