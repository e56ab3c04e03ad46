// The first release kept a scorepad's whole queue under one key, and one draft under another. They
// named rounds by number.
import { recall, remember } from "../site/storage.js";
import { correctionOf, nextEntry, roundsAhead } from "./ahead.js";
import { drafts, queue } from "./shelf.js";
import { code } from "./store.js";

/**
 * @typedef {object} OldEntry
 * @property {number} number
 * @property {PadLines} lines
 * @property {boolean} isPlayoff
 * @property {string} token
 * @property {string | null} replaces  for a correction: the round's fingerprint, as it was seen
 * @property {boolean} [overrule]
 */

/** Gives the draft, if it was open. */
export function upgradeStorage() {
  const [oldQueue, oldDraft] = [`outbox ${code}`, `entry ${code}`];
  /** @type {string[]} */
  const earlier = [];
  for (const old of recall(oldQueue, [])) {
    queue.put(upgraded(old, earlier));
    if (old.replaces === null) earlier.push(old.token);
  }
  const { entry, isOpen } = recall(oldDraft, {});
  const draft = entry && upgraded(entry, earlier);
  if (draft) drafts.put(draft);
  remember(oldQueue, null);
  remember(oldDraft, null);
  return isOpen ? draft : null;
}

/** @param {OldEntry} old @param {string[]} earlier  new rounds ahead of it @returns {PadEntry} */
function upgraded({ number, lines, isPlayoff, token, replaces, overrule }, earlier) {
  const rounds = roundsAhead([]);
  const typed = {
    token,
    number: isPlayoff ? null : number,
    lines,
    isPlayoff,
    overrule,
    players: Object.keys(lines).map(Number),
  };
  if (replaces === null) {
    const others = rounds.map(({ id }) => id).filter((id) => !earlier.includes(id));
    const seen = others.slice(0, Math.max(number - 1 - earlier.length, 0));
    return { ...nextEntry(), ...typed, known: [...seen, ...earlier] };
  }
  const round = rounds[number - 1];
  if (!round) return { ...nextEntry(), ...typed, round: token };
  // A fingerprint left out those who had left. Without a base, its author will be asked.
  const seated = Object.entries(round.lines).filter(([id]) => id in lines);
  const fingerprint = seated.map(([id, line]) => [id, line.points, line.laid_down, line.went_out]);
  const base = fingerprint.sort().join(" ") === replaces ? round.lines : {};
  const correction = correctionOf(round);
  return { ...correction, token, overrule, base, lines: { ...correction.lines, ...lines } };
}
