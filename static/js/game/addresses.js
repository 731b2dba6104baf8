// The address of each screen of a game, and the screen at each address.
// `home` is the address of the game itself.

/**
 * A screen, and what it is open at. "play" and "due" only lead on: to this phone's next entry,
 * and to whatever must be counted. `back` is where the counts lead once they are in.
 * @typedef {object} Route
 * @property {"pad" | "turns" | "totals" | "counts" | "sheet" | "play" | "due"} screen
 * @property {number | null} [round] Null for the counts at the end.
 * @property {number} [player]
 * @property {string} [back]
 */

// `scorepad/pocket/worker/pages.js` repeats these paths, because that worker is built apart from
// the page's scripts. `tests/js/addresses.test.js` checks that it knows them all.
/** @type {[Route["screen"], RegExp][]} */
export const SCREENS = [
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
 * @type {(home: string, address: string) => Route | null}
 */
export function routeAt(home, address) {
  const { origin, pathname, searchParams } = new URL(address, location.href);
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
 * @type {(home: string, route: Route) => string}
 */
export function addressOf(home, { screen, round, player, back }) {
  const path = {
    sheet: "/sheet",
    pad: `/round/${round}/player/${player}`,
    turns: "/turns",
    totals: `/round/${round}/totals`,
    counts: round ? `/round/${round}/counts` : "/desserts",
    play: "/play",
    due: "/counts",
  }[screen];
  return home + path + (back ? `?${new URLSearchParams({ back })}` : "");
}
