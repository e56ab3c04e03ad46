import { keepAwake } from "../site/awake.js";
import { $, $$, button, el, show } from "../site/dom.js";
import { forgetPad, keepPad, keptPad } from "../site/kept-pads.js";
import { Live } from "../site/live.js";
import { keepThisPage } from "../site/offline.js";
import { tab } from "../site/storage.js";
import { say } from "../site/words.js";
import "../rulesets/referee.js";
import { drawBoard } from "./board.js";
import { drawChoices } from "./choices.js";
import { hasEnded, stopAhead } from "./ending.js";
import { openDraft, resumeEntry } from "./entry.js";
import { drawHistory } from "./history.js";
import { drawManage } from "./manage.js";
import { startOutbox } from "./outbox.js";
import { askIfRefused } from "./settle.js";
import { queue } from "./shelf.js";
import { code, isReadable, language, revision, rules, store } from "./store.js";
import { upgradeStorage } from "./upgrade.js";
import { draftNotices, queueNotice } from "./waiting.js";

// How long the server has to answer, before the scorepad opens as this phone last saw it.
const PATIENCE = 1500;
const CLOCK = 15_000;
// All that the server says in words. A scorepad works without it, until it is heard again.
const WORDLESS = { outlook: "", warning: null, deck: null, undo: null, newer_rules: null };

store.draw = () => {
  if ($("#pad").hidden) return;
  $("#pad").dataset.version = store.pad.version;
  drawBoard();
  show($("#drafts"), draftNotices());
  show($("#queue"), queueNotice());
  drawChoices();
  drawHistory();
  drawManage();
  askIfRefused();
  stayAwake();
};

let lastChange = "";

/** Trying the queue again is no sign that anyone is still playing. */
function stayAwake() {
  const change = `${store.pad.version} ${queue.all().length}`;
  if (change !== lastChange) keepAwake(!hasEnded());
  lastChange = change;
}

function begin() {
  const oldDraft = upgradeStorage();
  if (oldDraft) openDraft(oldDraft);
  else resumeEntry();
  startOutbox();
  setInterval(() => !$("#pad").hidden && stopAhead() && drawBoard(), CLOCK);
}

/** @param {Pad} pad */
function showPad(pad) {
  const isFirst = !store.pad;
  const isNews = !isFirst && pad.outlook && pad.outlook !== store.pad.outlook;
  store.pad = pad;
  if (isFirst) begin();
  store.draw();
  if (isNews) scrollTo(0, 0);
}

/** @param {Pad} pad */
function hear(pad) {
  const isForThisPage = pad.revision === revision;
  $("#pad").hidden = !isForThisPage;
  show($("#other-rules"));
  if (!isForThisPage) return fetchOtherRules(pad.version);
  keepPad(code, rules.name, { ...pad, language });
  showPad(pad);
}

/** The page is made for one revision. On a bad signal, a reload may bring the same page back.
 * @param {number} version */
function fetchOtherRules(version) {
  const [key, reload] = [`reloaded ${code}`, () => location.reload()];
  const told = el("span", {}, say("This scorepad's rules have changed."));
  show($("#other-rules"), el("div.notice.kept", {}, told, button(say("Reload"), reload, "small")));
  if (tab.recall(key) === version) return;
  tab.remember(key, version);
  if (tab.recall(key) === version) reload();
}

function gone() {
  forgetPad(code);
  keepAwake(false);
  for (const part of $$("#pad, .pad-head .buttons")) part.hidden = true;
  for (const dialog of $$("dialog[open]")) dialog.close();
  $("#connection").textContent = say("This scorepad has been deleted.");
}

function openAsKept() {
  const kept = keptPad(code);
  if (kept?.revision === revision && !store.pad && !$("#pad").hidden)
    showPad(isReadable(kept) ? kept : { ...kept, ...WORDLESS });
}

store.live = new Live({ path: `scorepads/${code}/`, changed: hear, repeated: hear, gone });
store.live.start();
setTimeout(openAsKept, navigator.onLine ? PATIENCE : 0);
keepThisPage();
