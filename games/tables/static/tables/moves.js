// What a tap or a drop on the table means. Which moves are legal is the server's word alone.
import { cardName, groupPicture } from "../site/cards.js";
import { rowOf } from "../site/deck.js";
import { openDialog, toast } from "../site/dialogs.js";
import { listed, plural, say } from "../site/words.js";
import { chooseMove } from "./following.js";
import { cardOf } from "./order.js";
import { isSecondTap } from "./steady.js";
import { legal, mySeat, nameOf, rules, send, store } from "./store.js";

export const selectedCard = () => cardOf(store.selected);

/** @param {string | undefined} card */
export const playsFor = (card) => (card ? [...legal("hit", card), ...legal("swap", card)] : []);

/** @param {string | undefined} card @param {number} seat @param {number} group */
export const playsOn = (card, seat, group) =>
  playsFor(card).filter((move) => move.seat === seat && move.group === group);

/** The referee can't explain this: by its reckoning the bots on the screen have moved already. */
function mustWait() {
  const { turn, you, paused, step } = store.view;
  if (!mySeat()?.dealt_in) return say("You are only watching this round.");
  if (paused || (!store.isBehind && (turn === you || step === "judge"))) return "";
  if (turn === null || turn === you) return say("Wait for the cards to land.");
  return say("It is {name}'s turn.", { name: nameOf(turn) });
}

/** A card left picked up would be discarded by a second tap. @param {Move} move */
export function drawBy(move) {
  store.selected = null;
  store.draw();
  return play(move);
}

/** The legal ways to discard the card that is picked up.
 * @param {number} [pile]  on that one, unless the card goes on none */
export function discardsOn(pile) {
  const card = selectedCard();
  if (!card) return [];
  const own = rules.piles === "each" && !rowOf(card).effect ? store.view.you : pile;
  return legal("discard", card).filter((move) => pile === undefined || (move.pile ?? own) === pile);
}

/** Runs `use` on the card that is picked up, or says that there is none.
 * @param {string} part  that was tapped @param {string} hint @param {(card: string) => unknown} use */
function withCard(part, hint, use) {
  const [card, isAgain] = [selectedCard(), isSecondTap(part)];
  if (card) return use(card);
  return isAgain || toast(mustWait() || hint);
}

const PICK_FIRST = say("Pick a card from your hand first.");

/** @param {number} [pile]  if one was tapped */
export const discard = (pile) =>
  withCard("discard", PICK_FIRST, (card) => {
    const [options, name] = [discardsOn(pile), cardName(card)];
    if (!options.length) return play({ type: "discard", card, pile });
    const untargeted = options.filter((move) => move.target === undefined);
    if (untargeted.length > 1)
      return playChosen(say("Where does the {card} go?", { card: name }), untargeted, pileChoice);
    const question = say("Discard the {card}?", { card: name });
    if (untargeted.length) return playChosen(question, untargeted, () => say("Discard it anyway"));
    const isSkip = rowOf(card).effect === "skip";
    const whom = isSkip ? say("Who loses a turn?") : say("Who takes the cards?");
    return playChosen(whom, options, targetChoice);
  });

/** @param {Move} move */
function pileChoice({ pile = 0 }) {
  const [top, number] = [store.view.discard_tops[pile], pile + 1];
  return top
    ? say("Pile {number}, on the {card}", { number, card: cardName(top) })
    : say("Pile {number}, which is empty", { number });
}

/** @param {Move} move */
function targetChoice({ target = 0 }) {
  const { phase, cards, down, label: name } = store.view.seats[target];
  const standing = [
    phase && say("phase {phase}", { phase }),
    down && say("down"),
    plural("{n} card", "{n} cards", cards),
  ];
  return say("{name}: {standing}", { name, standing: listed(standing, "comma") });
}

export const save = () =>
  withCard("save", PICK_FIRST, (card) => {
    const question = say("Save the {card}?", { card: cardName(card) });
    const [move = { type: "save", card }] = legal("save", card);
    return playChosen(question, [move], () => say("Save it anyway"));
  });

/** Draws one of your saved cards if it is time to, and otherwise shows them. */
export async function openSaved() {
  const { saved } = store.view;
  if (!saved.length) return toast(say("In place of a discard, you can save a card here."));
  const [title, picture] = [say("Your saved cards"), groupPicture({ cards: saved })];
  const draws = legal("draw").filter(({ from }) => from === "saved");
  if (!draws.length) return openDialog(title, [picture]);
  /** @type {[string, Move][]} */
  const answers = draws.map((move) => [
    say("Take the {card}", { card: cardName(String(move.card)) }),
    move,
  ]);
  const move = draws.length > 1 ? await chooseMove(title, answers, picture) : draws[0];
  return move && drawBy(move);
}

/** @param {number} seat @param {number} group */
export function tapGroup(seat, group) {
  const hint = say("Pick a card from your hand, then tap the group to hit on.");
  return withCard(`group ${seat} ${group}`, hint, (card) => hit(card, seat, group));
}

/** @param {string} card @param {number} seat @param {number} group */
function hit(card, seat, group) {
  const options = playsOn(card, seat, group);
  const { cards, ends, meanings } = store.view.seats[seat].groups[group];
  // With no legal option, it is sent all the same, so that the referee says why not.
  const plain = { type: "hit", card, seat, group, end: ends.at(-1) };
  if (!options.length) return play(plain);
  /** @param {Move} move */
  const label = (move) => {
    if (move.type === "swap")
      return say("Swap for the {card} that stands for {meaning}", {
        card: cardName(cards[Number(move.index)]),
        meaning: meanings[Number(move.index)],
      });
    if (!move.end) return say("Add it to the group");
    return move.end === "low"
      ? say("Before the {meaning}", { meaning: meanings[0] })
      : say("After the {meaning}", { meaning: meanings.at(-1) });
  };
  return playChosen(say("Where does the {card} go?", { card: cardName(card) }), options, label);
}

/** Asks only where there is a choice, or something to know first.
 * @param {string} question @param {Move[]} options @param {(move: Move) => string} label */
async function playChosen(question, options, label) {
  const answers = [...new Map(options.map((move) => [label(move), move]))];
  const offered = options.map((move) => JSON.stringify(move));
  const caution = store.view.cautions.find(({ move }) => offered.includes(JSON.stringify(move)));
  const isPlain = answers.length === 1 && !caution;
  const move = isPlain ? answers[0][1] : await chooseMove(question, answers, caution?.message);
  if (move) await play(move);
}

/** @param {Move} move */
export async function play(move) {
  const wait = mustWait();
  if (wait) toast(wait);
  else await send(move);
}
