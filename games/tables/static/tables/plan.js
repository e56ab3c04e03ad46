// A lay-down in the making: which cards of the hand are in which of the phase's places. They may
// wait there from turn to turn. The server puts each group in order, and says what is wrong.
import { post, Refusal } from "../site/api.js";
import { standsIn } from "../site/cards.js";
import { clearToast, toast } from "../site/dialogs.js";
import { plural, say } from "../site/words.js";
import { chooseMove } from "./following.js";
import { play } from "./moves.js";
import { cardOf, heldCards } from "./order.js";
import { steady } from "./steady.js";
import { api, canMove, hintedLays, legal, mySeat, rules, store } from "./store.js";

/** `index` is its place in the phase, or among the extra groups.
 * @typedef {{index: number, name: string, size: number, ids: number[], ways: Group[], way: number, isWrong: boolean, asked?: Promise<void>}} Tray */

const ASK_AGAIN = 2000;

export const plan = {
  round: 0,
  /** 0 once it is down, when a tray is for an extra group. */
  phase: 0,
  /** @type {Tray[]} */
  trays: [],
  /** The tray that a tapped card goes to. With none, a tap picks the card up. @type {number | null} */
  active: null,
};
/** Where the order is free, the phase that the player picked. */
let picked = 0;
/** How many groups the player had when the trays were set out. */
let laid = 0;

export const placedIds = () => plan.trays.flatMap(({ ids }) => ids);
/** @param {Tray} tray */
export const isFull = ({ ids, size }) => ids.length >= size;
/** @param {Tray} tray */
export const cardsIn = ({ ids }) => ids.map((id) => cardOf(id) ?? "");
export const laying = () => rules.phases[plan.phase - 1]?.laying;
/** Whether a full tray takes more cards. */
export const mayGrow = () =>
  !plan.phase || laying() === "whole_hand" || (rules.extra_cards && !laid);
/** How many more cards a phase that takes the whole hand must have. */
const unplaced = () =>
  laying() === "whole_hand" ? heldCards().length - placedIds().length - rules.kept_to_go_out : 0;

export function isComplete() {
  const full = plan.trays.filter(isFull).length;
  return full > 0 && (full === plan.trays.length || laying() === "by_group") && unplaced() <= 0;
}

/** Drops whatever the view has overtaken. */
export function followPlan() {
  const [{ round }, phase] = [store.view, aimedAt()];
  const isSame = round === plan.round && phase === plan.phase;
  if (!isSame || laid !== (mySeat()?.groups.length ?? 0))
    start(phase, isSame && phase ? plan.trays : []);
  plan.round = round;
  for (const tray of plan.trays) {
    if (tray.ids.some((id) => !cardOf(id))) fill(tray, tray.ids.filter(cardOf));
  }
}

/** Until the player picks a phase or begins on one, it is one that can go down. 0 if there is none. */
function aimedAt() {
  const seat = mySeat();
  if (!seat?.dealt_in || seat.down || store.view.out.includes(Number(store.view.you))) return 0;
  const begun = (placedIds().length > 0 || plan.active !== null) && plan.phase;
  const wishes = [picked, begun, hintedLays()[0]?.phase, plan.phase, seat.remaining?.[0]];
  return seat.phase ?? (wishes.find((phase) => seat.remaining?.includes(Number(phase))) || 0);
}

/** @param {number} phase */
export function pick(phase) {
  picked = phase;
  store.draw();
}

/** @param {number} index @param {string} name @param {number} size @returns {Tray} */
const emptyTray = (index, name, size) => ({
  index,
  name,
  size,
  ids: [],
  ways: [],
  way: 0,
  isWrong: false,
});

/** Sets out a tray for each group that is still owed.
 * @param {number} phase @param {Tray[]} [kept]  whose cards wait on */
function start(phase, kept = []) {
  const [{ sizes = [], groups = [] } = {}, seat] = [rules.phases[phase - 1], mySeat()];
  laid = seat?.groups.length ?? 0;
  const trays = sizes
    .map((size, i) => kept.find(({ index }) => index === i) ?? emptyTray(i, groups[i], size))
    .filter(({ index }) => !laid || seat?.owed.includes(index));
  Object.assign(plan, { phase, trays, active: null });
}

export function cancel() {
  steady("#actions");
  clearToast();
  start(plan.phase);
  store.draw();
}

/** The cards for each tray, if there is a hint. */
export function proposal() {
  const lay = hintedLays().find((move) => (move.phase ?? plan.phase) === plan.phase);
  const extra = legal("lay_extra").find(({ need }) => need === plan.trays[0]?.index);
  if (extra?.cards && store.view.hints) return [extra.cards];
  return lay && plan.trays.map(({ index }) => lay.groups?.[index] ?? []);
}

/** Sets out a tray for one more group, of a kind that the player picks if need be. */
export async function beginExtra() {
  const kinds = [...rules.extra_groups.entries()];
  const hinted = store.view.hints ? legal("lay_extra").map(({ need }) => need) : [];
  const likely = hinted.length ? kinds.filter(([need]) => hinted.includes(need)) : kinds;
  /** @type {[string, Move][]} */
  const answers = kinds.map(([need, { name }]) => [name, { type: "lay_extra", need }]);
  const move = likely.length > 1 ? await chooseMove(say("Which kind of group?"), answers) : null;
  const need = likely.length > 1 ? move?.need : likely[0][0];
  if (need === undefined || plan.phase) return;
  const { name, size } = rules.extra_groups[need];
  plan.trays = [emptyTray(need, name, size)];
  open();
}

export function begin() {
  // Out of turn or before the draw, the referee's refusal says what to do first.
  if (!canMove() || store.view.step !== "play") return play({ type: "lay", groups: [] });
  return open();
}

/** With hints on, the places are filled with the lay-down that spares the most Wilds. */
function open() {
  const [groups, spare] = [proposal(), heldCards()];
  const take = (/** @type {string} */ card) =>
    spare.splice(spare.map((held) => held.card).indexOf(card), 1)[0].id;
  for (const [index, cards] of groups?.entries() ?? []) fill(plan.trays[index], cards.map(take));
  const empty = plan.trays.reduce((sum, tray) => sum + Math.max(tray.size - tray.ids.length, 0), 0);
  if (empty && plan.active !== null)
    toast(plural("One more place is still empty.", "{n} places are still empty.", empty));
  else if (unplaced() > 0 && plan.active !== null)
    toast(plural("One more card must go down.", "{n} more cards must go down.", unplaced()));
  steady("#actions");
  store.selected = null;
  plan.active = firstUnfilled() ?? 0;
  store.draw();
}

function firstUnfilled() {
  const index = plan.trays.findIndex((tray) => !isFull(tray));
  return index < 0 ? null : index;
}

/** @param {number} index */
export function tapTray(index) {
  if (store.selected !== null) return place(store.selected, index);
  plan.active = plan.active === index ? null : index;
  store.draw();
}

/** Moves a card of the hand to a tray, or with none, back to the hand.
 * @param {number} id @param {number | null} index */
export function place(id, index) {
  clearToast();
  const from = plan.trays.find(({ ids }) => ids.includes(id));
  const to = index === null ? undefined : plan.trays[index];
  if (from && from !== to)
    fill(
      from,
      from.ids.filter((other) => other !== id),
    );
  if (to && from !== to) fill(to, [...to.ids, id]);
  if (plan.active !== null)
    plan.active = to && !isFull(to) ? index : (firstUnfilled() ?? plan.active);
  store.selected = null;
  store.draw();
}

/** @param {Tray} tray @param {number[]} ids */
function fill(tray, ids) {
  Object.assign(tray, { ids, ways: [], isWrong: false, asked: undefined });
  if (isFull(tray)) arrange(tray);
}

/** While the site is out of reach, it goes on asking. @param {Tray} tray */
function arrange(tray, isRetry = false) {
  const cards = cardsIn(tray);
  const question = { phase: plan.phase || null, group: tray.index, cards };
  /** @returns {boolean} */
  const isWanted = () => tray.asked === asked && plan.trays.includes(tray);
  const asked = post(`${api}arrange/`, question)
    .catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return { options: [], trouble: error };
    })
    .then((/** @type {{options: Group[], trouble?: Refusal}} */ { options, trouble }) => {
      if (!isWanted()) return;
      const asGiven = options.findIndex((option) => `${option.cards}` === `${cards}`);
      const way = asGiven < 0 ? plainest(options) : asGiven;
      Object.assign(tray, { ways: options, way, isWrong: trouble && !trouble.passing });
      if (trouble?.passing) setTimeout(() => isWanted() && arrange(tray, true), ASK_AGAIN);
      if (isRetry && trouble?.passing) return;
      if (isRetry) clearToast();
      if (trouble) toast(trouble.message);
      store.draw();
    });
  tray.asked = asked;
}

/** The last of the ways in which the fewest cards stand for others. @param {Group[]} ways */
function plainest(ways) {
  const counts = ways.map((way) => way.cards.filter((_, place) => standsIn(way, place)).length);
  return counts.lastIndexOf(Math.min(...counts));
}

/** @param {number} index */
export function moveWild(index) {
  const tray = plan.trays[index];
  tray.way = (tray.way + 1) % tray.ways.length;
  store.draw();
}

export async function layDown() {
  const { phase, trays } = plan;
  const full = trays.filter(isFull);
  steady("#actions");
  // A question that was lost on the way is asked again, and one that was refused says why again.
  for (const tray of full) if (!tray.ways.length) arrange(tray);
  await Promise.all(full.map((tray) => tray.asked));
  if (trays !== plan.trays || full.some((tray) => !tray.ways.length)) return;
  store.selected = null; // Or it would be taken for its twin that goes down.
  store.draw();
  const going = new Map(full.map(({ index, ways, way }) => [index, ways[way].cards]));
  const groups = rules.phases[phase - 1]?.sizes.map((_, index) => going.get(index) ?? []);
  const [[need, cards]] = going;
  await play(groups ? { type: "lay", groups, phase } : { type: "lay_extra", cards, need });
  steady("#actions");
}
