// The card table of this page's deck. A card is only its id: all else about it is in its row.
import { pageData } from "./dom.js";
import { speak } from "./words.js";

/** @type {Rules} */
const { cards: table, glossary, forms } = pageData("rules-data");
speak(glossary, forms);
const ids = table.rows.map(({ id }) => id);

export const { suits: hasSuits } = table;
/** Black and red suits take turns, so that neighbors are told apart. */
export const colors = hasSuits
  ? [..."SHCD"].flatMap((suit) => table.colors.filter(({ letter }) => letter === suit))
  : table.colors;

/** @param {string} card */
export const rowOf = (card) => table.rows[ids.indexOf(card)];

/** One color's or suit's cards, and then those that have none.
 * @param {string} [letter]  by default any color, for where only the faces matter */
export function keypadRows(letter = colors[0].letter) {
  return table.rows.filter(({ color, in_deck: inDeck }) => inDeck && (color ?? letter) === letter);
}

const wildsPlace = table.rows.findIndex(({ wild, color }) => wild && !color);

/** Wild numbers go with the Wilds. @param {string} card */
const numberRank = (card) => (rowOf(card).wild ? wildsPlace : ids.indexOf(card));

/** Wild cards, and those with no color, come last. @param {string} card */
function colorRank(card) {
  const { color, wild } = rowOf(card);
  return color && !wild ? colors.findIndex(({ letter }) => letter === color) : colors.length;
}

/** @param {string} one @param {string} other */
export const byNumber = (one, other) =>
  numberRank(one) - numberRank(other) || ids.indexOf(one) - ids.indexOf(other);

/** @param {string} one @param {string} other */
export const byColor = (one, other) => colorRank(one) - colorRank(other) || byNumber(one, other);
