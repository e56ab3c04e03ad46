// A finished game, in words.
import { copy } from "../site/dialogs.js";
import { $ } from "../site/dom.js";
import { victory } from "../site/scores.js";
import { listed, plural, say } from "../site/words.js";
import { nameOf, rules, store } from "./store.js";

export function verdict() {
  const { winners } = store.pad;
  return winners.length
    ? victory(winners.map(nameOf))
    : say("No rounds were played, so no one won.");
}

/** @param {PadPlayer} player */
function howFar({ phase, phases_done: done }) {
  const n = rules.phases.length;
  if (phase && done !== n) return say("on phase {phase}", { phase });
  return plural("{done} of {n} phase done", "{done} of {n} phases done", n, { done });
}

export function shareResult() {
  const { players, ranking } = store.pad;
  const lines = ranking.map((seat) => {
    const { place, label: name, score } = players[seat];
    const points = rules.is_scored && plural("{n} point", "{n} points", score);
    const result = listed([howFar(players[seat]), points], "comma");
    return say("{place}. {name}: {result}", { place, name, result });
  });
  const heading = say("{rules}: {verdict}", { rules: rules.name, verdict: verdict() });
  const text = [heading, ...lines, $(".share").dataset.url].join("\n");
  if (navigator.share) navigator.share({ text }).catch(() => {});
  else copy(text);
}
