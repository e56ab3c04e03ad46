// After a round.
import { groupPicture, phaseTitle } from "../site/cards.js";
import { openDialog } from "../site/dialogs.js";
import { $, button, el, show } from "../site/dom.js";
import { signed } from "../site/scores.js";
import { listed, say, sentences } from "../site/words.js";
import { face, nameTag, phasesToGo, progress } from "./faces.js";
import { steadily } from "./steady.js";
import { act, isHost, legal, nameOf, rules, send, sharedPhase, store } from "./store.js";

/** Why no one went out. @type {Record<string, string>} */
const STOPS = {
  stalemate: say("No one went out in time"),
  no_cards: say("The cards ran out"),
  called_off: say("The host called the round off"),
  won: say("The last phase is down"),
};

export const draw = () => show($("#results"), afterRound());

export function showLastRound() {
  openDialog(say("Round {round}", { round: store.view.last_round?.round }), [
    el("div", { tabindex: 0 }, lastRound()),
  ]);
}

/** Everyone's leftover cards and points, with the leader first. */
export function lastRound() {
  const { last_round: last, seats, ranking } = store.view;
  const order = ranking.length ? ranking : [...seats.keys()];
  const shown = order.filter((number) => seats[number].in_game || last?.seats[number]);
  return el(`ol.outcomes.${shown.length > 4 ? "many" : ""}`, {}, shown.map(outcome));
}

/** @param {number} number  of the seat */
function outcome(number) {
  const { last_round: last, seats, ending, you } = store.view;
  const [seat, result] = [seats[number], last?.seats[number]];
  const isScored = rules.is_scored && ending !== "playoff" && last?.reason !== "won";
  const [next, phase] = nextFor(number);
  return el(
    `li.outcome.${result?.went_out ? "out" : ""}.${number === you ? "you" : ""}`,
    {},
    face(number),
    el("strong.who", {}, nameTag(number)),
    el("strong.points", {}, result && isScored && signed(result.scored)),
    el("span.did", {}, result ? did(result) : say("Sat out")),
    el("span.sum", {}, rules.is_scored && say("total {score}", { score: seat.score })),
    seat.ready && el("span.tick", { role: "img", "aria-label": say("Ready") }, "✓"),
    next && el("span.next", {}, el("span", {}, next), progress(seat)),
    phase && el("span.needs", {}, phase.description),
    result?.cards.length ? groupPicture(result) : null,
  );
}

/** @param {RoundResult} result */
function did({ went_out: out, laid_down: down, scored, points }) {
  const deed = out ? say("Went out") : down ? say("Laid down") : say("Didn't lay down");
  const extra = store.view.ending === "playoff" ? 0 : scored - points;
  return extra ? say("{outcome} ({points})", { outcome: deed, points: signed(extra) }) : deed;
}

/** What a seat plays next, in words, and the phase if that is known.
 * @param {number} number @returns {[string?, Phase?]} */
function nextFor(number) {
  const { seats, playoff, ending } = store.view;
  const { phase, in_game: inGame } = seats[number];
  if (ending) return [];
  if (!inGame) return [say("Left the game")];
  if (playoff.includes(number)) return [say("Next: the playoff"), rules.phases.at(-1)];
  if (playoff.length) return [say("Not in the playoff")];
  if (sharedPhase()) return [];
  if (!phase) return [phasesToGo(seats[number])];
  return [say("Next: phase {phase}", { phase }), rules.phases[phase - 1]];
}

function afterRound() {
  const { last_round: last, seats, outlook, playoff, you, paused } = store.view;
  const out = last?.seats.findIndex((result) => result?.went_out) ?? -1;
  /** @param {number | null} number */
  const playsNext = (number) => !playoff.length || playoff.includes(Number(number));
  const slow = seats.flatMap(({ person, bot, ready, label }, number) =>
    person && !bot && !ready && playsNext(number) ? label : [],
  );
  const next = !playoff.length && sharedPhase();
  const notice = sentences(
    next && say("Next up is {phase}.", { phase: phaseTitle(rules, next) }),
    outlook,
  );
  const canReady = legal("next_round").length > 0;
  const waiting = paused
    ? say("The game is paused.")
    : slow.length > 3
      ? say("Waiting for {count} players.", { count: slow.length })
      : slow.length
        ? say("Waiting for {names}.", { names: listed(slow) })
        : say("Waiting for the next deal.");
  return [
    el(
      "header.headline",
      { "data-key": "headline" },
      out >= 0 && face(out),
      el("h2", {}, STOPS[last?.reason ?? ""] ?? say("{name} went out", { name: nameOf(out) })),
    ),
    notice && el("p.notice", {}, notice),
    lastRound(),
    el(
      "div.go",
      { "data-key": "go" },
      canReady
        ? button(
            playsNext(you) ? say("Ready for the next round") : say("Watch the playoff"),
            steadily(() => send({ type: "next_round" })),
            "primary",
          )
        : el("p", { role: "status", "data-key": "waiting" }, waiting),
      isHost() &&
        !paused &&
        slow.length > Number(canReady) &&
        button(
          say("Deal now, without waiting"),
          steadily(() => act("deal")),
          "small",
        ),
    ),
  ];
}
