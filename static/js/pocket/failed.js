// The page before this one has kept what was typed there.
document.getElementById("back")?.addEventListener("click", () => history.back());
