// Where everyone stands, and what there is to say about the round in play.
import { phaseTitle } from "../site/cards.js";
import { $, el, show } from "../site/dom.js";
import { lastRoundText } from "../site/last-round.js";
import { listed, plural, say, sentences } from "../site/words.js";
import { dealerAhead, roundsAhead } from "./ahead.js";
import { countOf, hasEnded, isLastWaiting, stopAhead } from "./ending.js";
import { sharedPanel, sharedPhase } from "./lockstep.js";
import { phasePicture } from "./picture.js";
import { verdict } from "./result.js";
import { revisedNotice } from "./revised.js";
import { queue } from "./shelf.js";
import { finishersOf, standingsAhead } from "./standings.js";
import { rules, store } from "./store.js";

export function drawBoard() {
  const { status, outlook, warning, players, ranking, playoff, winners } = store.pad;
  const isOver = hasEnded();
  show(
    $("#outlook"),
    isOver && el(winners.length ? "h2.winner" : "h2", {}, verdict()),
    (isOver || status === "playing") && outlook && el("p.notice", {}, outlook),
    !isOver && [warning && el("p.hint.warning", {}, warning), revisedNotice()],
    !isOver && !playoff.length && aboutTheRound(),
  );
  const shown = isOver ? ranking.map((place) => players[place]) : standingsAhead();
  const [dealer, isInStep] = [dealerAhead(), Boolean(sharedPhase())];
  show(
    $("#standings"),
    shown.map((player) => playerPanel(player, player.id === dealer, isInStep)),
  );
}

function aboutTheRound() {
  if (isLastWaiting())
    return el("p.notice", {}, say("That was the last round. The result shows once it is sent."));
  const [ahead, most, stop] = [roundsAhead(), rules.most_rounds, stopAhead()];
  const number = countOf(ahead) + 1;
  const isCounted = most && number <= most;
  const counted = isCounted && say("Round {number} of {most}.", { number, most });
  const drawn = isCounted
    ? say("Phases drawn for round {number} of {most}:", { number, most })
    : say("Phases drawn for round {number}:", { number });
  const text = sentences(stop && lastRoundText(stop), rules.order === "random" ? drawn : counted);
  const shared = (isCounted || !most) && sharedPhase();
  return [mayBeOver(ahead.at(-1)), text && el("p.hint", {}, text), shared && sharedPanel(shared)];
}

/** @param {import("./ahead.js").Round | undefined} last */
function mayBeOver(last) {
  const isNew = last && !store.pad.rounds.some(({ id }) => id === last.id);
  const names = isNew ? finishersOf(last).map(({ label }) => label) : [];
  const told = plural(
    "{names} laid down the last phase. Whether that ends the game shows once it is sent.",
    "{names} laid down the last phase. Whether that ends the game shows once it is sent.",
    names.length,
    { names: listed(names) },
  );
  return names.length > 0 && el("p.notice", {}, told);
}

/** @param {PadPlayer} player @param {boolean} isDealer @param {boolean} isInStep */
function playerPanel(player, isDealer, isInStep) {
  const { players, leaders, playoff, winners } = store.pad;
  const { id, label, score, remaining, drawn } = player;
  const place = players.findIndex((other) => other.id === id);
  const isPlaying = !hasEnded();
  const number = playoff.includes(place)
    ? rules.phases.length
    : (player.phase ?? ((isPlaying && drawn) || (remaining?.length === 1 && remaining[0])));
  const isShared = isInStep && !(isPlaying && playoff.includes(place));
  const phase = number && !isShared ? rules.phases[number - 1] : null;
  const left = say("Phases left: {phases}", { phases: listed(remaining ?? [], "comma") });
  const leads = leaders.includes(place) && leaders.length < players.length && !queue.all().length;
  return el(
    "li.panel.player",
    {},
    el(
      "h2",
      { "data-place": !isPlaying && winners.length > 0 && player.place },
      label,
      isPlaying && leads && el("span.badge.leader", {}, say("leader")),
      isPlaying && isDealer && el("span.badge", {}, say("dealer")),
    ),
    rules.is_scored &&
      el(
        "span.total",
        { role: "img", "aria-label": plural("{n} point", "{n} points", score) },
        String(score),
      ),
    !isShared && el("p.hint", {}, number ? phaseTitle(rules, number) : left),
    phase && isPlaying && phasePicture(phase),
    phase && (remaining ?? []).length > 1 && !playoff.length && el("p.hint", {}, left),
  );
}
