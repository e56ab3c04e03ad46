// What a tap or a drop on the table means. Which moves are legal is the server's word alone.
import { cardName } from "../site/cards.js";
import { choose, toast } from "../site/dialogs.js";
import { count } from "../site/words.js";
import { cardOf } from "./order.js";
import { legal, nameOf, send, store } from "./store.js";

export const selectedCard = () => cardOf(store.selected);

/** @param {string | undefined} card @param {number} seat @param {number} group */
export function playsOn(card, seat, group) {
  if (!card) return [];
  return [...legal("hit", card), ...legal("swap", card)].filter(
    (move) => move.seat === seat && move.group === group,
  );
}

/** @param {string} from  "pile" or "discard" */
export function tapPile(from) {
  if (from === "discard" && store.view.step === "play" && store.view.legal.length) return discard();
  return play({ type: "draw", from });
}

export async function discard() {
  const card = selectedCard();
  if (!card) return toast("Pick a card from your hand first.");
  const options = legal("discard", card);
  if (!options.length || options.some((move) => move.target === undefined)) {
    return play({ type: "discard", card });
  }
  return playChosen("Who loses a turn?", options, (move) => {
    const { phase, cards, groups } = store.view.seats[Number(move.target)];
    const standing = [phase && `phase ${phase}`, groups.length && "down", count(cards, "card")];
    return `${nameOf(Number(move.target))}: ${standing.filter(Boolean).join(", ")}`;
  });
}

/** @param {number} seat @param {number} group */
export async function tapGroup(seat, group) {
  const card = selectedCard();
  if (!card) return toast("Pick a card from your hand, then tap the group to hit on.");
  const options = playsOn(card, seat, group);
  const { kind, meanings } = store.view.seats[seat].groups[group];
  // With no legal option, it is sent all the same, so that the referee says why not.
  const plain = { type: "hit", card, seat, group, end: kind.endsWith("run") ? "high" : undefined };
  if (!options.length) return play(plain);
  /** @param {Move} move */
  const label = (move) => {
    if (move.type === "swap")
      return `Swap for the Wild that is the ${meanings[Number(move.index)]}`;
    if (!move.end) return "Add it to the group";
    return move.end === "low" ? `Before the ${meanings[0]}` : `After the ${meanings.at(-1)}`;
  };
  return playChosen(`Where does the ${cardName(card)} go?`, options, label);
}

/** @param {string} question @param {Move[]} options @param {(move: Move) => string} label */
async function playChosen(question, options, label) {
  const answers = [...new Map(options.map((move) => [label(move), move]))];
  const move = answers.length === 1 ? answers[0][1] : await choose(question, answers);
  if (move) await play(move);
}

/** @param {Move} move */
export async function play(move) {
  if (!(await send(move))) return;
  store.selected = null;
  store.draw();
}
