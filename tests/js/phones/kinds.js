// The games that the phones play, and how often a person does each thing in them.
const players = ["Ana", "Ben", "Cy"];
const menu = ["uramaki", "tempura", "dumpling", "tofu", "wasabi", "chopsticks", "pudding"];

export const KINDS = [
  {
    document: { game: "sushi-go", players, options: { rounds: 1 }, rounds: [] },
    cards: ["maki2", "pudding"],
    habits: { tap: 3, type: 2, finish: 2, count: 6, answerCheck: 1, undo: 4 },
  },
  {
    document: { game: "sushi-go-party", players, options: { menu, rounds: 2 }, rounds: [] },
    cards: ["uramaki5", "tempura"],
    habits: { tap: 4, type: 3, finish: 2, count: 3, claim: 3, answerCheck: 1, undo: 4 },
  },
  {
    document: { game: "sushizock", players, stacks: [null, null, null] },
    habits: { stack: 6, type: 1, finish: 1, answerCheck: 1, undo: 3 },
  },
  {
    document: { game: "sushizock", players, moves: [] },
    habits: { move: 5, undo: 2 },
  },
];
