// Starts the page of a game that has only final scores, and so only its end.
import { GamePage } from "./page.js";

new GamePage({ screens: { sheet: () => import("../sheet/screen.js") } }).start();
