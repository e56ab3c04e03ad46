// Cards grow and shrink to use the room. The styles turn two numbers from 0 to 1 into their sizes:
// `--fit` for all of them, and then `--spare` for the piles and your places, which take what is left.
import { $, $$, on, setVariables, show } from "../site/dom.js";
import { plural } from "../site/words.js";
import { drawHand } from "./hand.js";
import { others } from "./players.js";

const FINEST = 1 / 16;
const GLOW = 3; // The pixels about a lit group.
// Roughly the pixels for a row of tiles, and for all below them: upright, and on a phone's side.
const [TILE, OWN_PART, HAND_PART] = [112, 400, 160];
const [play, seats] = [$("#play"), $("#seats")];
/** Each search starts from what fitted last, since every try restyles the whole table. */
const sizes = { fit: 1 / 2, spare: 1 / 2 };

/** In order of preference. Only rows can scroll, so they always fit. */
function layouts() {
  if (innerWidth >= 700 && innerHeight >= 540) return ["round", "rows"];
  const [below, across] = innerWidth > innerHeight ? [HAND_PART, 1] : [OWN_PART, 2];
  const tiled = below + TILE * Math.ceil(others().length / across);
  return innerHeight >= tiled ? ["tiles", "rows"] : ["rows"];
}

export function fit() {
  if (play.hidden) return;
  const scrolled = seats.scrollTop;
  $("#more").hidden = true;
  setVariables(play, { spare: 0 });
  const fits = layouts().some((layout) => {
    play.dataset.layout = layout;
    drawHand(); // Its fan depends on the room that the layout gives it.
    for (const side of $$("#seats > *, #own"))
      setVariables(side, { room: `${$(".groups", side)?.clientWidth ?? 0}px` });
    return fitsAt("fit", sizes.fit) || fitsAt("fit", 0);
  });
  if (fits && grow("fit") < 1) grow("spare");
  $("#more").hidden = fits || seats.scrollHeight <= seats.clientHeight + 1;
  seats.scrollTop = scrolled;
  seats.tabIndex = $("#more").hidden ? -1 : 0;
  countHidden();
}

/** Leaves a variable at the most that fits, and gives that. @param {"fit" | "spare"} name */
function grow(name) {
  let size = sizes[name];
  while (size < 1 && fitsAt(name, size + FINEST)) size += FINEST;
  while (!fitsAt(name, size) && size > 0) size -= FINEST;
  sizes[name] = size;
  return size;
}

/** By offsets, which a card in flight doesn't disturb. @param {string} name @param {number} size */
function fitsAt(name, size) {
  setVariables(play, { [name]: size });
  const { offsetTop, offsetHeight } = $("#actions");
  const isInside = offsetTop + offsetHeight <= play.clientHeight + 1;
  return isInside && seats.scrollHeight <= seats.clientHeight + 1;
}

/** The seats that run past the list's bottom edge or, with `above`, its top. @param {boolean} above */
function cutOff(above) {
  const { top, bottom } = seats.getBoundingClientRect();
  return $$(".seat", seats).filter((seat) => {
    const box = seat.getBoundingClientRect();
    return above ? box.top < top - 2 : box.bottom > bottom + 2;
  });
}

function countHidden() {
  const [above, below] = [cutOff(true).length, cutOff(false).length];
  show(
    $("#more"),
    below
      ? plural("{n} more player below", "{n} more players below", below)
      : plural("{n} more player above", "{n} more players above", above),
  );
  $("#more").classList.toggle("up", !below);
}

/** Scrolls the seats, and nothing else. @param {Element | null} part */
export function reveal(part) {
  if (!part || $("#more").hidden || !seats.contains(part)) return;
  const [box, frame] = [part.getBoundingClientRect(), seats.getBoundingClientRect()];
  const [above, below] = [box.top - GLOW - frame.top, box.bottom + GLOW - frame.bottom];
  seats.scrollTop += Math.min(above, Math.max(below, 0));
}

on("click", "#more", () => {
  seats.scrollTop = cutOff(false).length ? seats.scrollTop + seats.clientHeight * 0.8 : 0;
});
seats.addEventListener("scroll", countHidden);
// A message, a banner or the loss of a connection takes its room from the cards.
const watcher = new ResizeObserver(() => requestAnimationFrame(fit));
for (const part of $$("#play, #notes")) watcher.observe(part);
