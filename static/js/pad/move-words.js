// A Sushizock move that the server has not seen yet, in words.
// `scorepad/play/ways/turns.py` words the stored moves. These must be worded here too, because a
// move shows at once, also with no connection. Takes use the same sentences. A steal says less,
// since only the server knows which tile it gets.
/** @import { GamePage } from "../game/page.js" */
/** @import { Move } from "../sync/shapes.js" */

import { say } from "../screen/words.js";
import { signed } from "../ui.js";

/**
 * Describes a move, as in "Ana took a blue 5".
 * @type {(page: GamePage, move: Move) => string}
 */
export function tellMove(page, { player = 0, take, value, steal, from = 0 }) {
  const values = { name: page.nameOf(player), value: signed(value), victim: page.nameOf(from) };
  if (steal === "blue") return say("%(name)s stole a blue tile from %(victim)s", values);
  if (steal) return say("%(name)s stole a red tile from %(victim)s", values);
  if (take === "blue" && value) return say("%(name)s took a blue %(value)s", values);
  if (take === "blue") return say("%(name)s took a blue tile", values);
  if (value) return say("%(name)s took a red %(value)s", values);
  return say("%(name)s took a red tile", values);
}
