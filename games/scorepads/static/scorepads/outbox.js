// Sends the queue, in order. Each change carries a token, so sending it twice makes it once. One
// that is refused stays at the head until its author settles it.
import { newToken, Refusal, request } from "../site/api.js";
import { clashOf } from "./ahead.js";
import { faceOf, linesIn, resultOf, sayTheSame } from "./lines.js";
import { everyone, seatedAs } from "./people.js";
import { queue } from "./shelf.js";
import { api, language, store } from "./store.js";

const RETRY = 3000;
// With a version that can't be right, the server agrees only to a change that it has already.
const NO_VERSION = -1;
let sending = false;

export function startOutbox() {
  setInterval(flush, RETRY);
  addEventListener("online", flush);
  // Another tab may have changed the queue, while this one was open or was in the history.
  for (const type of ["storage", "pageshow"]) addEventListener(type, () => store.draw());
  flush();
}

/** Puts a change in the queue, or back in the place that it has.
 * @param {PadChange} change */
export function submit(change) {
  queue.put({ ...change, refusal: undefined });
  store.draw();
  flush();
}

/** @param {PadChange} change */
export function withdraw(change) {
  queue.remove(change);
  store.draw();
  flush();
}

/** @param {PadAction["body"]["action"]} action @param {Record<string, unknown>} [fields] */
export function act(action, fields = {}) {
  submit({ kind: "action", token: newToken(), body: { action, ...fields } });
}

async function flush() {
  if (sending || !queue.all().length) return;
  sending = true;
  try {
    for (let head = nextToSend(); head; head = nextToSend()) {
      store.draw();
      await deliver(head);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  } finally {
    sending = false;
    store.draw();
  }
}

/** The page has heard of a version that it can't show, and so waits to be loaded again. */
const isForOtherRules = () => store.live.version > store.pad.version;

/** As far as its own players go: a latecomer's arrival may still be waiting behind it.
 * @param {PadEntry} entry @param {PadLines} lines @returns {PadEntry} */
function correctedTo(entry, lines) {
  const own = entry.players.map((id) => [id, lines[id] ?? { ...entry.lines[id], satOut: true }]);
  return { ...entry, lines: { ...entry.lines, ...Object.fromEntries(own) }, refusal: undefined };
}

/** @returns {PadChange | null | undefined} */
function nextToSend() {
  if (isForOtherRules()) return null;
  const [head, ...behind] = queue.all();
  if (!head?.refusal) return head;
  if (head.kind !== "round") return null;
  // Its author may have corrected or deleted it already, by a change that waits behind it.
  const later = behind.find(
    (change) => change.kind !== "action" && change.round === (head.round ?? head.token),
  );
  if (!later || later.kind === "action" || !sayTheSame(later.base, linesIn(head))) return null;
  if (later.kind === "round") {
    const corrected = correctedTo(head, linesIn(later));
    const base = linesIn(corrected);
    if (sayTheSame(base, linesIn(later))) queue.remove(later);
    else if (sayTheSame(base, later.base)) return null;
    else queue.put({ ...later, base });
    queue.put(corrected);
  } else {
    queue.remove(head);
    if (head.round) queue.put({ ...later, base: head.base });
    else queue.remove(later);
  }
  return nextToSend();
}

/** Throws if the server can't answer for now.
 * @param {PadChange} change */
async function deliver(change) {
  const { version } = store.pad;
  try {
    store.live.accept(await send(change, clashOf(change) ? NO_VERSION : version));
    queue.remove(change);
  } catch (error) {
    if (!(error instanceof Refusal) || error.passing) throw error;
    if (error.status === 409) store.live.accept(await request(api));
    // It is tried again if the scorepad has moved on, or another tab has settled it meanwhile.
    const isAsSent = JSON.stringify(queue.get(change.token)) === JSON.stringify(change);
    const refusal = { message: error.message, slips: error.body.slips, language };
    if (store.pad.version === version && !isForOtherRules() && isAsSent)
      queue.put({ ...change, refusal });
  }
}

/** @param {PadChange} change @param {number} version */
function send(change, version) {
  const { token } = change;
  if (change.kind === "action") {
    const { player_ids: ids, ...body } = change.body;
    const order = ids && { player_ids: seatedAs(store.pad.players, ids).map(({ id }) => id) };
    return request(`${api}actions/`, "POST", { version, token, ...body, ...order });
  }
  const path = `${api}rounds/${store.pad.rounds.findIndex(({ id }) => id === change.round) + 1}/`;
  if (change.kind === "deletion") {
    const query = new URLSearchParams({ version: `${version}`, token, round_id: change.round });
    return request(`${path}?${query}`, "DELETE");
  }
  const lines = linesIn(change);
  const takenOut = Object.keys(change.base).filter((id) => !(id in lines));
  // A latecomer may have been turned away.
  const known = Object.entries(lines).filter(([id]) => everyone().some((p) => p.id === Number(id)));
  const results = known.map(([id, line]) => ({
    player_id: Number(id),
    ...resultOf(line),
    // A blank isn't a 0: the server says so if the round is scored after all.
    ...(line.points.trim() ? { faces: line.tapped.map(faceOf) } : { points: null }),
  }));
  const body = {
    version,
    token,
    results: [...results, ...takenOut.map((id) => ({ player_id: Number(id), sat_out: true }))],
    at: change.at,
    accepted_slips: change.accepted,
    overrule: change.overrule,
  };
  return change.round
    ? request(path, "PUT", { ...body, round_id: change.round })
    : request(`${api}rounds/`, "POST", body);
}
