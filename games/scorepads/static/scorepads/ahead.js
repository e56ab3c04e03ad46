// The scorepad as it will be once this phone's queue is sent, and what stands in the queue's way.
import { newToken } from "../site/api.js";
import { blankLine, linesIn, linesOf, sayTheSame } from "./lines.js";
import { arrivalsAhead, playersAhead, successorsIn } from "./people.js";
import { queue } from "./shelf.js";
import { store } from "./store.js";

/**
 * @typedef {object} Round
 * @property {string} id
 * @property {number | null} number
 * @property {boolean} isPlayoff
 * @property {PadLines} lines
 * @property {PadRound | null} sent  as the server has it, unless a change to it is waiting
 */

/** A playoff takes no number, so one that was crossed out leaves no gap.
 * @param {{isPlayoff: boolean}[]} earlier @param {boolean} isPlayoff */
const numberAfter = (earlier, isPlayoff) =>
  isPlayoff ? null : earlier.filter((round) => !round.isPlayoff).length + 1;

/** @param {PadChange[]} waiting @returns {Round[]} */
export function roundsAhead(waiting = queue.all()) {
  /** @type {Omit<Round, "number">[]} */
  const rounds = store.pad.rounds.map((sent) => ({
    id: sent.id,
    isPlayoff: sent.is_playoff,
    lines: linesOf(sent),
    sent,
  }));
  for (const change of waiting) {
    if (change.kind === "action") continue;
    const place = rounds.findIndex(({ id }) => id === (change.round ?? change.token));
    if (change.kind === "deletion") {
      if (place >= 0) rounds.splice(place, 1);
      continue;
    }
    const written = { isPlayoff: change.isPlayoff, lines: linesIn(change), sent: null };
    if (change.round && place >= 0) Object.assign(rounds[place], written);
    if (!change.round && place < 0) rounds.push({ id: change.token, ...written });
  }
  return rounds.map((round, place) => ({
    ...round,
    number: numberAfter(rounds.slice(0, place), round.isPlayoff),
  }));
}

/** The dealer's id. Each round passes the deal on, and so does a dealer who leaves. */
export function dealerAhead() {
  const waiting = queue.all();
  let dealer = store.pad.players[store.pad.dealer].id;
  waiting.forEach((change, at) => {
    const [before, after] = [waiting.slice(0, at), waiting.slice(0, at + 1)];
    const seated = playersAhead(before).map(({ id }) => id);
    const { action, player_id: id } = change.kind === "action" ? change.body : { action: "" };
    const hasLeft = action === "remove_player" && id === dealer;
    const passed = hasLeft ? 1 : roundsAhead(after).length - roundsAhead(before).length;
    const next = seated.at((seated.indexOf(dealer) + passed) % seated.length);
    dealer = (action === "set_dealer" ? id : next) ?? dealer;
  });
  return dealer;
}

/** @param {PadChange[]} waiting @returns {PadEntry} */
export function nextEntry(waiting = queue.all()) {
  const { players, playoff } = store.pad;
  const [rounds, isPlayoff] = [roundsAhead(waiting), playoff.length > 0];
  const tied = playoff.map((place) => players[place].id);
  const ids = playersAhead(waiting)
    .filter(({ id }) => !isPlayoff || tied.includes(id))
    .map(({ id }) => id)
    .sort((a, b) => a - b);
  return {
    kind: "round",
    token: newToken(),
    number: numberAfter(rounds, isPlayoff),
    round: null,
    base: {},
    known: rounds.map(({ id }) => id),
    isPlayoff,
    players: ids,
    arrivals: arrivalsAhead(waiting),
    lines: Object.fromEntries(ids.map((id) => [id, blankLine()])),
    accepted: [],
  };
}

/** @param {Round} round @returns {PadEntry} */
export function correctionOf({ id, number, isPlayoff, lines }) {
  const players = Object.keys(lines).map(Number);
  const about = { round: id, number, isPlayoff, players };
  return { ...nextEntry(), ...about, base: lines, lines: structuredClone(lines) };
}

/** A new round's entry, with a line for everyone who is in `next`. Nothing typed is thrown away.
 * @param {PadEntry} entry @param {PadEntry} next @returns {PadEntry} */
export function fitted(entry, next) {
  const { isPlayoff, players, arrivals } = next;
  const newcomers = players.map((id) => [id, { ...blankLine(), isOptional: true }]);
  const lines = { ...Object.fromEntries(newcomers), ...entry.lines };
  const isNext = next.known.every((id) => entry.known.includes(id));
  const { number } = isNext ? next : entry;
  return { ...entry, isPlayoff, players, arrivals, lines, number };
}

/**
 * Why the head of the queue can't be sent as it is, if it can't.
 * @param {PadChange} change
 * @returns {{kind: "gone" | "players"} | {kind: "taken" | "changed", theirs: Round} | null}
 */
export function clashOf(change) {
  if (change.kind === "action") return null;
  const rounds = roundsAhead([]);
  if (change.kind === "round" && !change.round) {
    const theirs = rounds.find(({ id }) => !change.known.includes(id));
    if (theirs) return { kind: "taken", theirs };
    const { isPlayoff, players } = nextEntry([]);
    const fits = isPlayoff === change.isPlayoff && `${players}` === `${change.players}`;
    return fits && !successorsIn(change).length ? null : { kind: "players" };
  }
  const theirs = rounds.find(({ id }) => id === change.round);
  if (!theirs) return { kind: "gone" };
  const expected = change.kind === "round" ? [change.base, linesIn(change)] : [change.base];
  return expected.some((lines) => sayTheSame(lines, theirs.lines))
    ? null
    : { kind: "changed", theirs };
}
