// The scorepads that this phone has opened lately, as it last saw them.
import { request } from "./api.js";
import { $$, el, show } from "./dom.js";
import { keysUnder, recall, remember } from "./storage.js";
import { listed, say } from "./words.js";

const PREFIX = "kept pad ";
const MOST = 12;
const TONIGHT = 18 * 3600_000;

/** @typedef {{code: string, name: string, seen: number, pad: Pad}} Kept */

/** @returns {Kept[]} the latest first */
const all = () =>
  keysUnder(PREFIX)
    .flatMap((key) => recall(key) ?? [])
    .sort((a, b) => b.seen - a.seen);

/** @param {string} code */
const hasWaiting = (code) => keysUnder(`queued ${code} `).length > 0;

/** @param {string} code @returns {Pad | undefined} */
export const keptPad = (code) => recall(PREFIX + code)?.pad;

/** @param {string} code @param {string} name  of its rules @param {Pad} pad */
export function keepPad(code, name, pad) {
  const isNew = !keptPad(code);
  remember(PREFIX + code, { code, name, seen: Date.now(), pad });
  for (const old of isNew ? all().slice(MOST) : []) if (!hasWaiting(old.code)) forgetPad(old.code);
}

/** @param {string} code */
export function forgetPad(code) {
  remember(PREFIX + code, null);
  navigator.serviceWorker?.controller?.postMessage({ forget: `/s/${code}/` });
}

/** @param {Kept} kept */
function item({ code, name, pad }) {
  const players = listed(pad.players.map(({ label }) => label));
  const state = pad.status === "finished" ? say("finished") : say("in play");
  return el(
    "li",
    {},
    el("a", { href: `/s/${code}/` }, say("{name}: {players}", { name, players })),
    el("span.hint", {}, hasWaiting(code) ? say("changes waiting to be sent") : state),
  );
}

/** @param {Kept} kept */
const isTonights = ({ code, seen, pad }) =>
  hasWaiting(code) || (pad.can_edit && pad.status === "playing" && Date.now() - seen < TONIGHT);

/** @param {HTMLElement} box  `data-kept-pads` is "all", or "tonight" */
function list(box) {
  const kept = all().filter((each) => box.dataset.keptPads === "all" || isTonights(each));
  box.hidden = !kept.length;
  show($$("ul", box)[0], kept.map(item));
  return kept;
}

for (const box of $$("[data-kept-pads]"))
  for (const { code } of list(box).slice(0, 3))
    request(`/api/v1/scorepads/${code}/`).catch(({ status }) => {
      if (status === 404) forgetPad(code);
      list(box);
    });
