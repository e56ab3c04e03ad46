import { request } from "../site/api.js";
import { phasePicture, phaseTitle } from "../site/cards.js";
import { choose, complain, confirmed, copy } from "../site/dialogs.js";
import { $, button, el, show } from "../site/dom.js";
import { Live } from "../site/live.js";
import { victory } from "../site/scores.js";
import { listed, plural, say } from "../site/words.js";
import "../rulesets/referee.js";
import { dealerAhead, nextEntry, roundsAhead } from "./ahead.js";
import { prospectsOf } from "./draws.js";
import { enterRound, openDraft, resumeEntry } from "./entry.js";
import { drawHistory } from "./history.js";
import { sharedPanel, sharedPhase } from "./lockstep.js";
import { drawManage } from "./manage.js";
import { act, startOutbox } from "./outbox.js";
import { askIfRefused } from "./settle.js";
import { queue } from "./shelf.js";
import { api, code, nameOf, rules, store, tryTo } from "./store.js";
import { upgradeStorage } from "./upgrade.js";
import { draftNotices, queueNotice } from "./waiting.js";

store.draw = () => {
  const { status, outlook, players, ranking, version } = store.pad;
  const isOver = status === "finished";
  $("#pad").dataset.version = version;
  show(
    $("#outlook"),
    isOver && el(store.pad.winners.length ? "h2.winner" : "h2", {}, verdict()),
    outlook && el("p.notice", {}, outlook),
    !isOver && !store.pad.playoff.length && aboutTheRound(),
  );
  show($("#standings"), (isOver ? ranking : players.map((_, place) => place)).map(playerPanel));
  show($("#drafts"), draftNotices());
  show($("#queue"), queueNotice());
  show($("#choices"), isOver ? afterGame() : duringGame());
  drawHistory();
  drawManage();
  askIfRefused();
};

/** @param {{isPlayoff: boolean}[]} rounds */
const countOf = (rounds) => rounds.filter((round) => !round.isPlayoff).length;

/** Whether the game's last round is on this phone, waiting to be sent. */
function isLastWaiting() {
  const most = rules.most_rounds ?? Infinity;
  return countOf(roundsAhead()) >= most && countOf(roundsAhead([])) < most;
}

function aboutTheRound() {
  const [number, most] = [countOf(roundsAhead()) + 1, rules.most_rounds];
  if (isLastWaiting())
    return el("p.hint", {}, say("That was the last round. The result shows once it is sent."));
  const isCounted = most && number <= most;
  const counted = isCounted && say("Round {number} of {most}.", { number, most });
  const drawn = isCounted
    ? say("Phases drawn for round {number} of {most}:", { number, most })
    : say("Phases drawn for round {number}:", { number });
  const text = rules.order === "random" ? drawn : counted;
  const shared = (isCounted || !most) && sharedPhase();
  return [text && el("p.hint", {}, text), shared && sharedPanel(shared)];
}

function verdict() {
  const { winners } = store.pad;
  return winners.length
    ? victory(winners.map(nameOf))
    : say("No rounds were played, so no one won.");
}

/** @param {number} place */
function playerPanel(place) {
  const { players, leaders, status, playoff } = store.pad;
  const { score } = players[place];
  const isPlaying = status === "playing";
  const { remaining, drawn } = isPlaying ? prospectsOf(players[place]) : players[place];
  const number = playoff.includes(place)
    ? rules.phases.length
    : (players[place].phase ?? ((isPlaying && drawn) || (remaining?.length === 1 && remaining[0])));
  const isShared = sharedPhase() && !(isPlaying && playoff.includes(place));
  const phase = number && !isShared ? rules.phases[number - 1] : null;
  const left = say("Phases left: {phases}", { phases: listed(remaining ?? [], "comma") });
  return el(
    "li.panel.player",
    {},
    el(
      "h2",
      {},
      nameOf(place),
      isPlaying &&
        leaders.includes(place) &&
        leaders.length < players.length &&
        el("span.badge.leader", {}, say("leader")),
      isPlaying && place === dealerAhead() && el("span.badge", {}, say("dealer")),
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

async function undo() {
  const { version } = store.pad;
  if (
    await confirmed(
      say("Undo the last change?"),
      say("Undo it"),
      say("That is the latest round, correction or change of players."),
    )
  )
    act(say("undo"), "undo", { version });
}

/** While changes wait, the scorepad's last one isn't the last that this phone made. */
const undoButton = () =>
  store.pad.can_edit &&
  store.pad.can_undo &&
  button(say("Undo"), undo, "", { disabled: queue.all().length > 0 });

function duringGame() {
  if (!store.pad.can_edit)
    return el("p.hint", {}, say("The scorekeeper enters each round, and it shows here at once."));
  if (isLastWaiting()) return undoButton();
  const { name, isPlayoff } = nextEntry();
  const isEntered =
    isPlayoff &&
    queue.all().some((change) => change.kind === "round" && change.isPlayoff && !change.round);
  return [
    button(say("Enter {round}", { round: name }), enterRound, "primary", {
      "data-key": "enter",
      disabled: isEntered,
    }),
    undoButton(),
  ];
}

function afterGame() {
  const { rematch, can_edit: canEdit } = store.pad;
  // Only this page sends its queue, and a rematch leads away from it.
  const disabled = queue.all().length > 0;
  return [
    rematch
      ? el("a.button.primary", { href: `/s/${rematch}/` }, say("Go to the rematch"))
      : canEdit && button(say("Rematch"), startRematch, "primary", { disabled }),
    button(say("Share the result"), shareResult),
    undoButton(),
  ];
}

/** @param {NewerRules} newer */
function askWhichRules(newer) {
  /** @type {[string, number | null][]} */
  const answers = [
    [say("Use the revised rules"), newer.revision],
    [say("Keep the same rules"), null],
  ];
  const changes = newer.changes.map((change) => el("li", {}, change));
  return choose(say("These rules have been revised"), answers, el("ul", {}, changes));
}

let isStarting = false;

async function startRematch() {
  if (isStarting) return;
  isStarting = true;
  await playAgain().catch(complain);
  isStarting = false;
}

async function playAgain() {
  // Revising the rules sends no news to their scorepads.
  const { newer_rules: newer } = await request(api);
  const revision = newer && (await askWhichRules(newer));
  if (revision === undefined) return;
  await tryTo("rematch", { revision });
  location.assign(`/s/${store.pad.rematch}/`);
}

function shareResult() {
  const { players, ranking } = store.pad;
  const lines = ranking.map((place, index) => {
    const [rank, name, { score }] = [index + 1, nameOf(place), players[place]];
    return rules.is_scored
      ? plural("{rank}. {name}: {n} point", "{rank}. {name}: {n} points", score, { rank, name })
      : say("{rank}. {name}", { rank, name });
  });
  const heading = say("{rules}: {verdict}", { rules: rules.name, verdict: verdict() });
  const text = [heading, ...lines, $(".share").dataset.url].join("\n");
  if (navigator.share) navigator.share({ text }).catch(() => {});
  else copy(text);
}

function begin() {
  const oldDraft = upgradeStorage();
  if (oldDraft) openDraft(oldDraft);
  else resumeEntry();
  startOutbox();
}

store.live = new Live({
  path: `scorepads/${code}/`,
  changed: (pad) => {
    const isFirst = !store.pad;
    const isNews = !isFirst && pad.outlook && pad.outlook !== store.pad.outlook;
    store.pad = pad;
    if (isFirst) begin();
    store.draw();
    if (isNews) scrollTo(0, 0);
  },
});
store.live.start();
