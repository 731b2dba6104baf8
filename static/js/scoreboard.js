// Nobody touches a scoreboard, so its screen would go dark during every round.
import { stayAwake } from "./awake.js";

stayAwake();
