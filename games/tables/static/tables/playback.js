// One view can hold several bots' whole turns. This plays them out at a pace that people can follow.
import { clearToast } from "../site/dialogs.js";
import { $ } from "../site/dom.js";
import { recall } from "../site/storage.js";
import { EFFECTS, handAfter } from "./effects.js";
import { reveal } from "./fit.js";
import { flying } from "./flights.js";
import { log } from "./log.js";
import { celebrate, celebrateEnd, note } from "./moments.js";
import { awaitPart, hasNotices, screenOf } from "./parts.js";
import { mySeat, panels, store } from "./store.js";

export const PACES = { relaxed: 1100, normal: 650, quick: 250, instant: 0 };
const MOST_EVENTS = 120;
// They name a seat, but aren't its moves. The server allows a beat for each of the others.
const UNPACED = ["turn", "dealt", "judged", "overruled", "went_out"];
/** How many beats to dwell on what deserves it. @type {Record<string, number>} */
const DWELL = { dealt: 1.5, round_ended: 2.5 };

/** @type {View[]} */
const queue = [];
/** Cuts the present beat short. @type {(value?: unknown) => void} */
let hurry = () => {};

/** Nothing is shown on the way to a pause or to a seat taken back, nor from far behind. */
let isJumping = false;

/** Nor may a newer offer wait, whose time is running. */
const isLate = () =>
  isJumping ||
  queue.some((view) => view.offer?.id !== queue[0].offer?.id && view.legal.some((m) => m.offer));

/** @param {View} view */
export async function receive(view) {
  queue.push(view);
  isJumping ||=
    view.paused ||
    (Boolean(store.view && mySeat()?.bot) && !view.seats[view.you ?? -1]?.bot) ||
    queue.flatMap(({ events }) => events).length > MOST_EVENTS;
  if (queue[1]) return isLate() ? hurry() : undefined;
  store.isBehind = true;
  for (; queue.length; queue.shift()) await playBack(queue[0]);
  store.isBehind = isJumping = false;
}

/** For what changes with no new version. @param {(view: View) => void} change */
export function touchUp(change) {
  if (!store.view) return;
  for (const view of [store.view, ...queue]) change(view);
  store.draw();
}

/** @param {View} final */
async function playBack(final) {
  const screen = screenOf(final);
  const arrivals = [screen && awaitPart(screen), hasNotices(final) && awaitPart("notices")];
  const isLive = canFollow(final);
  const pace = PACES[/** @type {keyof typeof PACES} */ (recall("pace", "normal"))];
  const beats = (count = 1) =>
    isLate() ||
    new Promise((resolve) => {
      hurry = resolve;
      setTimeout(resolve, (count * pace) / (queue.length > 1 ? 2 : 1));
    });
  const stacks = (store.view ?? final).discard_tops.map((top) => [top]);
  let isPaced = isLive && pace > 0;
  if (isPaced && store.view?.offer && final.offer?.id !== store.view.offer.id) {
    store.view.legal = []; // It is too late to answer, or to draw.
    store.draw();
  }
  for (const event of final.events) {
    // Once a move has gone unshown, those after it would add up wrongly.
    if (isLate() || document.hidden || event.type === "took_back") isPaced = false;
    const isShown = isPaced && event.type in EFFECTS;
    const isBot = final.seats[event.seat]?.bot && !UNPACED.includes(event.type);
    if (isShown && (isBot || event.type === "round_ended")) await beats();
    if (("seat" in event || event.type === "resumed") && !$("#connection").textContent)
      clearToast();
    note(event, final);
    for (const panel of panels) panel.note?.(event, final);
    log(event, final);
    if (isShown) showEvent(event, final, stacks);
    if (isLive && !isJumping) celebrate(event, final);
    if (isShown && event.type in DWELL) await beats(DWELL[event.type]);
  }
  await Promise.all(arrivals);
  if (isLive && store.view) celebrateEnd(final);
  store.view = final;
  if (!(queue[1] && isLate())) store.draw();
}

/** A page that has just opened follows from the first deal, if its player has yet to move.
 * @param {View} final */
function canFollow({ status, seats, events, round, you }) {
  if (status === "lobby") return false;
  if (store.view) return store.view.seats.length === seats.length;
  const hasMoved = events.some(({ type, seat }) => type === "drew" && seat === you);
  const deal = events.find(({ type }) => type === "dealt");
  return round === 1 && you !== null && !hasMoved && deal?.held.length === seats.length;
}

/** @param {TableEvent} event @param {View} final @param {import("./effects.js").Stacks} stacks */
function showEvent(event, final, stacks) {
  const noMoves = { legal: [], can_take_back: false };
  store.view = structuredClone({ ...(store.view ?? final), ...noMoves, paused: final.paused });
  EFFECTS[event.type](store.view, event, stacks, final);
  if (store.view.round === final.round) store.view.hand = handAfter(event, final);
  store.view.discard_tops = stacks.map((stack) => stack.at(-1) ?? null);
  flying(event, () => {
    store.draw();
    reveal($(`[data-seat="${event.owner ?? event.seat}"]`));
  });
}
