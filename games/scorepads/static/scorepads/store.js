import { post } from "../site/api.js";
import { $, pageData } from "../site/dom.js";

export const code = $("#pad").dataset.code;
export const api = `/api/v1/scorepads/${code}/`;
export const language = document.documentElement.lang;
/** Whether what the server said is in this page's language. Earlier releases had only English.
 * @param {{language?: string}} kept */
export const isReadable = (kept) => (kept.language ?? "en") === language;
/** @type {PadData} */
const sent = pageData("pad-data");
export const { revision, ladder } = sent;
/** @type {PadRules} For the rounds to come. */
export const rules = { ...pageData("rules-data"), bonus: sent.bonus };

export const store = {
  pad: /** @type {Pad} */ (/** @type {unknown} */ (null)),
  live: /** @type {import("../site/live.js").Live} */ (/** @type {unknown} */ (null)),
  draw: () => {},
};

/** @param {number} place */
export const nameOf = (place) => store.pad.players[place].label;

/** Those that it was entered under. @param {string | null} round  its id */
export function rulesOf(round) {
  const { rounds, notes } = store.pad;
  const place = rounds.findIndex(({ id }) => id === round);
  const before = notes.filter((note) => note.kind === "revised" && note.after_round <= place);
  return place < 0 ? rules : (sent.earlier[before.length] ?? rules);
}

/** For what can't wait in the queue. Throws if it is refused.
 * @param {"share" | "rematch" | "use_revision"} action @param {Record<string, unknown>} fields */
export async function tryTo(action, fields) {
  store.live.accept(
    await post(`${api}actions/`, { action, version: store.pad.version, ...fields }),
  );
}
