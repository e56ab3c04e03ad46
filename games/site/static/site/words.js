// All that the scripts say, as whole sentences with named parameters, like `rules/messages.py`.
// A template is always written out at the call, where a catalog's tools find it. Never cut up or add
// to what comes back: make another sentence that holds it.

const LOCALE = "en-GB"; // Whose lists have no comma before "and".
const PLURALS = new Intl.PluralRules(LOCALE);
const LISTS = new Intl.ListFormat(LOCALE);
const MARKS = { comma: ", ", plus: " + ", dot: " · ", space: " " };

/** @type {Record<string, string>} */
let glossary = {};

/** From now on sentences use this game's own words, as `rules/dialects.py` has them.
 * @param {Record<string, string>} words */
export function speak(words) {
  glossary = words;
}

/** For the site's own text, and never a person's. @param {string} text */
export function reworded(text) {
  const phrases = Object.keys(glossary).join("|");
  if (!phrases) return text;
  return text.replace(RegExp(`\\{.*?\\}|(\\. )?\\b(${phrases})\\b`, "g"), (all, stop, old, at) => {
    const word = glossary[old];
    if (!word) return all;
    const isFirst = (stop || at === 0) && old < "a";
    return (stop ?? "") + (isFirst ? word[0].toUpperCase() + word.slice(1) : word);
  });
}

/** For a sentence that holds elements, such as a link.
 * @template T @param {string} template @param {Record<string, T>} params */
export function sayAround(template, params) {
  return reworded(template)
    .split(/\{(\w+)\}/)
    .map((part, place) => (place % 2 ? params[part] : part));
}

/** @param {string} template @param {Record<string, unknown>} [params] */
export const say = (template, params = {}) => sayAround(template, params).join("");

/** A sentence whose wording depends on the number `{n}`.
 * @param {string} one @param {string} many @param {number} n
 * @param {Record<string, unknown>} [params] */
export function plural(one, many, n, params = {}) {
  return say(PLURALS.select(n) === "one" ? one : many, { ...params, n });
}

/** Items in a sentence: "a, b and c". Any that is empty, null or false is left out.
 * @param {unknown[]} items @param {"and" | keyof typeof MARKS} [joiner] */
export function listed(items, joiner = "and") {
  const texts = items.filter(Boolean).map(String);
  return joiner === "and" ? LISTS.format(texts) : texts.join(MARKS[joiner]);
}

/** One after another. @param {unknown[]} whole */
export const sentences = (...whole) => listed(whole, "space");
