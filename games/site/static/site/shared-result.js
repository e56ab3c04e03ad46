// A finished game as a message, from a table or a scorepad.
import { copy } from "./dialogs.js";
import { $ } from "./dom.js";
import { listed, plural, say } from "./words.js";

/** Players who are level share a `place`, and one who left has none.
 * @typedef {{
 *   place?: number | null, label: string, score: number, phase: number | null, phases_done?: number
 * }} Placed */

/** @param {Rules} rules @param {Placed} player */
function howFar(rules, { phase, phases_done: done }) {
  const n = rules.phases.length;
  if (phase && done !== n) return say("on phase {phase}", { phase });
  return plural("{done} of {n} phase done", "{done} of {n} phases done", n, { done });
}

/** @param {Rules} rules @param {string} verdict @param {Placed[]} ranked  best first */
export function shareStandings(rules, verdict, ranked) {
  const lines = ranked.map((player) => {
    const { place, label: name, score } = player;
    const points = rules.is_scored && plural("{n} point", "{n} points", score);
    const result = listed([howFar(rules, player), points], "comma");
    return place
      ? say("{place}. {name}: {result}", { place, name, result })
      : say("{name} left: {result}", { name, result });
  });
  const heading = say("{rules}: {verdict}", { rules: rules.name, verdict });
  const text = [heading, ...lines, $(".share").dataset.url].join("\n");
  if (navigator.share) navigator.share({ text }).catch(() => {});
  else copy(text);
}
