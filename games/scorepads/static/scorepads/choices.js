// The buttons that stay at the foot of the screen.

import { request } from "../site/api.js";
import { complain, confirmed } from "../site/dialogs.js";
import { $, button, el, show } from "../site/dom.js";
import { say } from "../site/words.js";
import { nextEntry } from "./ahead.js";
import { hasEnded, isLastWaiting, isTimeUp } from "./ending.js";
import { enterRound } from "./entry.js";
import { roundName } from "./naming.js";
import { act } from "./outbox.js";
import { shareResult } from "./result.js";
import { askWhichRules } from "./revised.js";
import { queue } from "./shelf.js";
import { api, store, tryTo } from "./store.js";

export function drawChoices() {
  show($("#choices"), hasEnded() ? afterGame() : duringGame());
}

async function undo() {
  const { version, undo: effect } = store.pad;
  if (await confirmed(say("Undo the last change?"), say("Undo it"), effect ?? ""))
    act("undo", { version });
}

/** While changes wait, the scorepad's last one isn't the last that this phone made. */
const undoButton = () =>
  store.pad.can_edit &&
  store.pad.can_undo &&
  button(say("Undo"), undo, "", { disabled: queue.all().length > 0 });

const playOnButton = () =>
  button(say("Play on"), () => act("stop_at"), "", { "data-one-tap": true });

function duringGame() {
  if (!store.pad.can_edit)
    return el("p.hint", {}, say("The scorekeeper enters each round, and it shows here at once."));
  if (isLastWaiting()) return [isTimeUp() && playOnButton(), undoButton()];
  const next = nextEntry();
  const isEntered =
    next.isPlayoff &&
    queue.all().some((change) => change.kind === "round" && change.isPlayoff && !change.round);
  return [
    button(say("Enter {round}", { round: roundName(next) }), enterRound, "primary", {
      "data-key": "enter",
      disabled: isEntered,
    }),
    undoButton(),
  ];
}

function afterGame() {
  const { rematch, can_edit: canEdit, out_of_time: wasTimeUp } = store.pad;
  // Only this page sends its queue, and a rematch leads away from it.
  const disabled = queue.all().length > 0;
  return [
    rematch
      ? el("a.button.primary", { href: `/s/${rematch}/` }, say("Go to the rematch"))
      : canEdit && button(say("Rematch"), startRematch, "primary", { disabled }),
    button(say("Share the result"), shareResult, "", { "data-one-tap": true }),
    canEdit && wasTimeUp && !rematch && playOnButton(),
    undoButton(),
  ];
}

let isStarting = false;

async function startRematch() {
  if (isStarting) return;
  isStarting = true;
  await playAgain().catch(complain);
  isStarting = false;
}

async function playAgain() {
  // A scorepad that has been idle for a day isn't told that its rules were revised.
  const { newer_rules: newer } = await request(api);
  const revision = newer && (await askWhichRules(newer));
  if (revision === undefined) return;
  await tryTo("rematch", { revision });
  location.assign(`/s/${store.pad.rematch}/`);
}
