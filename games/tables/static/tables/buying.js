// The discard on offer. It has a place of its own all through the round, so nothing moves when an
// offer comes, and a tap meant for something else can't land on an answer.
import { cardFace, cardName } from "../site/cards.js";
import { $, button, el, setVariables, show } from "../site/dom.js";
import { listed, plural, say } from "../site/words.js";
import { mayBuy } from "./players.js";
import { sound } from "./sounds.js";
import { secondsLeft } from "./status.js";
import { steady } from "./steady.js";
import { legal, mySeat, nameOf, panels, rules, sendAnswer, store } from "./store.js";

const panel = $("#offer");
/** @type {Record<string, string>} */
const KEYS = { buy: say("B", { sense: "key" }), pass: say("P", { sense: "key" }) };
/** The ids of the last offer that was made, that you let go, that you were asked about, and at which
 * you tapped Buy; and the last one's card. */
const last = { made: 0, passed: 0, asked: 0, wanted: -1, card: "" };
/** How the last offer that anyone wanted ended, and who got the card. */
let [outcome, buyer] = ["", ""];

/** @param {TableEvent} event @param {View} view */
function note({ type, id, seat, card: shown, buys, bids }, view) {
  const { you } = view;
  if (type === "dealt") outcome = "";
  if (type === "offered") Object.assign(last, { made: id, card: shown });
  if (["answered", "excused"].includes(type) && seat === you && !buys) last.passed = last.made;
  // A page that catches up may begin in the middle of an offer.
  if (type !== "settled" || !(shown ?? last.card)) return;
  const card = cardName(shown ?? last.card);
  if (seat === null) {
    if (bids.includes(you)) outcome = say("The {card} was taken free.", { card });
    else if (last.wanted === last.made)
      outcome = say("You asked too late for the {card}.", { card });
    return;
  }
  const name = nameOf(seat, view);
  buyer = name;
  if (seat === you) outcome = say("You bought the {card}.", { card });
  else if (bids.includes(you))
    outcome = say("{name} was ahead of you, and got the {card}.", { name, card });
  else outcome = say("{name} bought the {card}.", { name, card });
}

function draw() {
  const [{ offer }, isAsked] = [store.view, legal("buy").length > 0];
  // A late tap was meant for the last card's buttons.
  if (panel.matches(".asking") && !(isAsked && last.asked === offer?.id)) steady("#offer");
  if (offer && isAsked && last.asked !== offer.id) {
    last.asked = offer.id;
    sound("offer");
  }
  panel.classList.toggle("asking", isAsked);
  show(
    panel,
    offer
      ? cardFace(offer.card, "span", { role: "img", "aria-label": cardName(offer.card) })
      : el("span.card.none"),
    el("div.terms", {}, offer ? terms(offer) : el("p", {}, say("Nothing is on offer."))),
    el("div.answers", { "data-key": "answers" }, offer && (isAsked ? answers() : answered(offer))),
    el("p.outcome-line", {}, outcomeWords()),
    toggle(),
    el("span.countdown", { role: "timer", "data-key": "countdown" }),
  );
  count();
}

/** Where room is short, it is the name that gives way. */
function outcomeWords() {
  const at = outcome.indexOf(buyer);
  return at < 0
    ? outcome
    : [outcome.slice(0, at), el("bdi", {}, buyer), outcome.slice(at + buyer.length)];
}

/** @param {Offer} offer */
function terms({ waiting }) {
  const { penalty } = rules.buying;
  const names = waiting.map((seat) => (seat === store.view.you ? say("you") : nameOf(seat)));
  const price = penalty
    ? plural("Price: {n} card", "Price: {n} cards", penalty)
    : say("Price: none");
  const deciding = say("Deciding: {names}", { names: listed(names, "comma") });
  return [
    el("strong", {}, price),
    el("p", {}, names.length ? deciding : say("All have answered.")),
  ];
}

/** The next offer may come before a double tap's second half, or a key's. @param {Move} move */
function answer(move) {
  if (panel.matches(".shifting")) return;
  steady("#offer");
  if (move.offer) last.wanted = move.type === "buy" ? move.offer : -1;
  sendAnswer(move);
}

/** Each offer has buttons of its own, or those of the last would stay and answer for it. */
const answers = () =>
  [...legal("buy"), ...legal("pass")].map((move) => {
    const [label, look] = move.type === "buy" ? [say("Buy"), "primary"] : [say("Pass"), ""];
    const more = {
      "aria-label": label,
      "aria-keyshortcuts": KEYS[move.type],
      "data-id": move.offer,
    };
    return button(label, () => answer(move), look, more);
  });

/** @param {Offer} offer */
function answered({ id }) {
  if (store.view.you_bid) return el("b", { role: "status" }, say("You asked for it"));
  if (last.passed === id)
    return el("span", { role: "status" }, last.wanted === id ? say("Too late") : say("You passed"));
  const isFree = legal("draw").some(({ from }) => from === "discard");
  return isFree && el("span", {}, say("You may take it free"));
}

function toggle() {
  const [seat, isAsked] = [mySeat(), store.view.you_are_asked];
  if (!seat || seat.bot || !mayBuy(seat) || seat.buys_left === 0) return null;
  const label = isAsked ? say("Don't ask me this round") : say("Ask me again");
  return button(label, () => answer({ type: "ask_me", on: !isAsked }), "link", {
    "data-key": "ask",
  });
}

function count() {
  const clock = $(".countdown", panel);
  if (!clock) return;
  const seconds = store.view.offer?.waiting.length ? secondsLeft("offer") : null;
  show(clock, seconds !== null && say("{seconds}s", { seconds }));
  setVariables(panel, { left: Math.min((seconds ?? 0) / store.view.offer_seconds, 1) });
}

setInterval(count, 250);
panels.push({ draw, note });

// There isn't time to Tab to an answer.
addEventListener("keydown", ({ key = "", target, repeat, ctrlKey, metaKey, altKey }) => {
  const isTyping = /** @type {Element} */ (target).closest?.("dialog, input, select");
  if (isTyping || repeat || ctrlKey || metaKey || altKey) return;
  const move = store.view?.legal.find(({ type }) => KEYS[type] === key.toUpperCase());
  if (move) answer(move);
});
