import { post } from "../site/api.js";
import { complain } from "../site/dialogs.js";
import { $, pageData } from "../site/dom.js";
import { distinctNames } from "../site/words.js";

export const code = $("#pad").dataset.code;
export const api = `/api/v1/scorepads/${code}/`;
/** @type {Rules} */
export const rules = pageData("rules-data");

export const store = {
  pad: /** @type {Pad} */ (/** @type {unknown} */ (null)),
  live: /** @type {import("../site/live.js").Live} */ (/** @type {unknown} */ (null)),
  draw: () => {},
};

/** @param {number} place */
export const nameOf = (place) => distinctNames(store.pad.players)[place];

/** Throws if it is refused.
 * @param {string} action @param {Record<string, unknown>} [fields] */
export async function tryTo(action, fields = {}) {
  store.live.accept(
    await post(`${api}actions/`, { action, version: store.pad.version, ...fields }),
  );
}

/** @param {string} action @param {Record<string, unknown>} [fields] */
export const act = (action, fields) => tryTo(action, fields).catch(complain);
