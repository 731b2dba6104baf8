// What a game's document holds, as one comparable value for each thing that can be entered.
// Nobody changes seats in these games, so a player's id is their seat.

export const BLANK = "";

/** Gives an entry's cards, tiles or total, without what others may add to it. */
export function contentOf(entry) {
  if (entry?.total !== undefined) return `total ${entry.total}`;
  const cards = Object.entries(entry?.cards ?? {}).map(([card, count]) => `${count} ${card}`);
  return [...cards.sort(), ...(entry?.blue ?? []), ...(entry?.red ?? [])].join(", ");
}

export const isTyped = (content) => content.startsWith("total");

/** Gives a move in a few words, whether it names a seat or a player. */
export function wordsOf({ seat, player = seat, take, value, steal, from }) {
  return take ? `${player} takes ${value}` : `${player} steals ${steal} from ${from}`;
}

/** Adds up counted cards. A digit in a card's name is its number of icons. */
function amountOf(cards) {
  const icons = (card) => Number(card.match(/\d/)?.[0] ?? 1);
  return cards && Object.entries(cards).reduce((sum, [card, n]) => sum + n * icons(card), 0);
}

/** Gives the values by their targets, such as "hand 1/2" for round 1 and seat 2. */
export function valuesOf(document) {
  const values = { moves: (document.moves ?? []).map(wordsOf) };
  for (const round of [1, 2, 3]) {
    const entries = (document.rounds ?? [document.stacks])[round - 1];
    for (const seat of [1, 2, 3]) {
      const [entry, place] = [entries?.[seat - 1], `${round}/${seat}`];
      values[`hand ${place}`] = contentOf(entry);
      values[`done ${place}`] = Boolean(entry) && entry.done !== false;
      values[`claim ${place}`] = entry?.prizes ?? [];
      values[`count ${place}`] = entry?.total === undefined ? undefined : amountOf(entry.cards);
      values[`count end/${seat}`] = amountOf(document.counted?.[seat - 1]?.cards);
    }
  }
  return values;
}
