// A finished game, in words.
import { victory } from "../site/scores.js";
import { shareStandings } from "../site/shared-result.js";
import { say } from "../site/words.js";
import { nameOf, rules, store } from "./store.js";

export function verdict() {
  const { winners } = store.pad;
  return winners.length
    ? victory(winners.map(nameOf))
    : say("No rounds were played, so no one won.");
}

export function shareResult() {
  const { players, ranking } = store.pad;
  const ranked = ranking.map((seat) => players[seat]);
  shareStandings(rules, verdict(), ranked);
}
