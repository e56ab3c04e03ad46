// The same markup as the `cards` template filter.
import { hasSuits, rowOf } from "./deck.js";
import { el } from "./dom.js";
import { listed, say } from "./words.js";

/** @typedef {{cards: string[]} & Partial<Group>} Cards  loose, or laid as a group */
/** @typedef {{mark: string, color: string}} Meaning  what a wild card stands for */

/** @param {string} card */
export function cardName(card) {
  const { name, wild, color } = rowOf(card);
  return wild && color ? say("wild {card}", { card: name }) : name;
}

/** The class of a color, or of a suit: "S" alone is the Skip's. @param {string} letter */
export const colorClass = (letter) => (hasSuits ? `suit-${letter}` : letter);

/** @param {string} card @param {string} [tag]
 * @param {Record<string, any> & {means?: Meaning}} [attributes] */
export function cardFace(card, tag = "span", { means, ...attributes } = {}) {
  const { color, id, label, name, action, wild } = rowOf(card);
  if (action) {
    const called = el("span.called", { "data-size": action.size, dir: "auto" }, name);
    return el(`${tag}.card.${id}.action`, attributes, action.sign, called);
  }
  const classes = [
    hasSuits && "suited",
    color ? colorClass(color) : id,
    hasSuits && color && `rank-${label}`,
    wild && color && "wild",
  ];
  return el(
    [tag, "card", ...classes.filter(Boolean)].join("."),
    { ...attributes, "data-means": means?.mark },
    (color || !hasSuits) && label,
    means && meaningStrip(means),
  );
}

/** @param {Meaning} meaning */
const meaningStrip = ({ mark, color }) =>
  el(`span.means.${color && colorClass(color)}`, {
    "data-mark": mark || null,
    variables: { letters: mark.length || 1 },
  });

/** @param {string} card @param {Record<string, any>} attributes @returns {HTMLButtonElement} */
export function cardButton(card, attributes) {
  return cardFace(card, "button", { type: "button", "aria-label": cardName(card), ...attributes });
}

/** Whether the card at `place` is wild, and there for another.
 * @param {Cards} group @param {number} place */
export const standsIn = ({ cards, own_place: own }, place) =>
  rowOf(cards[place]).wild && own?.[place] === false;

/** @param {Cards} group */
export function groupName(group) {
  const names = group.cards.map((card, place) =>
    standsIn(group, place)
      ? say("{card} as {meaning}", { card: cardName(card), meaning: group.meanings?.[place] })
      : cardName(card),
  );
  return listed(names, "comma");
}

/** The attributes by which the card at `place` shows what it stands for, if it is wild.
 * @param {Cards} group @param {number} place */
export function standsFor(group, place) {
  const [mark, colors] = [group.marks?.[place] ?? "", group.colors?.[place] ?? ""];
  const color = colors.length === 1 ? colors : "";
  return standsIn(group, place) && (mark || color) ? { means: { mark, color } } : {};
}

/** @param {Cards} group */
export function groupPicture(group) {
  const faces = group.cards.map((card, place) => cardFace(card, "span", standsFor(group, place)));
  return el("span.cards", { role: "img", "aria-label": groupName(group) }, faces);
}

/** @param {Rules} rules @param {number} number */
export function phaseTitle(rules, number) {
  return say("Phase {number}: {phase}", { number, phase: rules.phases[number - 1].description });
}

/** For a menu.
 * @param {Rules} rules @param {number[]} [numbers] @returns {[number, string][]} */
export function phaseOptions(rules, numbers = rules.phases.map((_, index) => index + 1)) {
  return numbers.map((number) => [number, phaseTitle(rules, number)]);
}
