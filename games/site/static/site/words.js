// All that the scripts say, as whole sentences with named parameters, like `rules/messages.py`.
// A template is always written out at the call, where a catalog's tools find it. Never cut up or add
// to what comes back: make another sentence that holds it.

// A page in another language has loaded its catalog first. British lists have no comma before "and".
const { locale = "en-GB", said = {}, counted = {} } = globalThis.catalog ?? {};
/** For dates: the page's language, as the reader's own region writes it. */
export const locales = [
  ...navigator.languages.filter((tag) => tag.startsWith(locale.slice(0, 2))),
  locale,
];
const PLURALS = new Intl.PluralRules(locale);
const LISTS = new Intl.ListFormat(locale);
const MARKS = { comma: ", ", plus: " + ", dot: " · ", space: " " };

/** @type {Record<string, string>} */
let glossary = {};
/** For `{card:form}`, by the card's name. @type {Rules["forms"]} */
let forms = {};

/** From now on sentences use this game's own words, as `rules/dialects.py` has them.
 * @param {Record<string, string>} words */
export function speak(words, names = forms) {
  glossary = words;
  forms = names;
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

/** @param {string} wording @param {Record<string, any>} params */
const filled = (wording, params) =>
  reworded(wording)
    .split(/\{([\w:]+)\}/)
    .map((part, place) => {
      const [name, form] = part.split(":");
      return place % 2 ? (forms[params[name]]?.[form] ?? params[name]) : part;
    });

/** For a sentence that holds elements, such as a link.
 * @template T @param {string} template @param {Record<string, T>} params
 * @returns {(T | string)[]} */
export const sayAround = (template, params) =>
  filled(said[params.sense ? `${params.sense}|${template}` : template] ?? template, params);

/** A first parameter `sense` tells a catalog which is meant, where one text has two meanings.
 * @param {string} template @param {Record<string, unknown>} [params] */
export const say = (template, params = {}) => sayAround(template, params).join("");

/** A sentence whose wording depends on the number `{n}`.
 * @param {string} one @param {string} many @param {number} n
 * @param {Record<string, unknown>} [params] */
export function plural(one, many, n, params = {}) {
  const wordings = counted[one] ?? { one };
  return filled(wordings[PLURALS.select(n)] ?? many, { ...params, n }).join("");
}

/** Items in a sentence: "a, b and c". Any that is empty, null or false is left out.
 * @param {unknown[]} items @param {"and" | keyof typeof MARKS} [joiner] */
export function listed(items, joiner = "and") {
  const texts = items.filter(Boolean).map(String);
  return joiner === "and" ? LISTS.format(texts) : texts.join(MARKS[joiner]);
}

/** One after another. @param {unknown[]} whole */
export const sentences = (...whole) => listed(whole, "space");
