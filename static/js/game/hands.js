// Starts the page of a card game.
import { describe } from "../pad/cards.js";
import { GamePage } from "./page.js";

const screens = {
  pad: () => import("../pad/hands.js"),
  totals: () => import("../totals/screen.js"),
  counts: () => import("../counts/screen.js"),
  sheet: () => import("../sheet/screen.js"),
};

new GamePage({ screens, describe }).start();
