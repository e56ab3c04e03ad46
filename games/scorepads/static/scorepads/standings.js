// Points and phases once this phone's queue is sent, by the tables from `ahead.py`. Who leads, and
// whether the game is over, are left to the server.
import { roundsAhead } from "./ahead.js";
import { prospectsAfter } from "./draws.js";
import { resultOf } from "./lines.js";
import { playersAhead, unsent } from "./people.js";
import { standInId } from "./renewal.js";
import { queue } from "./shelf.js";
import { ladder, rules, rulesOf, store } from "./store.js";

/** @typedef {import("./ahead.js").Round} Round */
/** @typedef {Pick<PadPlayer, "score" | "rung" | "remaining">} Tally */
/** @typedef {Pick<PadNote, "kind" | "player_id" | "scored">} Between  points not from a round */

/** @param {PadLine} line @returns {PadOutcome} */
function outcomeOf({ laid_down, went_out }) {
  if (laid_down) return went_out ? "out" : "down";
  return went_out ? "out_early" : "missed";
}

/** With the bonus or penalty. @param {PadLine | undefined} line @param {Round} round */
export const scoreOf = (line, { id, isPlayoff }) =>
  line && !isPlayoff ? resultOf(line).points + rulesOf(id).bonus[outcomeOf(line)] : 0;

/** @param {PadRung | null} rung */
const stepAt = (rung) => rung && ladder[rung[0] - 1]?.[rung[1]];

/** @param {PadRung | null} rung @param {PadLine | undefined} line */
const climbed = (rung, line) => stepAt(rung)?.[line ? outcomeOf(line) : "sat_out"] ?? rung;

/** After the corrections and deletions that wait, of rounds that the server has.
 * @param {number} place @param {Round[]} ahead @returns {Tally} */
function corrected(place, ahead) {
  const { players, rounds, notes } = store.pad;
  let { id, score, rung, remaining } = players[place];
  /** @type {PadRung | null} Since the first round that is changed, unless their phase was set. */
  let redone = null;
  rounds.forEach((sent, at) => {
    const round = ahead.find((other) => other.id === sent.id);
    if (sent.counts && !sent.is_playoff) {
      if (!round?.sent) {
        score += (round ? scoreOf(round.lines[id], round) : 0) - (sent.results[place]?.scored ?? 0);
        redone ??= sent.rungs[place];
      }
      if (round) redone = climbed(redone, round.lines[id]);
    }
    const since = notes.filter((note) => note.after_round === at + 1);
    if (since.some((note) => note.kind === "revised" || (note.player_id === id && note.phase)))
      redone = null;
  });
  return { score, rung: redone ?? rung, remaining };
}

/** Level with the last. @param {PadPlayer[]} present @returns {Tally} */
function latecomer(present) {
  /** @param {PadPlayer} player */
  const progress = ({ phase, remaining = [] }) => phase ?? -remaining.length;
  const [{ phase, remaining }] = [...present].sort((a, b) => progress(a) - progress(b));
  const score = Math.max(...present.map((player) => player.score));
  return { score, rung: phase ? [phase, 0] : null, remaining };
}

/** @param {PadChange[]} waiting @returns {PadPlayer[]} round the table */
export const standingsAhead = (waiting = queue.all()) => workedOut(waiting).players;

/** Latecomers' starts and adjustments that wait, each with the id of the round that follows it. */
export const notesAhead = () => workedOut(queue.all()).notes;

/** @param {PadChange[]} waiting */
function workedOut(waiting) {
  /** @type {(Between & {before: string | null})[]} */
  const notes = [];
  const { players, rounds } = store.pad;
  const ahead = roundsAhead(waiting);
  const tallies = new Map(players.map(({ id }, place) => [id, corrected(place, ahead)]));
  const [joins, adjustments] = ["add_player", "adjust"].map((action) => unsent(action, waiting));
  /** @param {PadChange[]} changes */
  const standings = (changes) => {
    const prospectsOf = prospectsAfter(changes);
    return playersAhead(changes).map((person) => {
      const tally = /** @type {Tally} */ (tallies.get(person.id));
      const { whole_hand, wins_with } = stepAt(tally.rung) || person;
      const player = { ...person, ...tally, phase: tally.rung?.[0] ?? null, whole_hand, wins_with };
      return { ...player, ...prospectsOf(player) };
    });
  };
  waiting.forEach((change, at) => {
    const round = ahead.find(({ id }) => id === change.token);
    // Someone who is added to an earlier round had joined by then.
    for (const join of joins) {
      const id = standInId(join.token);
      if (tallies.has(id) || (join !== change && !round?.lines[id])) continue;
      const start = latecomer(standings(waiting.slice(0, at)));
      tallies.set(id, start);
      notes.push({ kind: "joined", player_id: id, scored: start.score, before: null });
    }
    if (change.kind === "action") {
      const { player_id: id = -1, points = 0, phase } = change.body;
      const tally = adjustments.includes(change) ? tallies.get(id) : null;
      if (tally) tally.score += points;
      if (tally) notes.push({ kind: "adjusted", player_id: id, scored: points, before: null });
      if (tally?.rung && phase) tally.rung = [phase, 0];
    }
    if (!round || rounds.some(({ id }) => id === round.id)) return;
    for (const note of notes) note.before ??= round.id;
    for (const [id, tally] of round.isPlayoff ? [] : tallies) {
      tally.score += scoreOf(round.lines[id], round);
      tally.rung = climbed(tally.rung, round.lines[id]);
    }
  });
  return { players: standings(waiting), notes };
}

/** As they were when a round that waits was dealt. Any other id gives them as they will be.
 * @param {string | null} round */
export function standingsBefore(round) {
  const waiting = queue.all();
  const at = waiting.findIndex(({ token }) => token === round);
  const earlier = roundsAhead(waiting.slice(0, at)).map(({ id }) => id);
  /** @param {PadChange} change @param {number} place */
  const bears = (change, place) =>
    at < 0 || place < at || (change.kind !== "action" && earlier.includes(change.round ?? ""));
  return standingsAhead(waiting.filter(bears));
}

/** Whoever laid down their last phase in this round that waits. @param {Round} round */
export const finishersOf = ({ id, lines }) =>
  standingsBefore(id).filter(
    ({ id: player, phase, remaining }) =>
      lines[player]?.laid_down && (phase === rules.phases.length || remaining?.length === 1),
  );
