// The address of each screen of a game, and the screen at each address.
import { gameUrl } from "../sync/browser.js";

/**
 * A screen, and what it is open at. "play" and "due" only lead on: to this phone's next entry,
 * and to whatever must be counted. `back` is where the counts lead once they are in.
 * @typedef {object} Route
 * @property {"pad" | "turns" | "totals" | "counts" | "sheet" | "play" | "due"} screen
 * @property {number | null} [round] Null for the counts at the end.
 * @property {number} [player]
 * @property {string} [back]
 */

/** @type {[Route["screen"], RegExp][]} */
const SCREENS = [
  ["sheet", /^(?:\/sheet)?$/],
  ["pad", /^\/round\/(\d+)\/player\/(\d+)$/],
  ["turns", /^\/turns$/],
  ["totals", /^\/round\/(\d+)\/totals$/],
  ["counts", /^\/(?:round\/(\d+)\/counts|desserts)$/],
  ["play", /^\/play$/],
  ["due", /^\/counts$/],
];

/**
 * Gives the screen at an address, or null if that is another page.
 * @type {(game: string, address: string) => Route | null}
 */
export function routeAt(game, address) {
  const { origin, pathname, searchParams } = new URL(address, location.href);
  const home = gameUrl(game);
  if (origin !== location.origin || !pathname.startsWith(home)) return null;
  const wanted = searchParams.get("back");
  const back = wanted?.startsWith(`${home}/`) ? wanted : undefined;
  for (const [screen, pattern] of SCREENS) {
    const [whole, round, player] = pathname.slice(home.length).match(pattern) ?? [];
    if (whole === undefined) continue;
    return {
      screen,
      round: round ? Number(round) : null,
      player: Number(player) || undefined,
      back,
    };
  }
  return null;
}

/**
 * Gives the address of a screen.
 * @type {(game: string, route: Route) => string}
 */
export function addressOf(game, { screen, round, player, back }) {
  const path = {
    sheet: "/sheet",
    pad: `/round/${round}/player/${player}`,
    turns: "/turns",
    totals: `/round/${round}/totals`,
    counts: round ? `/round/${round}/counts` : "/desserts",
    play: "/play",
    due: "/counts",
  }[screen];
  return gameUrl(game) + path + (back ? `?${new URLSearchParams({ back })}` : "");
}
