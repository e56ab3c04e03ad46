// What happened between rounds, in words.
import { signed } from "../site/scores.js";
import { listed, plural, say } from "../site/words.js";
import { rules, store } from "./store.js";

/** @param {PadNote} note */
export function noteText(note) {
  const entered = store.pad.rounds.slice(0, note.after_round);
  const [after, what] = [entered.filter((round) => !round.is_playoff).length, whatHappened(note)];
  return after
    ? say("After round {after}: {what}.", { after, what })
    : say("At the start: {what}.", { what });
}

/** @param {PadNote} note */
function whatHappened({ kind, label: name, points, scored, phase, reopens, note, revision }) {
  if (kind === "revised") return say("the rules changed to revision {revision}", { revision });
  if (kind === "left") return say("{name} left", { name });
  if (kind === "joined") {
    const start = [
      phase && say("on phase {phase}", { phase }),
      rules.is_scored && plural("with {n} point", "with {n} points", scored ?? 0),
    ];
    return listed([say("{name} joined", { name }), ...start], "comma");
  }
  const added =
    points && plural("{points} point", "{points} points", points, { points: signed(points) });
  const changes = listed([name, added, phase && phaseChange(phase, reopens)], "comma");
  return note ? say("{changes} ({note})", { changes, note }) : changes;
}

/** @param {number} phase @param {boolean} [reopens] */
function phaseChange(phase, reopens) {
  if (rules.order === "fixed") return say("put on phase {phase}", { phase });
  return reopens
    ? say("phase {phase} back on", { phase })
    : say("phase {phase} ticked off", { phase });
}
