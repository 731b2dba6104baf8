// Keeps a name in a right-to-left script from scrambling the sentence around it, as the server's
// `isolated` does. Marks do it here, since they also work in a title or a label.
const LETTER =
  "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}" +
  "\\u200f\\u202a-\\u202e\\u2066-\\u2069]";
const RUN = new RegExp(`${LETTER}(?:(?:[ '-]|\\u200c|\\u200d)*${LETTER})*`, "gu");

/** @param {string} text */
export function isolated(text) {
  return text.replace(RUN, (run) => (run === text ? run : `\u2068${run}\u2069`));
}
