// The server writes times in UTC, since only the phone knows its zone.
import { locale } from "./words.js";

/**
 * Rewrites each `<time>` within `root` in the phone's zone and locale, and returns `root`.
 * @template {ParentNode} Root
 * @param {Root} root
 */
export function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const hasTime = time.dateTime.includes("T");
    const date = new Date(hasTime ? time.dateTime : `${time.dateTime}T12:00`);
    time.textContent = date.toLocaleString(locale, {
      year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
      month: "short",
      day: "numeric",
      ...(hasTime && { hour: "numeric", minute: "2-digit" }),
    });
  }
  return root;
}

/**
 * Stores the phone's time zone in a cookie, so that days in History and in exports are local days.
 */
export function tellZone() {
  const zone = `${Intl.DateTimeFormat().resolvedOptions().timeZone}|${-new Date().getTimezoneOffset()}`;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs https, and a new Safari
  document.cookie = `zone=${zone}; path=${document.body.dataset.root}; max-age=34560000; samesite=lax`;
}
