// A usual count is one tap, on a button that fills the box beside it.
for (const row of document.querySelectorAll(".quick")) {
  const box = /** @type {HTMLInputElement} */ (row.querySelector("input"));
  const keys = [...row.querySelectorAll("button")];
  const mark = () => {
    for (const key of keys) key.setAttribute("aria-pressed", String(key.value === box.value));
  };
  for (const key of keys) {
    key.onclick = () => {
      box.value = key.value;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    };
  }
  box.addEventListener("input", mark);
  mark();
}

export {};
