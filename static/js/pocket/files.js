// Exports in the pocket site. A plain download would go past the worker, and on an iPhone's home
// screen it opens a preview with no way back. So the file goes to the share sheet where there is one.
import { offerFile } from "../files.js";

/** @param {string} url */
async function offer(url) {
  const response = await fetch(url).catch(() => null);
  const name = response?.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  if (!response?.ok || !name) return location.assign(url); // whose page says what is wrong
  const content = await response.blob();
  const file = new File([content], name, { type: content.type.split(";")[0] });
  // Android shares text, but no JSON. Import reads either.
  const asText = new File([content], `${name}.txt`, { type: "text/plain" });
  const isPicky = name.endsWith(".json") && "userAgentData" in navigator;
  await offerFile(file, isPicky ? asText : file);
}

export function offerFiles() {
  /** @param {MouseEvent} event */
  function onClick(event) {
    const link = event.target instanceof Element && event.target.closest("a[download]");
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    offer(link.href);
  }
  addEventListener("click", onClick, true);
}
