// Every round so far, and the chart.
import { scoreChart } from "../site/chart.js";
import { $, button, el, show } from "../site/dom.js";
import { count, distinctNames } from "../site/words.js";
import { enterRound } from "./entry.js";
import { rules, store } from "./store.js";

export function drawHistory() {
  const { rounds, players, notes } = store.pad;
  const names = distinctNames(players);
  $("#history").hidden = !rounds.length && !notes.length;
  const head = el(
    "tr",
    {},
    ["Round", ...names].map((text) => el("th", { scope: "col" }, text)),
  );
  const table = el("table", {}, el("thead", {}, head), el("tbody", {}, rounds.map(roundRow)));
  show(
    $("#history"),
    el("h2", {}, "Rounds"),
    el(
      "div.rounds",
      { tabindex: 0, role: "group", "aria-label": "Points by round", "data-key": "rounds" },
      table,
    ),
    el(
      "p.hint",
      {},
      "★ went out · ✓ laid down",
      rounds.some((round) => round.overruled) && " · * saved despite a slip",
    ),
    rounds.some((round) => !round.counts) &&
      el(
        "p.hint.warning",
        {},
        "Crossed-out rounds don't count: a correction ended the game before them.",
      ),
    notes.map((note) => el("p.hint", {}, noteText(note))),
    scoreChart(
      names,
      rounds.filter((round) => round.counts).map((round) => round.totals),
    ),
  );
}

/** @param {PadRound} round @param {number} index */
function roundRow(round, index) {
  const number = index + 1;
  const label = `${round.is_playoff ? "Playoff" : number}${round.overruled ? "*" : ""}`;
  const correct = button(`${label} ✎`, () => enterRound(number), "small", {
    "aria-label": `Correct round ${number}`,
  });
  const cells = round.results.map((result) => {
    if (!result) return el("td", {}, "–");
    const did = result.went_out ? ["★", "went out"] : result.laid_down && ["✓", "laid down"];
    return el(
      "td",
      {},
      did && el("span", { role: "img", "aria-label": did[1] }, `${did[0]} `),
      String(round.counts ? result.scored : result.points),
    );
  });
  return el(
    `tr.${round.counts ? "" : "uncounted"}`,
    {},
    el("th", { scope: "row" }, store.pad.can_edit ? correct : label),
    cells,
  );
}

/** @param {Record<string, any>} note */
function noteText({ kind, name, after_round: after, points, phase, reopens, note }) {
  const when = after ? `After round ${after}` : "At the start";
  if (kind !== "adjusted") return `${when}: ${name} ${kind}.`;
  const changes = [
    points && `${points > 0 ? "+" : ""}${count(points, "point")}`,
    phase &&
      (rules.order === "fixed"
        ? `put on phase ${phase}`
        : `phase ${phase} ${reopens ? "back on" : "ticked off"}`),
  ];
  return `${when}: ${[name, ...changes].filter(Boolean).join(", ")}${note ? ` (${note})` : ""}.`;
}
