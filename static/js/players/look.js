// Picking a look: the drawings take on the chosen colour, and the colours the chosen drawing.

/** @param {string} name */
const picked = (name) => document.querySelector(`[name=${name}]:checked`)?.getAttribute("value");

function preview() {
  for (const badge of document.querySelectorAll("#drawings .badge")) {
    badge.className = `badge p-${picked("colour")}`;
  }
  for (const drawing of document.querySelectorAll("#colours .badge use")) {
    drawing.setAttribute("href", `${document.body.dataset.art}#${picked("drawing")}`);
  }
}

document.addEventListener("change", preview);
preview();
