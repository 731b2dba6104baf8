// Starts the page of a Sushizock game that is followed turn by turn.
import { tellMove } from "../pad/move-words.js";
import { aboutMoves } from "../pad/refused-moves.js";
import { settleMoves, viewOfBoard } from "../session/moves.js";
import { GamePage } from "./page.js";

new GamePage({
  screens: {
    turns: () => import("../pad/turns.js"),
    sheet: () => import("../sheet/screen.js"),
  },
  settle: settleMoves,
  retell: (page, { body }) =>
    body.kind === "moves" ? body.add.map((move) => tellMove(page, move)) : undefined,
  aboutRefusal: ({ session }, write) =>
    write.body.kind === "moves" ? aboutMoves(session.outbox, write, viewOfBoard(session)) : null,
}).start();
