// The buttons that share a page's link, its summary or its picture.
import { $, announce, setText } from "./ui.js";
import { say } from "./words.js";

/**
 * Sharing and the clipboard exist only on secure pages. Elsewhere the old copy command still works.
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

/** @param {HTMLElement} control */
async function sharePicture(control) {
  $("#share").hidePopover?.();
  return (await import("./picture.js")).sharePicture(control);
}

export function listenForSharing() {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    if (target.dataset.share) shareText(target);
    if (target.dataset.picture) sharePicture(target);
  });
}
