// Nobody touches a scoreboard, so its screen would go dark during every round.
import { stayAwake } from "../screen/awake.js";

stayAwake();
