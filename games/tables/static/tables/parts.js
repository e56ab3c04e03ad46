// What a round doesn't need is fetched when it is first wanted.
import { unreachable } from "../site/api.js";
import { complain } from "../site/dialogs.js";
import { $, el, pause } from "../site/dom.js";
import { fetchScript } from "../site/on-demand.js";
import { say } from "../site/words.js";
import { isTv } from "./store.js";

/** @typedef {{
 *   fairness: typeof import("./fairness.js"),
 *   finale: typeof import("./finale.js"),
 *   lobby: typeof import("./lobby.js"),
 *   menu: typeof import("./menu.js"),
 *   notices: typeof import("./notices.js"),
 *   results: typeof import("./results.js"),
 *   revised: typeof import("./revised.js"),
 *   seats: typeof import("./seats.js"),
 *   stopping: typeof import("./stopping.js"),
 * }} Parts */

const RETRY = 1000;
const PATIENCE = 8000;
const MATS = "mats.css";
const OUTCOMES = [MATS, "../site/results.css", "outcomes.css"];
/** @type {Record<string, string[]>} */
const STYLES = {
  fairness: OUTCOMES,
  finale: OUTCOMES,
  lobby: [MATS, "lobby.css"],
  results: OUTCOMES,
};

/** Those that have come. */
export const parts = /** @type {Parts} */ ({});
let isOpening = false;

/** Throws if the site is out of reach. @param {keyof Parts} name */
async function load(name) {
  if (parts[name]) return;
  const script = await fetchScript(`${name}.js`, import.meta.url);
  await Promise.all((STYLES[name] ?? []).map(addStyles));
  parts[name] = script;
}

/** They go after the mats' and before the table's own, which may override them.
 * @param {string} path */
function addStyles(path) {
  const { href } = new URL(path, import.meta.url);
  if ($(`link[href="${href}"]`)?.sheet) return undefined;
  return new Promise((onload, reject) => {
    const onerror = () => {
      link.remove();
      reject(unreachable());
    };
    const link = el("link", { rel: "stylesheet", href, onload, onerror });
    if (path === MATS) $("link[href$='/panels.css']").after(link);
    else $("link[href$='/felt.css']").before(link);
  });
}

/** For a screen: keeps trying until it has come. @param {keyof Parts} name */
export async function awaitPart(name) {
  const tellAndWait = () => {
    $("#connection").textContent = say("Reconnecting…");
    return pause(RETRY);
  };
  for (let tries = 0; !parts[name]; tries++) {
    await Promise.race([load(name).catch(tellAndWait), pause(PATIENCE)]);
    if (tries && parts[name]) $("#connection").textContent = "";
  }
}

/** For a tap, which says so if the part can't be had. A second tap meanwhile does nothing.
 * @template {keyof Parts} Name @param {Name} name @param {(part: Parts[Name]) => unknown} use */
export const withPart = (name, use) => async () => {
  if (isOpening) return;
  isOpening = true;
  await load(name).catch(complain);
  isOpening = false;
  if (parts[name]) use(parts[name]);
};

/** @param {View} view */
export const screenOf = ({ status }) =>
  /** @type {"lobby" | "results" | "finale" | undefined} */ (
    { lobby: "lobby", between_rounds: "results", finished: "finale" }[status]
  );

/** @param {View} view */
export const hasNotices = ({ you, waiting, news }) =>
  !isTv && (you === null || waiting.length + news.length > 0);
