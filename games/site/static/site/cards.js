// The same markup as the `cards` template filter.
import { el } from "./dom.js";

/** @type {Record<string, string>} */
export const COLORS = { R: "red", B: "blue", G: "green", Y: "yellow", O: "orange", P: "purple" };

/** @param {string} card */
export function cardName(card) {
  return { W: "Wild", S: "Skip" }[card] ?? `${COLORS[card[0]]} ${card.slice(1)}`;
}

/** @param {string} card @param {string} [tag] @param {Record<string, any>} [attributes] */
export function cardFace(card, tag = "span", attributes = {}) {
  return el(`${tag}.card.${card[0]}`, attributes, card.slice(1) || card);
}

/** @param {string} card @param {Record<string, any>} attributes @returns {HTMLButtonElement} */
export function cardButton(card, attributes) {
  return cardFace(card, "button", { type: "button", "aria-label": cardName(card), ...attributes });
}

/** @param {{cards: string[], meanings?: string[]}} group */
export function groupName({ cards, meanings }) {
  return cards
    .map((card, place) =>
      card === "W" && meanings ? `Wild as ${meanings[place]}` : cardName(card),
    )
    .join(", ");
}

/** What fits under a Wild: its number, or else the first letters of its meaning.
 * @param {string} meaning */
export function wildMark(meaning) {
  return meaning.match(/\d+/)?.[0] ?? meaning.split(" ").at(-1)?.slice(0, 2);
}

/** @param {{cards: string[], meanings?: string[]}} group */
export function groupPicture(group) {
  const faces = group.cards.map((card, place) =>
    cardFace(card, "span", {
      "data-means": card === "W" && group.meanings ? wildMark(group.meanings[place]) : null,
    }),
  );
  return el("span.cards", { role: "img", "aria-label": groupName(group) }, faces);
}

/** @param {Phase} phase */
export function phasePicture(phase) {
  return el(
    "span.picture",
    {},
    phase.example.map((cards) => groupPicture({ cards })),
  );
}

/** @param {Phase} phase */
export function phaseText(phase) {
  const conditions = phase.conditions.length ? ` (${phase.conditions.join(", ")})` : "";
  return `${phase.name ? `${phase.name}: ` : ""}${phase.text}${conditions}`;
}

/** For a menu.
 * @param {Rules} rules @param {number[]} [numbers] @returns {[number, string][]} */
export function phaseOptions(rules, numbers = rules.phases.map((_, index) => index + 1)) {
  return numbers.map((number) => [
    number,
    `Phase ${number}: ${phaseText(rules.phases[number - 1])}`,
  ]);
}
