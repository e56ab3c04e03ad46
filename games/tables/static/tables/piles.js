// The piles in the middle of the table: to draw from, to discard on, and your saved cards.
import { cardButton, cardName } from "../site/cards.js";
import { toast } from "../site/dialogs.js";
import { $, el, setVariables, show } from "../site/dom.js";
import { listed, plural, say } from "../site/words.js";
import { discard, discardsOn, drawBy, openSaved, save, selectedCard } from "./moves.js";
import { plan } from "./plan.js";
import { others } from "./players.js";
import { steady } from "./steady.js";
import { canMove, legal, mySeat, nameOf, rules, store } from "./store.js";

export function drawPiles() {
  const { you, discard_tops: tops } = store.view;
  const owners = new Set([...others(), ...tops.keys()].filter((seat) => seat !== you));
  const numbers = rules.piles === "each" ? [...owners, you ?? -1] : [...tops.keys()];
  const piles = [
    drawPile(),
    ...numbers.filter(isInUse).map(discardPile),
    ...(rules.saves && mySeat() ? [savedPile()] : []),
  ];
  show($("#piles"), piles);
  setVariables($("#piles"), { piles: piles.length });
  $("#middle").classList.toggle("many", piles.length > 3);
}

/** @param {number} pile */
function isInUse(pile) {
  const { seats, discard_tops: tops } = store.view;
  return rules.piles !== "each" || tops[pile] || seats[pile]?.in_game;
}

/** @param {string} from @param {number} [pile] */
const canDraw = (from, pile) =>
  legal("draw").some((move) => move.from === from && (move.pile ?? pile) === pile);

/** @param {HTMLElement} pile  one of the buttons here */
export function takeFrom({ dataset: { from, pile } }) {
  if (from === "saved") return openSaved();
  if (from === "discard" && legal("buy").length) return toast(say("To buy it, choose Buy."));
  return drawBy({ type: "draw", from, pile: pile ? Number(pile) : undefined });
}

/** With the card that is picked up. @param {HTMLElement} pile */
export const putOn = ({ dataset }) =>
  dataset.from === "saved" ? save() : discard(Number(dataset.pile));

/** Cards stay in their places, and the next one tapped is picked up. @param {Event} event */
function tap({ currentTarget }) {
  const pile = /** @type {HTMLElement} */ (currentTarget);
  plan.active = null;
  store.draw();
  const { from } = pile.dataset;
  const isTarget = from === "discard" || (from === "saved" && selectedCard());
  if (!isTarget || store.view.step !== "play" || !canMove()) return takeFrom(pile);
  if (selectedCard()) steady("#piles"); // The next turn may come before a second tap does.
  return putOn(pile);
}

/** @param {string} key @param {string | false} caption @param {HTMLElement} card */
const captioned = (key, caption, card) =>
  el(
    "div.pile",
    { "data-key": key },
    caption && el("span.kind", { "aria-hidden": true, dir: "auto" }, caption),
    card,
  );

function drawPile() {
  const cards = store.view.draw_count;
  const pile = el(
    `button.card.${cards ? "back" : "none"}.${canDraw("pile") ? "lit" : ""}`,
    {
      type: "button",
      id: "pile",
      "data-key": "pile",
      "data-from": "pile",
      "aria-label": plural("Draw pile, {n} card", "Draw pile, {n} cards", cards),
      onclick: tap,
    },
    el("b", {}, String(cards)),
  );
  return captioned("to draw", false, pile);
}

/** @param {string | null | undefined} top @param {boolean} isLit @param {Record<string, unknown>} more */
function faceUp(top, isLit, more) {
  const attributes = { type: "button", "data-drop": true, "data-card": top, onclick: tap, ...more };
  const pile = top ? cardButton(top, attributes) : el("button.card.none", attributes);
  pile.classList.add("face-up");
  pile.classList.toggle("lit", isLit);
  return pile;
}

/** @param {number} number */
function discardPile(number) {
  const { you, discard_tops: tops } = store.view;
  const top = tops[number];
  const card = top ? cardName(top) : say("empty");
  const [caption, label] =
    rules.piles === 1
      ? ["", say("Discard pile, {card}", { card })]
      : rules.piles !== "each"
        ? ["", say("Discard pile {number}, {card}", { number: number + 1, card })]
        : number === you
          ? [say("Yours"), say("Your discard pile, {card}", { card })]
          : [nameOf(number), say("{name}'s discard pile, {card}", { name: nameOf(number), card })];
  const pile = faceUp(top, canDraw("discard", number) || discardsOn(number).length > 0, {
    id: rules.piles === 1 && "discards",
    "data-key": `discards ${number}`,
    "data-from": "discard",
    "data-pile": String(number),
    "aria-label": label,
  });
  return captioned(`pile ${number}`, caption, pile);
}

function savedPile() {
  const [{ saved }, card] = [store.view, selectedCard()];
  const cards = listed(saved.map(cardName)) || say("none");
  const pile = faceUp(
    saved.at(-1),
    canDraw("saved") || (!!card && legal("save", card).length > 0),
    {
      id: "saved",
      "data-key": "saved",
      "data-from": "saved",
      "aria-label": say("Your saved cards: {cards}", { cards }),
    },
  );
  if (saved.length > 1) pile.append(el("b", {}, saved.length));
  return captioned("kept", say("Saved", { sense: "cards" }), pile);
}
