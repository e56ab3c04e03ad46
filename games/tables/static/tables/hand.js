// Your hand and the buttons under it.
import { cardButton, cardName, groupPicture, phaseOptions } from "../site/cards.js";
import { hasSuits, rowOf } from "../site/deck.js";
import { clearToast, toast } from "../site/dialogs.js";
import { $, $$, button, on, setVariables, show } from "../site/dom.js";
import { say } from "../site/words.js";
import { chooseMove } from "./following.js";
import { discard, play, playsFor, save, selectedCard } from "./moves.js";
import { hand, heldCards, moveTo, sort } from "./order.js";
import {
  begin,
  beginExtra,
  cancel,
  isComplete,
  layDown,
  place,
  placedIds,
  plan,
  proposal,
} from "./plan.js";
import { steady } from "./steady.js";
import { legal, mySeat, rules, store } from "./store.js";

const NARROWEST = 27; // The pixels of each card that a finger can have.
const SHOWN = 0.58; // The share of a card that its neighbor leaves in sight.
/** The hand is one stop for Tab, at the card with this id. @type {number | undefined} */
let stop;

export function drawHand() {
  const seat = mySeat();
  // This browser may remember a hand that a spectator's screen must not show.
  const [all, placed] = [seat ? heldCards() : [], placedIds()];
  const cards = all.filter(({ id }) => !placed.includes(id));
  const hasDrawn = store.view.turn === store.view.you && store.view.step === "play";
  $("#hand").hidden = !seat?.dealt_in;
  const across = makeRoom(Math.max(all.length + Number(!hasDrawn), 1), cards.length);
  if (!cards.some(({ id }) => id === stop)) stop = cards[0]?.id;
  show(
    $("#hand"),
    cards.map((held, spot) => {
      const row = Math.min(across, cards.length - spot + (spot % across));
      return heldCard(held, (spot % across) - (row - 1) / 2);
    }),
  );
  show($("#actions"), seat?.dealt_in && buttons());
}

/** There is room for the card to be drawn, so that nothing shifts in the course of a turn.
 * @param {number} most @param {number} shown @returns {number} how many are in each row */
function makeRoom(most, shown) {
  const room = Math.max($("#hand").clientWidth - 24, 200);
  const rows = Math.ceil(most / Math.floor((room - NARROWEST / SHOWN) / NARROWEST + 1));
  const across = Math.ceil(most / rows);
  const largest = Math.min(Math.max(innerHeight / 10, 42), 112) / rows ** 0.3;
  const width = Math.min(largest, room / (1 + (across - 1) * SHOWN));
  const inRow = Math.max(Math.ceil(shown / rows), 1);
  const step = Math.min(Math.max(width * 0.74, 38), (room - width) / Math.max(inRow - 1, 1));
  setVariables($("#hand"), {
    card: `${width}px`,
    step: `${step}px`,
    rows,
    across: inRow,
    bend: rows > 1 ? 0 : Math.min(9 / across, 1.6),
  });
  return inRow;
}

/** @param {import("./order.js").Held} held @param {number} lean  its place from the row's middle */
function heldCard({ id, card }, lean) {
  const plays = store.view.hints ? playsFor(card) : [];
  const use = plays.some(({ type }) => type === "hit")
    ? say("can hit")
    : plays.length > 0 && say("can replace a Wild");
  const isFresh = hand.fresh.includes(id);
  const face = cardButton(card, {
    "data-id": id,
    "data-card": card,
    "data-key": `card ${id}`,
    "aria-pressed": id === store.selected,
    "aria-description": use || (isFresh ? say("just drawn") : null),
    tabindex: id === stop ? 0 : -1,
    variables: { lean },
    onclick: () => tapCard(id),
  });
  face.classList.toggle("hits", plays.length > 0);
  face.classList.toggle("fresh", isFresh);
  return face;
}

/** @param {number} id */
function tapCard(id) {
  if (plan.active !== null) return place(id, plan.active);
  clearToast();
  store.selected = store.selected === id ? null : id;
  store.draw();
  const card = selectedCard();
  const rule = card && rowOf(card).rule;
  if (rule) toast(rule);
}

function buttons() {
  const { can_take_back: canTakeBack, sent_back: sentBack, turn, you } = store.view;
  const next = hand.sorting === "number" ? "color" : "number";
  const sortHand = () => {
    sort(next);
    store.draw();
  };
  const byNumber = hasSuits ? say("Sort by rank") : say("Sort by number");
  const sorter = button(say("Sort", { sense: "hand" }), sortHand, "", {
    "data-one-tap": true,
    "aria-label": next === "color" ? say("Sort by color") : byNumber,
  });
  if (legal("choose_phase").length)
    return [sorter, button(say("Choose your phase"), choosePhase, "primary")];
  const card = selectedCard();
  const canDiscard = !!card && legal("discard", card).length > 0;
  const takeBack = () => {
    steady("#actions");
    play({ type: "take_back" });
  };
  const others = [
    sorter,
    canTakeBack && button(say("Take back", { sense: "move" }), takeBack),
    plan.trays.length > 0
      ? !(sentBack && turn === you) && layButton()
      : mySeat()?.down && rules.extra_groups.length > 0 && extraButton(),
    rules.saves > 0 && plan.active === null && button(say("Save", { sense: "card" }), save),
  ].filter(Boolean);
  const isFull = others.length > 2;
  $("#actions").classList.toggle("full", isFull);
  $("#actions").classList.toggle("crowded", others.length > 3);
  if (plan.active !== null) return [...others, button(say("Cancel"), cancel)];
  const label = canDiscard ? say("Discard {card}", { card: cardName(card) }) : say("Discard");
  const discarder = button(
    isFull ? say("Discard") : label,
    () => discard(),
    canDiscard ? "primary" : "",
    {
      "data-key": "discard",
      "aria-label": label,
    },
  );
  return [...others, discarder];
}

function layButton() {
  const key = { "data-key": "lay" };
  if (!isComplete()) return button(say("Lay down"), begin, proposal() ? "primary" : "", key);
  return button(say("Lay these down"), layDown, legal("discard").length ? "primary" : "", key);
}

function extraButton() {
  const isHinted = store.view.hints && legal("lay_extra").length > 0;
  return button(say("New group"), beginExtra, isHinted ? "primary" : "", { "data-key": "lay" });
}

async function choosePhase() {
  const options = phaseOptions(
    rules,
    legal("choose_phase").map((move) => Number(move.phase)),
  );
  const held = groupPicture({ cards: heldCards().map(({ card }) => card) });
  const answer = chooseMove(
    say("Which phase this round?"),
    options.map(([phase, text]) => [text, { type: "choose_phase", phase }]),
    held,
  );
  held.parentElement.classList.add("reminder");
  const move = await answer;
  if (move) await play(move);
}

on("focusin", "#hand .card", (face) => {
  stop = Number(face.dataset.id);
  for (const each of $$("#hand .card")) each.tabIndex = each === face ? 0 : -1;
});

// The arrow keys, Home and End move along the hand. With Shift, they move the card.
on("keydown", "#hand .card", (face, event) => {
  const faces = $$("#hand .card");
  const from = faces.indexOf(face);
  const places = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: faces.length - 1 };
  const to = places[/** @type {keyof typeof places} */ (event.key)];
  if (to === undefined) return;
  event.preventDefault();
  if (!event.shiftKey || !faces[to]) return faces[to]?.focus();
  moveTo(Number(face.dataset.id), Number(faces[to < from ? to : to + 1]?.dataset.id));
  store.draw();
});
