// How a player is shown, on every screen: a color, an initial, and how far they have come.
import { el } from "../site/dom.js";
import { plural, say } from "../site/words.js";
import { rules, store } from "./store.js";

// Neighbors are far apart on the color wheel.
const HUES = [205, 328, 26, 268, 152, 0, 184, 48, 236, 92];

/** @param {number} number  of the seat */
export function face(number) {
  const { label, bot, person } = store.view.seats[number];
  const [initial] = label.match(/[\p{L}\p{N}\p{Extended_Pictographic}]\p{M}*/u) ?? ["?"];
  return el(`span.face.${bot && !person ? "robot" : ""}`, {
    "data-key": "face",
    "data-initial": initial.toUpperCase(),
    "aria-hidden": true,
    variables: { hue: HUES[number % HUES.length] },
  });
}

/** Where it has no room, a name that starts like another keeps what tells them apart: "Chris…A".
 * @param {number} number  of the seat */
export function nameTag(number) {
  const { label, mark } = store.view.seats[number];
  if (!mark) return label;
  const short = el("i", { "data-label": label, "data-mark": mark, "aria-hidden": true });
  return el("span.tag", { dir: "auto" }, short, el("span", {}, label));
}

/** A mark for each phase: done, in hand or still to come. @param {Seat} seat */
export function progress({ phase, remaining }) {
  const marks = rules.phases.map((_, index) => {
    const isDone = remaining ? !remaining.includes(index + 1) : index + 1 < (phase ?? Infinity);
    return el(`i.${index + 1 === phase ? "now" : isDone ? "done" : ""}`);
  });
  return el("span.progress", { "aria-hidden": true }, marks);
}

/** @param {Seat} seat */
export function seatBadge(seat) {
  if (seat.left) return el("span.badge", {}, say("left", { sense: "seat" }));
  if (seat.bot) return el("span.badge.bot", {}, say("bot"));
  return seat.away && el("span.badge", {}, say("away"));
}

/** @param {Seat} seat */
export const phasesToGo = ({ remaining = [] }) =>
  plural("{n} to go", "{n} to go", remaining.length);
