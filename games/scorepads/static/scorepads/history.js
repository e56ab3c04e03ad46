// Every round so far, and the chart.

import { scoreChart } from "../site/chart.js";
import { $, button, el, setVariables, show } from "../site/dom.js";
import { signed } from "../site/scores.js";
import { listed, say } from "../site/words.js";
import { roundsAhead } from "./ahead.js";
import { hasEnded } from "./ending.js";
import { correctRound } from "./entry.js";
import { resultsOf } from "./lines.js";
import { roundName } from "./naming.js";
import { noteText } from "./notes.js";
import { everyone, hasLongNames, playersAhead } from "./people.js";
import { notesAhead, scoreOf, standingsAhead, standingsBefore } from "./standings.js";
import { code, rules, rulesOf, store } from "./store.js";

/** @typedef {import("./ahead.js").Round} Round */
/** @typedef {import("./standings.js").Between} Between */

// With more letters of names than fit across, the names stand on end.
const wide = matchMedia("(min-width: 44rem)");
const lettersAcross = () => (wide.matches ? 56 : 28);
wide.addEventListener("change", () => store.pad && drawHistory());

export function drawHistory() {
  const { rounds, notes } = store.pad;
  const [ahead, seated] = [roundsAhead(), playersAhead()];
  const others = everyone().filter((person) => !seated.some(({ id }) => id === person.id));
  const people = [...seated, ...others.filter(({ id }) => ahead.some(({ lines }) => lines[id]))];
  const names = people.map(({ label }) => label);
  const head = [say("Round"), ...names].map((text) =>
    el("th", { scope: "col" }, el("span", {}, text)),
  );
  const rows = bodyRows(ahead, people);
  const table = el(
    `table.${hasLongNames(people, lettersAcross() / people.length) ? "crowded" : ""}`,
    {},
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, rows),
    el("tfoot", {}, footRows(people)),
  );
  $("#history").classList.toggle("blank", !ahead.length && !notes.length);
  setVariables($("#history"), { lines: rows.length + notes.length });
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
    el("p.hint", {}, legend(ahead)),
    rounds.some((round) => !round.counts) &&
      el(
        "p.hint.warning",
        {},
        say("Crossed-out rounds don't count: a correction has changed how the game ends."),
      ),
    notes.map((note) => el("p.hint", {}, noteText(note))),
    scoreChart(
      names,
      rounds.filter((round) => round.counts).map((round) => totalsOf(round, people)),
    ),
    el(
      "div.buttons",
      {},
      el(
        "button.small",
        { type: "button", "data-print": true, "data-one-tap": true },
        say("Print"),
      ),
      el(
        "a.button.small",
        { href: `/s/${code}/scores.csv`, download: true, "data-one-tap": true },
        say("Spreadsheet"),
      ),
    ),
  );
}

/** The line of someone who has left stops at their last round.
 * @param {PadRound} round @param {PadPerson[]} people */
function totalsOf(round, people) {
  const { players, departed } = store.pad;
  const left = round.departed.totals.map((total, at) => round.departed.results[at] && total);
  const [ids, totals] = [[...players, ...departed].map(({ id }) => id), [...round.totals, ...left]];
  return people.map(({ id }) => totals[ids.indexOf(id)] ?? null);
}

/** @param {Round[]} ahead */
function legend(ahead) {
  const { rounds } = store.pad;
  const isTicked =
    !rules.is_lockstep ||
    ahead.some(({ lines }) => Object.values(lines).some((line) => line.laid_down));
  const parts = [
    isTicked && say("★ went out"),
    isTicked && say("✓ laid down"),
    rules.is_scored
      ? isTicked && say("the small number is the phase")
      : say("each number is the phase that was played"),
    rules.is_scored &&
      rounds.some((round) => round.counts && round.won_on_the_spot) &&
      say("the winning round isn't scored"),
    rounds.some((round) => round.overruled) && say("* saved despite a slip"),
    ahead.some((round) => !round.sent) && say("… waiting to be sent"),
  ];
  return listed(parts, "dot");
}

/** The rounds, and between them whatever else gave points, so that each column adds up.
 * @param {Round[]} ahead @param {PadPerson[]} people */
function bodyRows(ahead, people) {
  const { rounds, notes } = store.pad;
  /** @param {Between} note */
  const isShown = (note) => note.scored && people.some(({ id }) => id === note.player_id);
  const [scoring, unsent] = [notes.filter(isShown), notesAhead().filter(isShown)];
  /** @param {Between} note */
  const noteRow = ({ kind, player_id: player, scored }) =>
    el(
      "tr.between",
      {},
      el(
        "th",
        { scope: "row" },
        kind === "joined" ? say("Start", { sense: "row" }) : say("Adjust", { sense: "row" }),
      ),
      people.map(({ id }) =>
        el("td", {}, id === player && (kind === "joined" ? scored : signed(Number(scored)))),
      ),
    );
  /** @param {number} entered */
  const notesAfter = (entered) => scoring.filter((n) => n.after_round === entered).map(noteRow);
  /** @param {string | null} round */
  const unsentBefore = (round) => unsent.filter(({ before }) => before === round).map(noteRow);
  /** @param {(round: Round) => boolean} isWanted */
  const rowsFor = (isWanted) => ahead.filter(isWanted).map((round) => roundRow(round, people));
  return [
    ...notesAfter(0),
    ...rounds.flatMap((sent, at) => [
      ...rowsFor(({ id }) => id === sent.id),
      ...notesAfter(at + 1),
    ]),
    ...ahead
      .filter(({ id }) => !rounds.some((sent) => sent.id === id))
      .flatMap((round) => [...unsentBefore(round.id), roundRow(round, people)]),
    ...unsentBefore(null),
  ];
}

/** @param {PadPerson[]} people */
function footRows(people) {
  const standings = hasEnded() ? store.pad.players : standingsAhead();
  /** @param {string} heading @param {(player: PadPlayer) => number | null} figure */
  const row = (heading, figure) => {
    const players = people.map(({ id }) => standings.find((player) => player.id === id));
    const cells = players.map((player) => el("td", {}, player ? figure(player) : "–"));
    return el("tr", {}, el("th", { scope: "row" }, heading), cells);
  };
  return [
    rules.is_scored && row(say("Total"), ({ score }) => score),
    rules.order === "fixed" && !rules.is_lockstep && row(say("Phase"), ({ phase }) => phase),
  ];
}

/** @param {Round} round @param {PadPerson[]} people */
function roundRow(round, people) {
  const { id, number, lines, sent } = round;
  const mark = sent ? (sent.overruled ? "*" : "") : "…";
  const label = `${number ?? say("Playoff")}${mark}`;
  const correct = button(`${label} ✎`, () => correctRound(id), "small", {
    "aria-label": say("Correct {round}", { round: roundName(round) }),
    "data-key": `correct ${id}`,
  });
  const results = resultsById(id);
  const dealt = results.size || rules.order !== "fixed" ? [] : standingsBefore(id);
  const cells = people.map(({ id: player }) => {
    const [line, result] = [lines[player], results.get(player)];
    if (!line) return el("td", {}, "–");
    const phase = line.phase ?? (result ?? dealt.find((each) => each.id === player))?.phase;
    const points = sent?.counts && result ? result.scored : scoreOf(line, round);
    const isScored = rulesOf(id).is_scored;
    return el("td", {}, whatTheyDid(line, phase, isScored), isScored ? points : phase);
  });
  return el(
    `tr.${sent ? (sent.counts ? "" : "uncounted") : "unsent"}`,
    {},
    el(
      "th",
      { scope: "row", "data-label": store.pad.can_edit && label },
      store.pad.can_edit ? correct : label,
    ),
    cells,
  );
}

/** As the server has them. @param {string} id */
function resultsById(id) {
  const { rounds, players, departed } = store.pad;
  const results = rounds.filter((round) => round.id === id).flatMap(resultsOf);
  return new Map(results.map((result, at) => [[...players, ...departed][at].id, result]));
}

/** @param {PadLine} line @param {number | null | undefined} phase @param {boolean} isScored */
function whatTheyDid({ went_out, laid_down }, phase, isScored) {
  if (!went_out && !laid_down) return null;
  const did = went_out ? say("went out") : say("laid down");
  const which = isScored && laid_down && phase;
  const label = listed([did, which && say("phase {phase}", { phase })], "comma");
  return el(
    `span.did.${isScored ? "above" : ""}`,
    { role: "img", "aria-label": label },
    went_out ? "★" : "✓",
    which,
    " ",
  );
}
