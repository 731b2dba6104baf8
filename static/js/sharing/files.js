// Handing a file over: to the share sheet where that takes files, and else as a download. A plain
// link would go past the pocket site's worker, and on an iPhone's home screen has no way back.

import { say } from "../screen/words.js";
import { names } from "../storage.js";
import { gameQueuedAs } from "../sync/outbox.js";
import { ask } from "../ui.js";

const CHECKSUM = "Backup-Checksum";
let isOffering = false;

/**
 * Starts the download of a file, and returns true.
 * @param {File} file
 */
function save(file) {
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(file), download: file.name });
  if ("standalone" in navigator && navigator.standalone) link.target = "_blank";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  return true;
}

/**
 * Offers to share or download a file, and resolves to whether either was done.
 * @param {File} file
 * @param {boolean} isAtOnce whether the share sheet opens with no question
 * @returns {Promise<boolean>}
 */
export async function offerFile(file, isAtOnce = false) {
  // Android shares text, but no JSON. Import reads either.
  const isPicky = file.name.endsWith(".json") && "userAgentData" in navigator;
  const files = [isPicky ? new File([file], `${file.name}.txt`, { type: "text/plain" }) : file];
  // Windows reports success as soon as its popup opens, so a backup could not rely on it.
  const isUnreliable = isAtOnce && /Windows/.test(navigator.userAgent);
  if (isUnreliable || !navigator.canShare?.({ files })) return save(file);
  const options = [
    { label: say("Share the file"), value: "share", main: true },
    { label: say("Download it"), value: "save" },
  ];
  const picked = isAtOnce ? "share" : await ask(file.name, options);
  if (picked !== "share") return picked === "save" && save(file);
  return navigator.share({ files }).then(
    () => true,
    // Sharing needs a fresh tap, and making the file may have taken too long.
    ({ name }) => name !== "AbortError" && (isAtOnce ? offerFile(file) : save(file)),
  );
}

/**
 * Fetches a link's file and offers it. A second tap meanwhile is ignored.
 * @param {HTMLAnchorElement} link
 */
export async function offerDownload(link) {
  if (isOffering) return; // a second tap
  isOffering = true;
  await download(link).finally(() => {
    isOffering = false;
  });
}

/**
 * Fetches a link's file and offers it. A backup's link has a CSRF token, with which the app is then
 * told that the backup was saved.
 * @param {HTMLAnchorElement} link
 */
async function download({ href, dataset: { token }, previousElementSibling: count }) {
  document.body.classList.add("leaving");
  const response = await fetch(href).catch(() => null);
  const content = response?.ok && (await response.blob().catch(() => null));
  document.body.classList.remove("leaving");
  if (!content) return location.assign(href); // whose page says what is wrong
  const name = response.headers.get("Content-Disposition")?.match(/[^='"]+(?="?$)/)?.[0] ?? "";
  const file = new File([content], decodeURIComponent(name), { type: content.type.split(";")[0] });
  if (!((await offerFile(file, Boolean(token))) && token)) return;
  const headers = { "X-CSRFToken": token, [CHECKSUM]: response.headers.get(CHECKSUM) ?? "" };
  const noted = await fetch(href, { method: "POST", headers }).catch(() => null);
  count?.replaceChildren(
    noted?.status === 409 || names().some(gameQueuedAs)
      ? say("That backup lacks the latest taps. Save another once they are saved.")
      : say("All games have a backup."),
  );
}
