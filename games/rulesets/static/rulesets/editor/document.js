// The one document behind the two views. Every change to it is a step that can be undone.
import { newToken } from "../../site/api.js";
import { $ } from "../../site/dom.js";
import {
  dropSpare,
  editorUrl,
  isSameWork,
  keepHistory,
  keepSpare,
  keptHistory,
  newSpareKey,
  pathOf,
  spares,
} from "./drafts.js";
import { readFields } from "./fields.js";
import { History } from "./history.js";

const page = $("#editor");
const here = editorUrl(page.action);

// Someone may have typed before the scripts arrived.
const typedEarly = readFields($("#form-view"));
/** The rules as the server sent them. */
export const start = asSent();

const kept = keptHistory(pathOf(here));
const history = kept ?? new History([{ ...start }]);
/** @type {(() => void)[]} */
const listeners = [];
let spareKey = newSpareKey();
let isClosed = false;

export const current = () => history.now;
/** @param {number} by */
export const canMove = (by) => history.canMove(by);
export const endTyping = () => history.endTyping();
export const isUnsaved = (doc = current()) =>
  !doc.untouched && (Boolean(doc.token) || !isSameWork(doc, start));

/** @param {() => void} listener  called after each step, undo and redo */
export function onChange(listener) {
  listeners.push(listener);
}

/** What the server reads the rules from. */
export function posted(doc = current()) {
  const data = new URLSearchParams(doc.source === "form" ? `${doc.form}` : { yaml: `${doc.yaml}` });
  data.set("source", doc.source);
  return data;
}

/** Takes what the form now shows as the next step. @param {Element} [typingIn] */
export function formEdited(typingIn) {
  const form = readFields($("#form-view"));
  if (form !== current().form) change({ source: "form", form, yaml: null }, typingIn);
}

/** @param {string} yaml @param {Element} [typingIn] */
export function yamlEdited(yaml, typingIn) {
  change({ source: "yaml", yaml, form: null, commented: "" }, typingIn);
}

/** @param {Partial<Doc>} changes @param {Element} [typingIn] */
export function change(changes, typingIn) {
  step(() => history.add({ ...current(), untouched: false, ...changes }, typingIn));
}

/** @param {number} by  -1 undoes, and 1 redoes */
export function move(by) {
  step(() => history.move(by));
}

/** Adds what has been learned about a step, which is no change to its rules.
 * @param {Doc} doc @param {Partial<Doc>} facts */
export function annotate(doc, facts) {
  Object.assign(doc, facts);
  keep();
}

/** Goes on with another draft. This one is kept too. @param {Doc} doc */
export function takeUp(doc) {
  leaveSpare();
  step(() => history.add(doc));
}

/** The page is fetched again, since the saved rules may have moved on. */
export function startOver(url = current().url) {
  change({ untouched: true, token: "" });
  location.replace(url);
}

/** Earlier steps get the token too: a save after an undo is still a save of the same rules. */
export function saveToken() {
  const { url, token } = current();
  if (token) return token;
  const fresh = newToken();
  for (const doc of history.steps) if (doc.url === url) doc.token ||= fresh;
  annotate(current(), { untouched: false });
  return fresh;
}

/** For a token that saved nothing. Kept, it would make two tabs' copies of a draft one ruleset.
 * @param {string} token */
export function dropToken(token) {
  for (const doc of history.steps) if (doc.token === token) doc.token = "";
  keep();
}

/** The rules are saved, and so are a draft no longer. */
export function close() {
  isClosed = true;
  keepHistory(pathOf(here), null);
  dropSpare(spareKey);
}

/** @returns {Doc} */
function asSent() {
  page.reset();
  const yaml = $("[name=yaml]").value;
  return {
    url: here,
    origin: page.dataset.origin,
    language: document.documentElement.lang,
    replacing: $("[name=replacing]").value,
    source: page.dataset.source,
    form: readFields($("#form-view")),
    yaml,
    commented: "comments" in page.dataset ? yaml : "",
    untouched: true,
  };
}

/** @param {() => void} act  on the history */
function step(act) {
  if (isClosed) return;
  const before = current();
  act();
  if (current().url !== before.url) leaveSpare(before);
  keep();
  for (const listener of listeners) listener();
}

function leaveSpare(doc = current()) {
  if (isUnsaved(doc)) keepSpare(spareKey, doc, true);
  spareKey = newSpareKey();
}

function keep(left = false) {
  if (isClosed) return;
  const { url } = current();
  if (url !== editorUrl(location.href)) window.history.replaceState(null, "", url);
  keepHistory(pathOf(here), history.steps.length > 1 || isUnsaved() ? history : null);
  if (isUnsaved()) keepSpare(spareKey, current(), left);
  else dropSpare(spareKey);
}

/** Goes on with this tab's work on this page, or else with what a closed tab left of it. */
function resume() {
  if ("posted" in page.dataset) return takeUp({ ...start, untouched: false });
  const own = kept?.lastAt(here);
  const left = spares().find(({ doc, left }) => left && doc.url === here)?.doc;
  const resumed = own ?? left ?? (kept ? start : current());
  if (resumed !== current()) history.add({ ...resumed });
  if (current().untouched) Object.assign(current(), start);
  if (current().untouched && typedEarly !== start.form) {
    change({ source: "form", form: typedEarly, yaml: null });
  }
  keep();
}

resume();
addEventListener("pagehide", () => keep(true));
// A page that comes back from the browser's memory has missed what happened since.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
