// What the table's parts share. They read it when they draw, and again when they are tapped.
import { post, Refusal } from "../site/api.js";
import { clearToast, complain } from "../site/dialogs.js";
import { $, pageData } from "../site/dom.js";

const SLOW = 500; // A move that takes longer says that it is on its way.
export const code = $("#table").dataset.code;
export const isTv = "tv" in $("#table").dataset;
export const api = `/api/v1/tables/${code}/`;
/** @type {Rules} */
export const rules = pageData("rules-data");

export const store = {
  /** What is on the screen, which trails the server while bots' moves are played back. */
  view: /** @type {View} */ (/** @type {unknown} */ (null)),
  live: /** @type {import("../site/live.js").Live} */ (/** @type {unknown} */ (null)),
  draw: () => {},
  /** Only a page with no seat loads the script that sets it. */
  drawJoin: () => {},
  /** The id of the card that is picked up, if any. */
  selected: /** @type {number | null} */ (null),
  sending: false,
  isSlow: false,
  /** Whether `view` trails the server. */
  isBehind: false,
  /** Why this browser has no seat. Views that go to every spectator leave it out. */
  farewell: /** @type {string | null} */ (null),
};

/** Those that only some rules have. The page loads their scripts, which add them here.
 * `about` gives the log's line for an event that only those rules have.
 * @type {{
 *   draw(): void,
 *   note?(event: TableEvent, view: View): void,
 *   about?(event: TableEvent, view: View): string | undefined,
 * }[]} */
export const panels = [];

export const isHost = () => store.view.you !== null && store.view.you === store.view.host;
export const canManage = () => isHost() && store.view.status !== "finished";
export const mySeat = () => (store.view.you === null ? null : store.view.seats[store.view.you]);
/** An answer to an offer is no turn. */
export const canMove = () =>
  store.view.status === "playing" && store.view.legal.some((move) => !move.offer);

/** The phase that everyone is on, if the rules keep them together. It is then said only once. */
export function sharedPhase() {
  const [phase, ...others] = store.view.seats.flatMap((seat) => (seat.in_game ? seat.phase : []));
  return rules.is_lockstep && others.every((other) => other === phase) ? phase : null;
}

/** @param {number} seat @param {View} [view] */
export const nameOf = (seat, view = store.view) => view.seats[seat]?.label;

/** @param {string} type @param {string} [card] */
export function legal(type, card) {
  return store.view.legal.filter((move) => move.type === type && (!card || move.card === card));
}

/** The lay-downs to hint at. The server's know nothing of any words that the table judges. */
export function hintedLays() {
  const lays = store.view.hints ? legal("lay") : [];
  return lays.filter((move) => !rules.phases[Number(move.phase ?? mySeat()?.phase) - 1].judged);
}

/** While one is on its way, a second tap does nothing. @param {Move} move */
export async function send(move) {
  if (store.sending) return;
  store.sending = true;
  const slow = setTimeout(setSlow, SLOW, true);
  try {
    await store.live.send(`${api}moves/`, { version: store.view.version, move });
  } catch (error) {
    if (error instanceof Refusal && error.code === "stale") store.live.refresh();
    complain(error);
  } finally {
    store.sending = false;
    clearTimeout(slow);
    if (store.isSlow) setSlow(false);
  }
}

/** @param {boolean} isSlow */
function setSlow(isSlow) {
  store.isSlow = isSlow;
  store.draw();
}

/** An answer about buying does no harm twice, so no move waits for it. It is posted, because a
 * socket gives no reply to one that comes late. @param {Move} move */
export function sendAnswer(move) {
  const posted = post(`${api}moves/`, { version: store.view.version, move });
  return posted.then((view) => store.live.accept(view), complain);
}

/** Anything that isn't a move. Throws if it is refused.
 * @param {string} action @param {Record<string, unknown>} [fields] */
export async function tryTo(action, fields = {}) {
  store.live.accept(await post(`${api}actions/`, { action, ...fields }));
  clearToast(); // An earlier try may have been refused.
}

/** @param {string} action @param {Record<string, unknown>} [fields] */
export const act = (action, fields) => tryTo(action, fields).catch(complain);
