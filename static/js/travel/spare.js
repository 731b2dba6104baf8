// A spare pad, fetched while the sheet has a connection, so that the next round can be entered
// without one. Plain http has no service worker to do this.
import { parsePage } from "../morph.js";
import { request } from "../network.js";
import { shieldLonger } from "../shield.js";
import { language, learnPhrases } from "../words.js";
import { applyStyles, loadStyles } from "./styles.js";

const REST = 2000; // between fetches, since every tap at the table changes the game
const ENTRY = /\/round\/\d+\/player\/\d+$/;

/** @type {{page: Document, path: string} | null} */
let spare = null;
let fetchedFor = "";
let isResting = false;

/** @param {Document} page */
const scriptOf = (page) => page.querySelector("script[type=module]")?.getAttribute("src") ?? "";

/**
 * Brings the modules into the browser's cache, where they stay for good.
 * @param {Document} page
 */
async function loadScripts(page) {
  const imports = [...page.querySelectorAll("link[rel=modulepreload]")];
  const urls = [scriptOf(page), ...imports.map((link) => link.getAttribute("href"))];
  const answers = await Promise.all(urls.map((url) => request(url, { cache: "default" })));
  return answers.every(({ status }) => status === 200);
}

/** Fetches the pad that the page names, unless the spare one is current. */
export async function fetchSpare() {
  const { pad: path, version, art } = document.body.dataset;
  const wanted = `${path} ${version}`;
  if (!path || wanted === fetchedFor || isResting) return;
  isResting = true;
  const page = parsePage((await request(path)).text);
  const isAlike = page.body.dataset.art === art && page.documentElement.lang === language;
  if (page.querySelector("#config") && isAlike) {
    const hasScripts = spare && scriptOf(spare.page) === scriptOf(page);
    const loaded = await Promise.all([loadStyles(page), hasScripts || loadScripts(page)]);
    if (loaded.every(Boolean)) {
      spare = { page, path };
      fetchedFor = wanted;
      document.body.dataset.spare = "";
    }
  }
  setTimeout(() => {
    isResting = false;
    if (!document.hidden) fetchSpare(); // the game may have changed meanwhile
  }, REST);
}

/**
 * If the spare pad can stand in for this address, gives a way to put it in the page's place.
 * One pad serves every entry of a game: it reads the round and the player from its address.
 * @param {string} url
 */
export function spareFor(url) {
  if (!spare) return null;
  const { page, path } = spare;
  const { pathname } = new URL(url);
  const isEntry = ENTRY.test(pathname) && ENTRY.test(path);
  if (!isEntry && pathname !== path && !/\/(play|totals)$/.test(pathname)) return null;
  return async () => {
    for (const plain of page.querySelectorAll("noscript")) plain.remove();
    history.pushState(null, "", isEntry ? pathname : path);
    applyStyles(page);
    learnPhrases(page);
    document.title = page.title;
    const script = scriptOf(page);
    document.body.replaceWith(page.body);
    shieldLonger();
    await import(new URL(script, location.href).href);
  };
}
