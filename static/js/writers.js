// Which phone is entering a hand: the one that last wrote it. The server says which that is.
import { recall, remember } from "./storage.js";

/** @typedef {{version: number, writers?: Record<string, string>}} Written Phones, by lane. */

/**
 * Forms go by a name in the cookies, and taps by one in the storage. Either outlasts the other.
 * @param {string} name What the server calls this phone.
 */
export function learnOwnName(name) {
  remember("phone-by-cookie", name);
  if (!recall("phone")) remember("phone", name);
}

/** @type {(game: Written, lane: string) => boolean} */
export function isWrittenElsewhere({ writers = {} }, lane) {
  return lane in writers && ![recall("phone"), recall("phone-by-cookie")].includes(writers[lane]);
}

/**
 * The lanes that were this phone's when it last asked, and that another phone has written since.
 * @type {(key: string, game: Written) => string[]}
 */
export function takenOver(key, game) {
  /** @type {{version: number, lanes: string[]}} */
  const known = recall(`writing:${key}`) ?? { version: 0, lanes: [] };
  if (game.version <= known.version) return [];
  const lanes = Object.keys(game.writers ?? {}).filter((lane) => !isWrittenElsewhere(game, lane));
  remember(`writing:${key}`, { version: game.version, lanes });
  return known.lanes.filter((lane) => isWrittenElsewhere(game, lane));
}
