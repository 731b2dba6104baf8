// Sentences in the page's language. The page holds the translations, which the server finds by
// reading these calls: so write each text out in double quotes, with no call inside another or
// inside a template literal, where Babel would miss it.

/** @typedef {Record<string, unknown>} Values */

/** @type {{texts: Record<string, any>, plural: string}} */
const known = { texts: Object.create(null), plural: "" };

export const language = document.documentElement.lang;

/** The locale for dates and numbers. A phone that uses the page's language keeps its own region. */
export const locale =
  navigator.languages.find((tag) => tag.split("-")[0] === language.split("-")[0]) ?? language;

for (const script of document.querySelectorAll("script.phrases")) {
  const { texts, plural } = JSON.parse(script.textContent ?? "");
  Object.assign(known.texts, texts);
  known.plural ||= plural;
}

/**
 * Fills in a text's `%(name)s` placeholders.
 * @type {(template: string, values?: Values) => string}
 */
const filled = (template, values = {}) =>
  template.replace(/%\((\w+)\)s|%%/g, (_, name) => (name ? String(values[name]) : "%"));

/**
 * Translates a text and fills in its placeholders, like gettext.
 * @type {(text: string, values?: Values) => string}
 */
export const say = (text, values) => filled(known.texts[text] ?? text, values);

/**
 * Translates a text that is short or has two meanings, like pgettext. Only translators see the
 * context.
 * @type {(context: string, text: string, values?: Values) => string}
 */
export const sayAs = (context, text, values) =>
  filled(known.texts[`${context}|${text}`] ?? text, values);

/**
 * Translates a text in the plural form for `num`, like ngettext.
 * @type {(one: string, many: string, num: number, values?: Values) => string}
 */
export const sayN = (one, many, num, values) => {
  const count = Math.abs(num);
  const form = known.plural?.[count < 200 ? count : 100 + (count % 100)];
  return filled(known.texts[one]?.[form] ?? (count === 1 ? one : many), { num, ...values });
};

/** @typedef {(parts: unknown[]) => string} Joiner Leaves out the parts that are empty. */

/** @type {Joiner} */
export const commas = (parts) =>
  parts.filter(Boolean).join(sayAs("between the items of a list", ", "));

/** @type {Joiner} */
export const semicolons = (parts) =>
  parts.filter(Boolean).join(sayAs("between items that hold commas", "; "));

/** @type {Joiner} */
export function sentences(parts) {
  const between = sayAs("two sentences", "%(first)s %(second)s", { first: "", second: "" });
  return parts.filter(Boolean).join(between);
}

const LETTER =
  "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}" +
  "\\u200f\\u202a-\\u202e\\u2066-\\u2069]";
const RUN = new RegExp(`${LETTER}(?:(?:[ '-]|\\u200c|\\u200d)*${LETTER})*`, "gu");

/**
 * Keeps a name in a right-to-left script from scrambling the sentence around it, as the server's
 * `isolated` does. Marks do it here, since they also work in a title or a label.
 * @param {string} text
 */
export function isolated(text) {
  return text.replace(RUN, (run) => (run === text ? run : `\u2068${run}\u2069`));
}
