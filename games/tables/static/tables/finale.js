// After the game: who won, where everyone came, and the next game.
import { post } from "../site/api.js";
import { scoreChart } from "../site/chart.js";
import { complain } from "../site/dialogs.js";
import { $, button, el, show } from "../site/dom.js";
import { victory } from "../site/scores.js";
import { shareStandings } from "../site/shared-result.js";
import { tab } from "../site/storage.js";
import { say } from "../site/words.js";
import { face, progress } from "./faces.js";
import { fairness, luckReport } from "./fairness.js";
import { lastRound } from "./results.js";
import { rulesOffer } from "./revised.js";
import { playersTable } from "./standings.js";
import { api, code, isTv, nameOf, rules, store } from "./store.js";

const MOST_NAMED = 3;
const CELEBRATED = `celebrated ${code}`;
const hasConfetti = !tab.recall(CELEBRATED, false);

export const draw = () => show($("#results"), finale());

function finale() {
  const { seats, winners, outlook, totals, ending, last_round: last } = store.view;
  // Before any round has been scored, everyone is level.
  const isWon = Boolean(last) || winners.length === 1;
  const won =
    winners.length > MOST_NAMED
      ? say("{count} players share the win!", { count: winners.length })
      : victory(winners.map((number) => nameOf(number)));
  const title = isWon ? won : say("No one won");
  /** @param {string} summary @param {import("../site/dom.js").Child[]} content */
  const fold = (summary, content) =>
    el("details.fold", { "data-key": summary }, el("summary", {}, summary), content);
  tab.remember(CELEBRATED, true);
  return [
    isWon && hasConfetti && confetti(),
    el(
      `header.victory.${title.length > 28 || winners.length > 1 ? "wordy" : ""}`,
      { "data-key": "victory" },
      isWon && podium(),
      el(
        "div",
        { "data-key": "words" },
        el("h2.winner", {}, title),
        el("p", {}, outlook),
        el("div.buttons", { "data-key": "next" }, nextGame(), !isTv && sharing(title)),
      ),
    ),
    rulesChoice(),
    el("section.standings", {}, el("h3", {}, say("Final standings")), standings(isWon)),
    luckReport(),
    rules.is_scored &&
      scoreChart(
        seats.map(({ label }) => label),
        ending === "playoff" ? totals.slice(0, -1) : totals,
        seats.map((_, number) => face(number).style.getPropertyValue("--hue")),
      ),
    el(
      "div.folds",
      { "data-key": "folds" },
      last && fold(say("The last round"), [lastRound()]),
      fold(say("Check the shuffles"), fairness()),
    ),
  ];
}

function confetti() {
  const pieces = Array.from({ length: 60 }, (_, n) =>
    el("i", { variables: { n, across: (n * 37) % 100, lag: (n * 7) % 20 } }),
  );
  return el("div.confetti", { "data-key": "confetti" }, pieces);
}

/** Every winner, or else the first three. The table says the same in words. */
function podium() {
  const { ranking, places, winners } = store.view;
  const steps = [2, 1, 3].map((place) => {
    const here = ranking.filter((number) => places[number] === place);
    const fits = here.length > 0 && (place === 1 || here.length + winners.length < 4);
    return (
      fits && el(`div.step.place-${place}`, {}, el("div", {}, here.map(face)), el("b", {}, place))
    );
  });
  return el("div.podium", { "aria-hidden": true }, steps);
}

/** @param {number} number  of the seat */
function phasesDone(number) {
  const { seats, finishers } = store.view;
  const { phase, remaining = [] } = seats[number];
  if (finishers.includes(number)) return rules.phases.length;
  return phase ? phase - 1 : rules.phases.length - remaining.length;
}

/** @param {string} verdict */
function sharing(verdict) {
  const share = () => {
    const { seats, ranking, places } = store.view;
    const ranked = ranking.map((n) => ({
      ...seats[n],
      place: places[n],
      phases_done: phasesDone(n),
    }));
    shareStandings(rules, verdict, ranked);
  };
  return button(say("Share the result"), share, "", { "data-one-tap": true });
}

/** @param {boolean} hasPlaces */
function standings(hasPlaces) {
  const { seats, places } = store.view;
  const all = rules.phases.length;
  // Where everyone moves on together, only one who left has done fewer.
  const isLevel = rules.is_lockstep && seats.every((seat) => seat.in_game);
  /** @template T @param {T[]} columns */
  const shown = ([phases, score]) =>
    !rules.is_scored ? [phases] : isLevel ? [score] : [phases, score];
  return playersTable(
    shown([say("Phases done"), say("Score")]),
    (number) => {
      const { score, in_game: inGame } = seats[number];
      const done = phasesDone(number);
      const undone = rules.phases.map((_, index) => index + 1).slice(done);
      const bar = progress({ ...seats[number], phase: null, remaining: undone });
      const phases = [
        inGame ? say("{done} of {all}", { done, all }) : say("left", { sense: "seat" }),
        bar,
      ];
      return shown([phases, score]);
    },
    (number) => hasPlaces && el("span.place", {}, places[number]),
  );
}

/** @param {number} [revision] */
const playAgain = (revision) => () =>
  post(`${api}actions/`, { action: "rematch", revision }).then(
    (view) => location.assign(`/t/${view.rematch}/`),
    complain,
  );

function nextGame() {
  const { rematch, you, newer_rules: newer } = store.view;
  if (rematch) {
    const text = you === null ? say("See the rematch") : say("Join the rematch");
    return el("a.button.primary", { href: `/t/${rematch}/` }, text);
  }
  const label = newer ? say("Rematch with the new rules") : say("Rematch");
  const revision = newer?.revision;
  return (
    you !== null && button(label, playAgain(revision), "primary", { "data-revision": revision })
  );
}

function rulesChoice() {
  const { you, newer_rules: newer } = store.view;
  const keep = button(say("Rematch with the old rules"), playAgain());
  return you !== null && newer && rulesOffer(newer, keep);
}
