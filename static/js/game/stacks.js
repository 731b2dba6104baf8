// Starts the page of a Sushizock game that is entered as final stacks.
import { describe } from "../pad/stack-words.js";
import { GamePage } from "./page.js";

const screens = {
  pad: () => import("../pad/stacks.js"),
  sheet: () => import("../sheet/screen.js"),
};

new GamePage({ screens, describe }).start();
