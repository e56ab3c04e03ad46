// What this phone keeps may be older than the scorepad. It is brought up to date as it is read.
import { rowOf } from "../site/deck.js";
import { store } from "./store.js";

/** A latecomer's id until the server gives them one. It sorts after any that the server gives.
 * @param {string} token  of the change that adds them */
export const standInId = (token) => 1000 + Number.parseInt(token.slice(0, 6), 16);

/** @param {number} id */
const realId = (id) =>
  store.pad.notes.find(({ kind, token }) => kind === "joined" && token && standInId(token) === id)
    ?.player_id ?? id;

/** @param {PadLine} line */
const stillAddsUp = ({ tapped, points }) =>
  tapped.every(rowOf) && tapped.reduce((sum, card) => sum + rowOf(card).cost, 0) === Number(points);

/** Cards that the rules no longer have, or now count otherwise, are dropped. Their points stay.
 * @param {PadLines} lines @returns {PadLines} */
const renewedLines = (lines) =>
  Object.fromEntries(
    Object.entries(lines).map(([id, line]) => [
      realId(Number(id)),
      stillAddsUp(line) ? line : { ...line, tapped: [] },
    ]),
  );

/** Earlier releases kept "round 3" or "the playoff". @param {PadKept} change */
const numberInName = ({ name = "" }) => Number(name.match(/\d+/)) || null;

/** @template {PadChange} T @param {T} change @returns {T} */
export function renewed(change) {
  if (change.kind === "action") {
    const { player_id: id, player_ids: ids } = change.body;
    const who = {
      ...(id && { player_id: realId(id) }),
      ...(ids && { player_ids: ids.map(realId) }),
    };
    return { ...change, body: { ...change.body, ...who } };
  }
  const base = renewedLines(change.base);
  const number = change.number === undefined ? numberInName(change) : change.number;
  if (change.kind === "deletion") return { ...change, number, base };
  const players = change.players.map(realId).sort((a, b) => a - b);
  return { ...change, number, base, players, lines: renewedLines(change.lines) };
}
