// The form that uploads a file to import.
import { say } from "../screen/words.js";

const input = /** @type {HTMLInputElement} */ (document.querySelector("[type=file]"));
const form = /** @type {HTMLFormElement} */ (input.form);
const notice = /** @type {HTMLElement} */ (document.getElementById("too-large"));
/** @type {File | undefined} The picked file's copy in memory. */
let copy;

// A file past the limit is refused before it is sent, which on bad Wi-Fi would take minutes.
input.addEventListener("change", () => {
  notice.hidden = (input.files?.[0]?.size ?? 0) <= Number(input.dataset.limit ?? Infinity);
  input.setCustomValidity(notice.hidden ? "" : (notice.textContent ?? ""));
});

// Under a service worker, Safari posts a file from the disk with an empty body (WebKit bug 319985).
form.addEventListener("submit", async (event) => {
  const file = input.files?.[0];
  if (!file || file === copy) return;
  event.preventDefault();
  const content = await file.arrayBuffer().catch(() => null);
  if (content) {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], file.name));
    input.files = transfer.files;
    copy = input.files[0];
  } else {
    input.value = ""; // or picking the same file would not count as a change
    input.setCustomValidity(say("That file cannot be read. Pick it again."));
  }
  // A form cannot be submitted while its first event is still under way.
  setTimeout(() => form.requestSubmit(event.submitter));
});
