// Where everyone plays the same phase, it is shown once, and a round asks only for what counts.
import { phaseTitle } from "../site/cards.js";
import { el } from "../site/dom.js";
import { plural, sentences } from "../site/words.js";
import { resultsOf } from "./lines.js";
import { phasePicture } from "./picture.js";
import { standingsBefore } from "./standings.js";
import { rules, rulesOf, store } from "./store.js";

/** @type {PadTick[]} */
const EVERY_TICK = ["went_out", "laid_down"];

/** @param {(number | null)[]} phases */
const ifAlike = (phases) => (store.pad.deals && new Set(phases).size === 1 ? phases[0] : null);

/** The phase that everyone plays in a round, unless an adjustment has put someone out of step.
 * @param {string} [id]  by default the next round, once this phone's queue is sent */
export function sharedPhase(id) {
  const sent = store.pad.rounds.find((round) => round.id === id);
  const players = sent ? resultsOf(sent).filter((result) => !!result) : standingsBefore(id ?? null);
  return rulesOf(id ?? null) === rules ? ifAlike(players.map(({ phase }) => phase)) : null;
}

/** What its form asks besides points. A tick that is there already can always be taken off.
 * @param {PadEntry} entry */
export function ticksFor({ round, token, isPlayoff, lines }) {
  const phase = !isPlayoff && sharedPhase(round ?? token);
  const needed = phase ? (store.pad.deals?.[phase - 1].ticks ?? []) : EVERY_TICK;
  /** @param {PadLine} line */
  const isHidden = (line) => (line.went_out ? !needed.length : line.laid_down);
  return Object.values(lines).some(isHidden) ? EVERY_TICK : needed;
}

/** @param {number} number */
export function sharedPanel(number) {
  const { deals, deck } = store.pad;
  const cards = deals?.[number - 1].cards ?? 0;
  return el(
    "section.panel.shared-phase",
    {},
    el("h2", {}, phaseTitle(rules, number)),
    phasePicture(rules.phases[number - 1]),
    el("p", {}, sentences(plural("Deal {n} card each.", "Deal {n} cards each.", cards), deck)),
  );
}
