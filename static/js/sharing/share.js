// The buttons that share a page's link, its summary or its picture.
import { shield } from "../screen/shield.js";
import { say } from "../screen/words.js";
import { $, announce, setText } from "../ui.js";

/**
 * Shares a button's text, or else copies it. Web Share and the clipboard exist only on secure
 * pages, so elsewhere this uses the old copy command.
 * @param {HTMLElement} control
 */
async function shareText(control) {
  const source = $(control.dataset.share);
  const text = source.textContent.trim();
  if (navigator.share) return navigator.share({ text }).catch(() => {});
  getSelection()?.selectAllChildren(source);
  const copying = navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  const isCopied = await (copying ?? document.execCommand("copy"));
  setText(control, isCopied ? say("Copied") : say("Selected: copy it now"));
  announce(control.textContent);
}

export function closeSharePanel() {
  $("#share[open]")?.removeAttribute("open");
}

/** @param {HTMLElement} control */
async function sharePicture(control) {
  closeSharePanel();
  return (await import("./picture.js")).sharePicture(control);
}

export function listenForSharing() {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    if (target.closest("#share > summary")) shield();
    if (target.id === "share") closeSharePanel(); // its backdrop
    if (target.dataset.share) shareText(target);
    if (target.dataset.picture) sharePicture(target);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    $("#share[open] > summary")?.focus();
    closeSharePanel();
  });
}
