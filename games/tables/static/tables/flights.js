// Cards fly from where they were to where they go. All is drawn first: a flight is only a picture.
import { $, $$, el, setVariables } from "../site/dom.js";
import { pileOf } from "./effects.js";
import { store } from "./store.js";

const FLIGHT = 340;
const GLIDE = 200;
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const HELD = ":is(#hand, .places) button.card";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Where your cards were before the last draw, by id. @type {Map<string, DOMRect | undefined>} */
let before = new Map();
/** Where the last drag ended, and of what. @type {{key?: string, box?: DOMRect, at: number}} */
let drop = { at: 0 };

/** @param {Element | null | undefined} part */
const boxOf = (part) => part?.getBoundingClientRect();

/** Where a card sets out from: for a moment after a drag, that is where it was let go.
 * @param {HTMLElement} card */
const startOf = (card) =>
  drop.key === card.dataset.key && Date.now() < drop.at + 2000 ? drop.box : boxOf(card);

/** Runs `draw`, and slides each of your cards that it moves. @param {() => void} draw */
export function gliding(draw) {
  const places = (/** @type {HTMLElement} */ card) => `${card.offsetLeft} ${card.offsetTop}`;
  const had = new Map($$(HELD).map((card) => [card.dataset.id, places(card)]));
  before = new Map($$(HELD).map((card) => [card.dataset.id, startOf(card)]));
  draw();
  for (const card of stillness.matches ? [] : $$(HELD)) {
    const from = before.get(card.dataset.id);
    if (!from?.width || had.get(card.dataset.id) === places(card)) continue;
    if (drop.key === card.dataset.key) drop = { at: 0 };
    const frames = { transform: [shift(from, card), "none"] };
    card.animate(frames, { duration: GLIDE, easing: EASING, id: "glide" });
  }
}

/** The transform that puts `card` at `from`. @param {DOMRect} from @param {HTMLElement} card */
function shift(from, card) {
  for (const each of card.getAnimations()) if (each.id === "glide") each.cancel();
  const to = card.getBoundingClientRect();
  const [x, y] = [
    from.x - to.x + (from.width - to.width) / 2,
    from.y - to.y + (from.height - to.height) / 2,
  ];
  return `translate(${x}px, ${y}px) scale(${from.height / to.height})`;
}

/** A copy of `card` above everything, where it is now. @param {HTMLElement} card */
export function carried(card) {
  const { x, y, width, height } = card.getBoundingClientRect();
  const copy = el("span", { "aria-hidden": true, "data-means": card.dataset.means });
  copy.className = `${card.className} flying`;
  copy.append(...card.cloneNode(true).childNodes);
  $("b", copy)?.remove(); // A pile's count.
  copy.classList.toggle("large", card.matches("#hand *, #piles *"));
  setVariables(copy, { card: `${card.offsetWidth}px` });
  copy.style.left = `${x + (width - card.offsetWidth) / 2}px`;
  copy.style.top = `${y + (height - card.offsetHeight) / 2}px`;
  document.body.append(copy);
  return copy;
}

/** @param {HTMLElement} card @param {HTMLElement} copy */
export function letGo(card, copy) {
  drop = { key: card.dataset.key, box: boxOf(copy), at: Date.now() };
  copy.remove();
}

/** `card` is hidden until its copy lands.
 * @param {DOMRect | undefined} from @param {HTMLElement | undefined} card @param {number} [delay] */
function arrive(from, card, delay = 0) {
  if (!from?.width || !card?.offsetWidth) return;
  const copy = carried(card);
  const frames = { transform: [shift(from, copy), "none"], opacity: [1, 1] };
  copy.style.opacity = "0";
  const flight = copy.animate(frames, { duration: FLIGHT, delay, easing: EASING });
  flight.finished.finally(() => copy.remove());
  if (!card.matches(".face-up")) card.animate({ opacity: [0, 0] }, FLIGHT + delay);
}

/** `copy` shrinks into someone's hand.
 * @param {HTMLElement} copy @param {DOMRect | undefined} to @param {number} [delay] */
function depart(copy, to, delay = 0) {
  const frames = {
    transform: ["none", to?.width ? shift(to, copy) : "none"],
    opacity: [1, 1, 1, 0],
  };
  copy.style.opacity = "0";
  const flight = copy.animate(frames, { duration: FLIGHT, delay, easing: EASING });
  flight.finished.finally(() => copy.remove());
}

/** The selector of the pile that an event's card comes from or goes to. @param {TableEvent} event */
function pileAt(event) {
  const [{ type, from, seat }, number] = [event, pileOf(event)];
  if (number !== null) return `#piles [data-pile="${number}"]`;
  if (type === "discarded") return "#aside .card";
  if ((from ?? type) !== "saved") return "#pile";
  return seat === store.view.you ? "#saved" : ":not(*)"; // Another's saved cards stay by their hand.
}

/** Runs `draw`, which shows `event`, and flies the cards that it moves.
 * @param {TableEvent} event @param {() => void} draw */
export function flying(event, draw) {
  if (stillness.matches || !(event.type in FLIGHTS)) return draw();
  const pile = () => $(pileAt(event));
  const top = pile()?.offsetWidth ? carried(pile()) : el("span");
  const laid = () => $$(`[data-seat="${event.seat}"] .group`);
  const had = laid().map((group) => group.innerHTML);
  const key = `[data-key="group ${event.owner} ${event.group}"] .card`;
  const wasLaid = $$(key).map((card) => card.outerHTML);
  draw();
  const now = new Set($$(HELD).map((card) => card.dataset.id));
  const isYou = event.seat === store.view.you;
  const played = [...before].flatMap(([id, box]) => (now.has(id) ? [] : (box ?? [])));
  const held = boxOf($(`[data-seat="${event.seat}"] .held`));
  FLIGHTS[event.type]({
    event,
    top,
    pile: pile(),
    added: laid().flatMap((group) => (had.includes(group.innerHTML) ? [] : $$(".card", group))),
    held,
    starts: isYou ? played : [],
    gained: $$(HELD).filter((card) => !before.has(card.dataset.id)),
    changed: $$(key).find((card, place) => card.outerHTML !== wasLaid[place]),
  });
  if (!top.getAnimations().length) top.remove();
}

/** @param {Scene} scene */
function drew({ top, pile, held, gained }) {
  if (held) depart(top, held);
  else if (pile) arrive(startOf(pile), gained[0]);
}

/** @param {Scene} scene */
function discarded({ top, pile, held, starts }) {
  top.animate({ opacity: [1, 1] }, FLIGHT).finished.finally(() => top.remove());
  arrive(held ?? starts[0], pile);
}

/** @param {Scene} scene */
function laid({ held, added }) {
  for (const [place, card] of added.entries()) arrive(held, card, place * 45);
}

/**
 * `top` is a copy of `pile` as it was. `held` is another player's hand, and `starts` are the places
 * of the cards that you played. `gained` are your new cards, `added` are those of new groups, and
 * `changed` is a group's.
 * @typedef {{event: TableEvent, top: HTMLElement, pile?: HTMLElement, added: HTMLElement[], held?: DOMRect, starts: DOMRect[], gained: HTMLElement[], changed?: HTMLElement}} Scene
 * @type {Record<string, (scene: Scene) => void>} */
const FLIGHTS = {
  dealt() {
    for (const [place, card] of $$("#hand .card").entries())
      arrive(boxOf($("#pile")), card, place * 55);
    for (const [seat, hand] of $$("#seats .seat:not([data-out]) .held").entries())
      for (const round of [0, 1, 2])
        depart(carried($("#pile")), boxOf(hand), round * 190 + seat * 25);
  },
  drew,
  settled: (scene) => scene.event.seat !== null && drew(scene),
  took({ event, held, gained }) {
    for (let place = 0; place < event.count; place++)
      if (held) depart(carried($("#pile")), held, place * 90);
      else arrive(boxOf($("#pile")), gained[place], place * 90);
  },
  discarded,
  saved: discarded,
  laid,
  laid_extra: laid,
  hit({ held, starts, changed }) {
    arrive(held ?? starts[0], changed);
  },
  swapped({ held, starts, gained, changed }) {
    arrive(boxOf(changed), gained[0]);
    arrive(held ?? starts[0], changed);
  },
};
