// An example of a phase, in cards.
import { groupPicture } from "../site/cards.js";
import { el } from "../site/dom.js";

/** @param {Phase} phase */
export function phasePicture(phase) {
  return el(
    "span.picture",
    {},
    phase.example.map((cards) => groupPicture({ cards })),
  );
}
