// The rows of the counts screen: each player with the buttons that answer their questions.
/** @import { Item, Question, Seat, View } from "../sync/shapes.js" */
import { person } from "../screen/seats.js";
import { commas, say, sayAs, sayN } from "../screen/words.js";
import { laneOfQuestion } from "../session/counts.js";
import { art, button, element } from "../ui.js";

const BELOW_TAPPED = 2; // quick answers, in case a dessert was tapped twice

/** Gives the number of quick answers that fit in a row, beside the button for any other. */
const quickCount = () => Math.min(Math.floor((innerWidth - 36) / 46) - 1, 7);

/** Gives an item's drawing on its dish's colour. @param {Item} item */
export const plate = ({ dish, drawing }) =>
  element("span", { className: `plate small c-${dish}` }, art(drawing));

/**
 * Builds a button that answers a question with `value`. An empty value opens a dialog.
 * @type {(question: Question, label: string, value: string, face: string) => HTMLElement}
 */
function answerButton(question, label, value, face) {
  const made = button("button", label, null, face);
  made.setAttribute("value", value);
  made.dataset.purpose = laneOfQuestion(question);
  return made;
}

/**
 * Builds the buttons for a question with one number: the usual answers, and one for any other.
 * @type {(seat: Seat, question: Question, item: Item, lowest: number) => HTMLElement[]}
 */
function oneNumber({ name }, question, item, lowest) {
  const amount = question.amounts[item.name];
  const given = question.isOpen ? undefined : amount;
  const label = say("%(name)s, %(dessert)s", { name, dessert: item.label });
  const first = Math.max(lowest - BELOW_TAPPED, 0);
  const quick = Array.from({ length: quickCount() }, (_, index) => first + index);
  const heading = say("%(label)s:", { label });
  const keys = quick.map((count) => {
    const made = answerButton(question, `${heading} ${count}`, `${count}`, `${count}`);
    made.setAttribute("aria-pressed", String(count === given));
    return made;
  });
  const isOther = given !== undefined && !quick.includes(given);
  const spoken = commas([say("Other…"), label, isOther && `${given}`]);
  const other = answerButton(question, spoken, "", isOther ? `${given}` : "…");
  other.setAttribute("aria-pressed", String(isOther));
  const tapped = lowest && sayN("%(num)s in tapped hands", "%(num)s in tapped hands", lowest);
  const words = element(
    "small",
    {},
    item.label,
    tapped && " · ",
    tapped && element("b", {}, tapped),
  );
  return [
    element("span", { className: "what" }, plate(item), words),
    element("span", { className: "amount quick" }, ...keys, other),
  ];
}

/**
 * Builds the one button for a question with several numbers, which shows its answer.
 * @type {(seat: Seat, question: Question, items: Item[]) => HTMLElement[]}
 */
function severalNumbers({ name }, question, items) {
  const held = question.isOpen ? [] : items.filter((item) => question.amounts[item.name]);
  const none = question.isOpen ? sayAs("button", "Count") : sayAs("nothing was counted", "None");
  const told = held.map(
    (item) => `${item.label} ${item.isPrize ? "" : question.amounts[item.name]}`,
  );
  const made = answerButton(question, commas([name, ...(held.length ? told : [none])]), "", "");
  made.classList.add("several");
  made.setAttribute("aria-pressed", String(!question.isOpen));
  if (!held.length)
    made.append(plate(items[0]), question.isOpen && question.round ? items[0].label : none);
  for (const item of held) {
    const amount = item.isPrize ? item.label : `×${question.amounts[item.name]}`;
    made.append(element("span", {}, !item.isPrize && plate(item), amount));
  }
  return [element("span", { className: "amount" }, made)];
}

/**
 * Builds a row for each player who has one of these questions.
 * @param {View} view
 * @param {Question[]} questions
 * @param {Map<string, number>} lowest The first quick answer, where that is not 0.
 */
export function rowsFor({ players, counts }, questions, lowest) {
  const rows = players.map((seat) => {
    const own = questions.filter(({ player }) => player === seat.id);
    const parts = own.flatMap((question) => {
      const items = counts?.items[question.items] ?? [];
      if (items.length > 1) return severalNumbers(seat, question, items);
      return oneNumber(seat, question, items[0], lowest.get(laneOfQuestion(question)) ?? 0);
    });
    return own.length && element("div", {}, person(seat), ...parts);
  });
  return element("div", {}, ...rows);
}
