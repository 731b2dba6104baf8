// Handing a file over: to the share sheet where that takes files, and else as a download.
import { ask } from "./ui.js";
import { say } from "./words.js";

/** @param {File} file */
function save(file) {
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * @param {File} file
 * @param {File} shared what the share sheet gets in its place
 */
export async function offerFile(file, shared = file) {
  const files = [shared];
  if (!navigator.canShare?.({ files })) return save(file);
  // Sharing needs a fresh tap, and making the file may have taken a while.
  const options = [
    { label: say("Share the file"), value: "share", main: true },
    { label: say("Download it"), value: "save" },
  ];
  const picked = await ask(file.name, options);
  if (picked === "save") save(file);
  if (picked === "share") {
    await navigator.share({ files }).catch((error) => error.name === "AbortError" || save(file));
  }
}
