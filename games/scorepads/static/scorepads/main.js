import { phasePicture, phaseText } from "../site/cards.js";
import { complain, confirmed, copy } from "../site/dialogs.js";
import { $, button, el, show } from "../site/dom.js";
import { Live } from "../site/live.js";
import { count, victory } from "../site/words.js";
import "../rulesets/referee.js";
import { enterRound, nextRound, openEntry, resumeEntry } from "./entry.js";
import { drawHistory } from "./history.js";
import { drawManage } from "./manage.js";
import { outbox, startOutbox } from "./outbox.js";
import { act, code, nameOf, rules, store, tryTo } from "./store.js";

store.draw = () => {
  const { status, outlook, winners, players, ranking, version } = store.pad;
  const isOver = status === "finished";
  $("#pad").dataset.version = version;
  show(
    $("#outlook"),
    isOver && el("h2.winner", {}, victory(winners.map(nameOf))),
    outlook && el("p.notice", {}, outlook),
  );
  show($("#standings"), (isOver ? ranking : players.map((_, place) => place)).map(playerPanel));
  show($("#next"), isOver ? afterGame() : duringGame());
  drawHistory();
  drawManage();
};

/** @param {number} place */
function playerPanel(place) {
  const { players, dealer, leaders, status, playoff } = store.pad;
  const { remaining, score } = players[place];
  const number = playoff.includes(place)
    ? rules.phases.length
    : (players[place].phase ?? (remaining?.length === 1 && remaining[0]));
  const phase = number ? rules.phases[number - 1] : null;
  const isPlaying = status === "playing";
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
        el("span.badge.leader", {}, "leader"),
      isPlaying && place === dealer && el("span.badge", {}, "dealer"),
    ),
    el("span.total", { role: "img", "aria-label": count(score, "point") }, String(score)),
    el(
      "p.hint",
      {},
      phase ? `Phase ${number}: ${phaseText(phase)}` : `Phases left: ${remaining?.join(", ")}`,
    ),
    phase && isPlaying && phasePicture(phase),
  );
}

async function undo() {
  const { version } = store.pad;
  if (
    await confirmed(
      "Undo the last change?",
      "Undo it",
      "That is the latest round, correction or change of players.",
    )
  )
    await act("undo", { version });
}

const undoButton = () => store.pad.can_edit && store.pad.can_undo && button("Undo", undo);

function duringGame() {
  if (!store.pad.can_edit)
    return el("p.hint", {}, "The scorekeeper enters each round, and it shows here at once.");
  const label = store.pad.playoff.length ? "Enter the playoff" : `Enter round ${nextRound()}`;
  return [
    outbox.length > 0 &&
      el(
        "p.notice",
        { role: "status" },
        `${count(outbox.length, "round")} kept on this phone, waiting to be sent.`,
      ),
    button(label, () => enterRound(nextRound()), "primary", { "data-key": "enter" }),
    undoButton(),
  ];
}

function afterGame() {
  const { rematch, can_edit: canEdit } = store.pad;
  const playAgain = () =>
    tryTo("rematch").then(() => location.assign(`/s/${store.pad.rematch}/`), complain);
  return [
    rematch
      ? el("a.button.primary", { href: `/s/${rematch}/` }, "Go to the rematch")
      : canEdit && button("Rematch", playAgain, "primary"),
    button("Share the result", shareResult),
    undoButton(),
  ];
}

function shareResult() {
  const { players, ranking, winners } = store.pad;
  const lines = ranking.map(
    (place, rank) => `${rank + 1}. ${nameOf(place)}: ${count(players[place].score, "point")}`,
  );
  const text = [
    `${rules.name}: ${victory(winners.map(nameOf))}`,
    ...lines,
    $(".share").dataset.url,
  ].join("\n");
  if (navigator.share) navigator.share({ text }).catch(() => {});
  else copy(text);
}

store.live = new Live({
  path: `scorepads/${code}/`,
  changed: (pad) => {
    const isFirst = !store.pad;
    const isNews = !isFirst && pad.outlook && pad.outlook !== store.pad.outlook;
    store.pad = pad;
    store.draw();
    if (isNews) scrollTo(0, 0);
    if (isFirst && pad.can_edit) resumeEntry();
  },
});
store.live.start();
startOutbox(openEntry);
