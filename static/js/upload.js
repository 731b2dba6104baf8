// A file past the limit is refused before it is sent, which on bad Wi-Fi would take minutes.
const input = /** @type {HTMLInputElement} */ (document.querySelector("[type=file]"));
const notice = /** @type {HTMLElement} */ (document.getElementById("too-large"));

input.addEventListener("change", () => {
  notice.hidden = (input.files?.[0]?.size ?? 0) <= Number(input.dataset.limit);
  input.setCustomValidity(notice.hidden ? "" : (notice.textContent ?? ""));
});
