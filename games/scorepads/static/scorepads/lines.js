// A round's lines, between how they are typed and how the server has them.
import { rowOf } from "../site/deck.js";
import { numberIn } from "../site/numbers.js";
import { rules, rulesOf, store } from "./store.js";

/** Color doesn't matter to the score, so a card is tapped in by its face: "7" or "W".
 * @param {string} card */
export const faceOf = (card) => rowOf(card).label;

/** A card of any color with this face. @param {string} face */
const cardWith = (face) => rules.cards.rows.filter(({ label }) => label === face)[0].id;

/** Whether what is left in a hand is worth counting. @param {Rules} under */
export const cardsCost = (under) =>
  under.cards.rows.some(({ cost, in_deck: inDeck }) => inDeck && cost);

/** @returns {PadLine} */
export const blankLine = () => ({
  points: "",
  laid_down: false,
  went_out: false,
  phase: null,
  tapped: [],
});

/** In the order of `everyone`.
 * @param {PadRound} round */
export const resultsOf = (round) => [...round.results, ...round.departed.results];

/** @param {PadRound} round */
export function linesOf(round) {
  /** @type {PadLines} */
  const lines = {};
  const [people, under] = [[...store.pad.players, ...store.pad.departed], rulesOf(round.id)];
  resultsOf(round).forEach((result, place) => {
    if (!result) return;
    const { points, laid_down, went_out, phase, cards, faces } = result;
    lines[people[place].id] = {
      points: round.won_on_the_spot && !points ? "" : String(points),
      laid_down,
      went_out,
      phase: under.order === "fixed" ? null : phase,
      tapped: under === rules ? [...cards, ...faces.map(cardWith)] : [],
    };
  });
  return lines;
}

/** The lines that saving this entry sends.
 * @param {PadEntry} entry @returns {PadLines} */
export function linesIn({ players, lines, isPlayoff }) {
  /** @param {PadLine} line */
  const satOut = (line) =>
    line.satOut || (line.isOptional && !line.points.trim() && !line.laid_down);
  const played = players.filter((id) => isPlayoff || !satOut(lines[id]));
  /** @param {PadLine} line */
  const unscored = ({ went_out }) => ({ ...blankLine(), went_out, laid_down: went_out });
  return Object.fromEntries(played.map((id) => [id, isPlayoff ? unscored(lines[id]) : lines[id]]));
}

/** What a line says, however it was typed.
 * @param {PadLine} line */
export function resultOf({ points, laid_down, went_out, phase }) {
  return { points: numberIn(points), laid_down, went_out, phase: laid_down ? phase : null };
}

/** @param {PadLines} one @param {PadLines} other */
export function sayTheSame(one, other) {
  /** @param {PadLines} lines */
  const said = (lines) =>
    JSON.stringify(Object.entries(lines).map(([id, line]) => [id, resultOf(line)]));
  return said(one) === said(other);
}

/** Two corrections of `base` as one, or null where they disagree.
 * @param {PadLines} base @param {PadLines} mine @param {PadLines} theirs */
export function combined(base, mine, theirs) {
  const both = structuredClone(theirs);
  for (const id of Object.keys({ ...base, ...mine }).map(Number)) {
    /** @param {PadLines} one @param {PadLines} other */
    const agree = (one, other) =>
      one[id] && other[id] ? sayTheSame([one[id]], [other[id]]) : one[id] === other[id];
    if (agree(mine, base) || agree(mine, theirs)) continue;
    if (agree(theirs, base)) {
      if (mine[id]) both[id] = mine[id];
      else delete both[id];
      continue;
    }
    if (!base[id] || !mine[id] || !theirs[id]) return null;
    const [was, my, their] = [base, mine, theirs].map((lines) => resultOf(lines[id]));
    for (const part of /** @type {const} */ (["points", "laid_down", "went_out", "phase"])) {
      if (my[part] === was[part]) continue;
      if (their[part] !== was[part] && their[part] !== my[part]) return null;
      Object.assign(both[id], { [part]: mine[id][part] });
      if (part === "points") both[id].tapped = mine[id].tapped;
    }
  }
  return both;
}
