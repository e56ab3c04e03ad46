// What each event does to the picture while it is played back. The true view replaces it at the end.
import { rules } from "./store.js";

/** As much of each discard pile as has been seen. @typedef {(string | null)[][]} Stacks */

/** @param {Group[]} groups */
const cardsOf = (groups) => groups.flatMap(({ cards }) => cards).length;
/** @param {TableEvent} event @param {View} final */
const after = (event, { events }) => events.slice(events.indexOf(event) + 1);

/** The discard pile that an event takes from or adds to. @param {TableEvent} event */
export function pileOf({ type, seat, from, pile = 0 }) {
  if (type === "discarded") return pile;
  return from === "discard" || (type === "settled" && seat !== null) ? (pile ?? 0) : null;
}

/** What lay under the top card is told by whatever next happens to its pile.
 * @param {TableEvent} event @param {Stacks} stacks @param {View} final */
function uncover(event, stacks, final) {
  const pile = pileOf(event);
  stacks[pile].pop();
  if (stacks[pile].length) return;
  const next = after(event, final).find((each) => pileOf(each) === pile || each.type === "dealt");
  if (!next) stacks[pile].push(final.discard_tops[pile]);
  else if (["drew", "settled"].includes(next.type)) stacks[pile].push(next.card);
}

/** Your hand, without the cards that have yet to reach it. @param {TableEvent} event @param {View} final */
export function handAfter(event, final) {
  const hand = [...final.hand];
  for (const { type, seat, card, cards } of after(event, final).reverse()) {
    if (seat !== final.you) continue;
    if (["discarded", "saved"].includes(type)) break;
    for (const coming of { took: cards, drew: [card], settled: [card] }[type] ?? [])
      if (hand.includes(coming)) hand.splice(hand.lastIndexOf(coming), 1);
  }
  return hand;
}

/** @type {Record<string, (view: View, event: TableEvent, stacks: Stacks, final: View) => void>} */
export const EFFECTS = {
  dealt(view, { round, held, pile, card, tops = [card] }, stacks, final) {
    // If the round is over already, the final scores would give its end away.
    const isOver = final.status !== "playing" || final.round !== round;
    const { per_round: buys } = rules.buying;
    const fresh = { skips: 0, down: false, buys_left: buys === "unlimited" ? null : buys };
    const seats = (isOver ? view : final).seats.map((seat, number) => {
      const { saved_count } = view.seats[number];
      const cards = held[number];
      return { ...seat, ...fresh, saved_count, cards, dealt_in: cards > 0, groups: [], owed: [] };
    });
    EFFECTS.turn(view, { type: "turn", seat: null }, stacks, final);
    const before = { turns_left: null, direction: 1, out: [], set_aside: [] };
    Object.assign(view, before, { status: "playing", round, seats, draw_count: pile });
    stacks.splice(0, Infinity, ...tops.map((/** @type {string} */ top) => [top]));
  },
  resumed() {}, // Drawing it ends the pause, before any bot's beat.
  turn(view, { seat }) {
    Object.assign(view, { turn: seat, step: null, decision: null, sent_back: null, offer: null });
  },
  judged(view, { seat, accept }) {
    Object.assign(view, { step: null, decision: null });
    if (accept) return;
    const { cards, groups } = view.seats[seat];
    const back = { cards: cards + cardsOf(groups), groups: [], owed: [], down: false };
    Object.assign(view.seats[seat], back);
  },
  overruled(view) {
    view.sent_back = null;
  },
  drew(view, event, stacks, final) {
    const { seat, from, card } = event;
    view.seats[seat].cards++;
    view.step = "play";
    if (from === "pile") view.draw_count = Math.max(view.draw_count - 1, 0);
    if (from === "discard") uncover(event, stacks, final);
    if (from === "saved") view.seats[seat].saved_count--;
    if (from === "saved" && card) view.saved.splice(view.saved.indexOf(card), 1);
  },
  took(view, { seat, count }) {
    view.seats[seat].cards += count;
    view.draw_count = Math.max(view.draw_count - count, 0);
  },
  settled(view, event, stacks, final) {
    Object.assign(view, { offer: null, step: "play" });
    const buyer = view.seats[event.seat];
    if (!buyer) return;
    buyer.cards++;
    buyer.buys_left &&= buyer.buys_left - 1;
    uncover(event, stacks, final);
  },
  laid(view, { seat, groups, phase, owed = [] }) {
    const player = view.seats[seat];
    player.cards -= cardsOf(groups) - cardsOf(player.groups);
    Object.assign(player, { groups, phase, owed, down: !owed.length });
  },
  laid_extra(view, { seat, result }) {
    view.seats[seat].cards -= result.cards.length;
    view.seats[seat].groups.push(result);
  },
  hit(view, event) {
    view.seats[event.seat].cards--;
    view.seats[event.owner].groups[event.group] = event.result;
  },
  swapped(view, event) {
    view.seats[event.owner].groups[event.group] = event.result;
  },
  discarded(view, event, stacks) {
    view.seats[event.seat].cards--;
    (stacks[pileOf(event)] ?? view.set_aside).push(event.card);
  },
  saved(view, { seat, card }) {
    view.seats[seat].cards--;
    view.seats[seat].saved_count++;
    if (card) view.saved.push(card);
  },
  marked(view, event) {
    view.seats[event.seat].skips++;
  },
  lost_turn(view, event) {
    view.seats[event.seat].skips--;
  },
  forced() {},
  reversed(view, { direction }) {
    view.direction = direction;
  },
  reshuffled(view, { count }) {
    Object.assign(view, { draw_count: count, set_aside: [] });
  },
  went_out(view, { seat }) {
    view.out.push(seat);
  },
  round_ended(view) {
    view.turn = null;
  },
};
