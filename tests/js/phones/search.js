// Plays seeded games against a running app, up to the first fault, and prints the outcome as JSON.
// Usage: node search.js URL SEED...
import { Table } from "./table.js";

const [url, ...seeds] = process.argv.slice(2);
const outcome = { games: 0, tally: {}, fault: null };

for (const seed of seeds.map(Number)) {
  const table = new Table(url, seed);
  try {
    await table.play();
  } catch (error) {
    const { message, stack, actual, expected } = table.failure ?? error;
    const trace = table.trace.map((line) => JSON.stringify(line));
    outcome.fault = { seed, message, stack, actual, expected, trace };
  }
  outcome.games++;
  for (const [label] of table.trace) outcome.tally[label] = (outcome.tally[label] ?? 0) + 1;
  if (outcome.fault) break;
}
console.log(JSON.stringify(outcome));
