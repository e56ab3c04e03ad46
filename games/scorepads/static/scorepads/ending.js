// The time to stop, and whether the round that ends the game is still on this phone.
import { roundsAhead } from "./ahead.js";
import { unsent } from "./people.js";
import { queue } from "./shelf.js";
import { rules, store } from "./store.js";

/** @param {{isPlayoff: boolean}[]} rounds */
export const countOf = (rounds) => rounds.filter((round) => !round.isPlayoff).length;

/** @returns {string | null} */
export function stopAhead() {
  const change = unsent("stop_at", queue.all()).at(-1);
  return change ? (change.body.at ?? null) : store.pad.stop_at;
}

/** A game that only the time has ended goes on as soon as this phone says so. */
export const hasEnded = () =>
  store.pad.status === "finished" &&
  !(store.pad.out_of_time && unsent("stop_at", queue.all()).length);

/** Whether a round that waits was written down after the time that was set by then. */
export function isTimeUp() {
  const [waiting, stop, ahead] = [queue.all(), stopAhead(), roundsAhead()];
  const since = waiting.findLastIndex((change) => unsent("stop_at", [change]).length);
  return waiting
    .slice(since + 1)
    .filter((change) => ahead.some(({ id }) => id === change.token))
    .some(
      (change) => change.kind === "round" && Date.parse(change.at ?? "") >= Date.parse(stop ?? ""),
    );
}

export function isLastWaiting() {
  const most = rules.most_rounds ?? Infinity;
  const isPlayedOut = countOf(roundsAhead()) >= most && countOf(roundsAhead([])) < most;
  return isPlayedOut || isTimeUp() || unsent("end", queue.all()).length > 0;
}
