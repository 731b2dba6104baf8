// The style sheets of a page that takes this one's place without being loaded.
const SHEETS = "head > link[rel=stylesheet]";

/** @param {Document} page */
const sheetsOf = (page) => /** @type {HTMLLinkElement[]} */ ([...page.querySelectorAll(SHEETS)]);

/** @param {Element} link */
const addressOf = (link) => link.getAttribute("href") ?? "";

/**
 * Loads the sheets that this page lacks, without applying them. Resolves to whether all came.
 * @param {Document} page
 */
export async function loadStyles(page) {
  const have = sheetsOf(document).map(addressOf);
  const missing = sheetsOf(page).filter((link) => !have.includes(addressOf(link)));
  const loads = missing.map((wanted) => {
    const link = document.createElement("link");
    Object.assign(link, { rel: "stylesheet", media: "not all", href: addressOf(wanted) });
    document.head.append(link);
    return new Promise((resolve) => {
      link.onload = () => resolve(true);
      link.onerror = () => resolve(link.remove());
    });
  });
  return (await Promise.all(loads)).every(Boolean);
}

/** @param {Document} page */
export function applyStyles(page) {
  const wanted = sheetsOf(page).map(addressOf);
  for (const link of sheetsOf(document)) {
    link.media = wanted.includes(addressOf(link)) ? "all" : "not all";
  }
}
