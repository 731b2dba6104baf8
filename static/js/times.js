// The server writes times in UTC, since only the phone knows its zone.

/**
 * @template {ParentNode} Root
 * @param {Root} root
 */
export function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    time.textContent = date.toLocaleString([], {
      year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
  }
  return root;
}
