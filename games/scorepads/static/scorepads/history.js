// Every round so far, and the chart.
import { scoreChart } from "../site/chart.js";
import { $, button, el, show } from "../site/dom.js";
import { signed } from "../site/scores.js";
import { listed, plural, say } from "../site/words.js";
import { roundsAhead } from "./ahead.js";
import { correctRound } from "./entry.js";
import { resultOf, resultsOf } from "./lines.js";
import { everyone, rules, store } from "./store.js";

export function drawHistory() {
  const { rounds, departed, notes } = store.pad;
  const ahead = roundsAhead();
  const people = everyone().filter(
    (person) => !departed.includes(person) || ahead.some(({ lines }) => lines[person.id]),
  );
  const names = people.map(({ label }) => label);
  /** @param {PadRound} round */
  const totalsOf = (round) => {
    const totals = [...round.totals, ...round.departed.totals];
    const results = resultsOf(round);
    // The line of someone who has left stops at their last round.
    return people.map((person) => {
      const place = everyone().indexOf(person);
      return departed.includes(person) && !results[place] ? null : totals[place];
    });
  };
  $("#history").hidden = !ahead.length && !notes.length;
  const head = el(
    "tr",
    {},
    [say("Round"), ...names].map((text) => el("th", { scope: "col" }, text)),
  );
  const rows = ahead.map((round) => roundRow(round, people));
  const table = el("table", {}, el("thead", {}, head), el("tbody", {}, rows));
  const isTicked =
    !rules.is_lockstep ||
    ahead.some(({ lines }) => Object.values(lines).some((line) => line.laid_down));
  const legend = [
    !rules.is_scored && say("Each number is the phase that was played"),
    isTicked && say("★ went out"),
    isTicked && say("✓ laid down"),
    rules.is_scored &&
      rounds.some((round) => round.counts && round.won_on_the_spot) &&
      say("the winning round isn't scored"),
    rounds.some((round) => round.overruled) && say("* saved despite a slip"),
    ahead.some((round) => !round.sent) && say("… waiting to be sent"),
  ];
  show(
    $("#history"),
    el("h2", {}, say("Rounds")),
    el(
      "div.rounds",
      {
        tabindex: 0,
        role: "group",
        "aria-label": rules.is_scored ? say("Points by round") : say("Phases by round"),
        "data-key": "rounds",
      },
      table,
    ),
    el("p.hint", {}, listed(legend, "dot")),
    rounds.some((round) => !round.counts) &&
      el(
        "p.hint.warning",
        {},
        say("Crossed-out rounds don't count: a correction has changed how the game ends."),
      ),
    notes.map((note) => el("p.hint", {}, noteText(note))),
    scoreChart(names, rounds.filter((round) => round.counts).map(totalsOf)),
  );
}

/** @param {import("./ahead.js").Round} round @param {PadPerson[]} people */
function roundRow({ id, number, name, isPlayoff, lines, sent }, people) {
  const mark = sent ? (sent.overruled ? "*" : "") : "…";
  const label = `${isPlayoff ? say("Playoff") : number}${mark}`;
  const correct = button(`${label} ✎`, () => correctRound(id), "small", {
    "aria-label": say("Correct {round}", { round: name }),
    "data-key": `correct ${id}`,
  });
  const cells = people.map((person) => {
    const line = lines[person.id];
    if (!line) return el("td", {}, "–");
    const did = line.went_out ? ["★", say("went out")] : line.laid_down && ["✓", say("laid down")];
    const result = sent && resultsOf(sent)[everyone().indexOf(person)];
    const points = sent?.counts && result ? result.scored : resultOf(line).points;
    const shown = rules.is_scored ? points : (result ?? line).phase;
    return el(
      "td",
      {},
      did && el("span", { role: "img", "aria-label": did[1] }, `${did[0]} `),
      shown,
    );
  });
  return el(
    `tr.${sent ? (sent.counts ? "" : "uncounted") : "unsent"}`,
    {},
    el("th", { scope: "row" }, store.pad.can_edit ? correct : label),
    cells,
  );
}

/** @param {Record<string, any>} note */
function noteText({ kind, label: name, after_round: entered, points, phase, reopens, note }) {
  const after = store.pad.rounds.slice(0, entered).filter((round) => !round.is_playoff).length;
  if (kind === "joined")
    return after
      ? say("After round {after}: {name} joined.", { after, name })
      : say("At the start: {name} joined.", { name });
  if (kind === "left")
    return after
      ? say("After round {after}: {name} left.", { after, name })
      : say("At the start: {name} left.", { name });
  const scored =
    points && plural("{points} point", "{points} points", points, { points: signed(points) });
  const changes = listed([name, scored, phase && phaseChange(phase, reopens)], "comma");
  const adjustment = note ? say("{changes} ({note})", { changes, note }) : changes;
  return after
    ? say("After round {after}: {adjustment}.", { after, adjustment })
    : say("At the start: {adjustment}.", { adjustment });
}

/** @param {number} phase @param {boolean} reopens */
function phaseChange(phase, reopens) {
  if (rules.order === "fixed") return say("put on phase {phase}", { phase });
  return reopens
    ? say("phase {phase} back on", { phase })
    : say("phase {phase} ticked off", { phase });
}
