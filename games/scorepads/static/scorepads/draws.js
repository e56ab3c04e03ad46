// The phases that each player has left, and is given at random, once this phone's queue is sent.
// The draw is the one that `draws.py` will make.
import { roundsAhead } from "./ahead.js";
import { rules } from "./store.js";

/** @typedef {Pick<PadPerson, "remaining" | "drawn" | "wins_with">} Prospects */

/** @param {PadChange[]} waiting @returns {(player: PadPerson) => Prospects} */
export function prospectsAfter(waiting) {
  if (rules.order === "fixed") return (player) => player;
  const stages = [...waiting, null].map((_, place) => roundsAhead(waiting.slice(0, place)));
  return (player) => prospectsOf(player, waiting, stages);
}

/** @param {PadPerson} player @param {PadChange[]} waiting
 * @param {Round[][]} stages  the rounds before each change, and after the last
 * @returns {Prospects} */
function prospectsOf(player, waiting, stages) {
  if (!player.remaining) return player;
  let { remaining, drawn } = player;
  /** The phase of each round that waits, whether or not it was laid down.
   * @type {Record<string, number | undefined>} */
  const dealt = {};
  waiting.forEach((change, place) => {
    const [before, after] = stages.slice(place);
    remaining = remainingAfter(remaining, change, player.id, before, after);
    if (!player.lots) return;
    const last = before.at(-1);
    if (after.length > before.length) {
      dealt[change.token] = laid(after.slice(-1), player.id)[0] ?? drawn;
      drawn = undefined;
    } else if (change.kind === "deletion" && change.round === last?.id)
      drawn = last.lines[player.id]?.phase ?? dealt[last.id] ?? drawn;
    if (!drawn || !remaining.includes(drawn))
      drawn = remaining[player.lots[after.length % player.lots.length] % remaining.length];
  });
  const isLast = rules.wins_at_once && remaining.length === 1;
  return { remaining, drawn, wins_with: isLast ? remaining[0] : null };
}

/** @typedef {import("./ahead.js").Round} Round */

/** @param {Round[]} rounds @param {number} id */
const laid = (rounds, id) =>
  rounds.flatMap(({ lines }) => (lines[id]?.laid_down && lines[id].phase) || []);

/** A last phase is never ticked off.
 * @param {number[]} remaining @param {PadChange} change @param {number} id
 * @param {Round[]} before @param {Round[]} after */
function remainingAfter(remaining, change, id, before, after) {
  const [was, is] = [laid(before, id), laid(after, id)];
  const adjusted = change.kind === "action" && change.body.player_id === id && change.body.phase;
  const left = rules.phases
    .map((_, index) => index + 1)
    .filter((phase) => {
      if (was.includes(phase) !== is.includes(phase)) return was.includes(phase);
      return remaining.includes(phase) !== (phase === adjusted);
    });
  return left.length ? left : remaining;
}
