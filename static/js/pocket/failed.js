// The page that says why the pocket site could not answer.
import { letNewBuildIn } from "./updates.js";

// The page before this one has kept what was typed there.
document.getElementById("back")?.addEventListener("click", () => history.back());
// This build may be what fails, as when it is older than the games.
letNewBuildIn();
navigator.serviceWorker.ready.then((registration) => registration.update()).catch(() => {});
