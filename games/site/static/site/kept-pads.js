// The scorepads that this phone has opened lately, as it last saw them.
import { request } from "./api.js";
import { $$, el, show } from "./dom.js";
import { keysUnder, recall, remember } from "./storage.js";
import { listed, say } from "./words.js";

const PREFIX = "kept pad ";
const MOST = 12;
const MOST_LOOKED_UP = 3;
const PATIENCE = 1500;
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

/** With no signal there is no other way to the older ones, so they are all listed.
 * @param {HTMLElement} box  `data-kept-pads` is "all", or "tonight" @param {boolean} isCutOff */
function list(box, isCutOff) {
  const isForAll = isCutOff || box.dataset.keptPads === "all";
  const kept = all().filter((each) => isForAll || isTonights(each));
  box.hidden = !kept.length;
  show($$("ul", box)[0], kept.map(item));
}

/** Whether the server answers. A scorepad that it no longer has is forgotten. @param {Kept} kept */
const lookUp = ({ code }) =>
  request(`/api/v1/scorepads/${code}/`).then(
    () => true,
    ({ status, passing }) => {
      if (status === 404) forgetPad(code);
      return !passing;
    },
  );

for (const box of $$("[data-kept-pads]")) {
  list(box, false);
  const late = setTimeout(list, PATIENCE, box, true);
  Promise.all(all().slice(0, MOST_LOOKED_UP).map(lookUp)).then((answered) => {
    clearTimeout(late);
    list(box, answered.includes(false));
  });
}
