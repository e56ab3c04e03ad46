// Rounds wait here, across reloads, until the server has them. Each carries a token, so sending
// one twice enters it once; and none is sent over a round that it hasn't seen.
import { Refusal, request } from "../site/api.js";
import { choose } from "../site/dialogs.js";
import { el } from "../site/dom.js";
import { recall, remember } from "../site/storage.js";
import { api, code, nameOf, store } from "./store.js";

/**
 * @typedef {{points: string, laid_down: boolean, went_out: boolean, phase: number | null, tapped: string[]}} Line
 * @typedef {object} Entry
 * @property {number} number  of the round
 * @property {Record<number, Line>} lines  by player id
 * @property {boolean} isPlayoff
 * @property {string} token
 * @property {string | null} replaces  for a correction: the round as it was seen
 * @property {boolean} [overrule]
 */

const KEY = `outbox ${code}`;
const RETRY = 3000;
/** @type {Entry[]} */
export const outbox = recall(KEY, []);
let sending = false;
/** @type {(entry: Entry, refusal: Refusal) => void} */
let giveBack = () => {};

/** @param {typeof giveBack} refused  is given an entry that the server won't take */
export function startOutbox(refused) {
  giveBack = refused;
  setInterval(flush, RETRY);
  addEventListener("online", flush);
}

/** What was entered for a round, whoever sits where now.
 * @param {number} number */
export function fingerprint(number) {
  const results = store.pad.rounds[number - 1]?.results ?? [];
  const lines = results.map(
    (r, place) => r && [store.pad.players[place].id, r.points, r.laid_down, r.went_out],
  );
  return lines.filter(Boolean).sort().join(" ");
}

/** @param {Entry} entry */
export function submit(entry) {
  outbox.push(entry);
  save();
  flush();
}

function save() {
  remember(KEY, outbox.length ? outbox : null);
  store.draw();
}

async function flush() {
  // A refused entry reopens its dialog, which must not land on another.
  if (sending || !store.pad || document.querySelector("dialog[open] .entry-row")) return;
  sending = true;
  try {
    while (outbox.length && (await deliver(outbox[0]))) {
      outbox.shift();
      save();
    }
  } finally {
    sending = false;
  }
}

/** Says whether the entry is done with.
 * @param {Entry} entry @returns {Promise<boolean>} */
async function deliver(entry) {
  const { rounds, players, version } = store.pad;
  const isCurrent =
    entry.replaces === null
      ? rounds.length === entry.number - 1
      : fingerprint(entry.number) === entry.replaces;
  const results = players.map(({ id }) => {
    const line = entry.lines[id];
    return line
      ? {
          points: Number(line.points),
          laid_down: line.laid_down,
          went_out: line.went_out,
          phase: line.phase,
        }
      : null;
  });
  // With a version that can't be right, the server accepts only a round that it has already.
  const body = {
    version: isCurrent ? version : -1,
    results,
    token: entry.token,
    overrule: Boolean(entry.overrule),
  };
  const [url, method] =
    entry.replaces === null ? [`${api}rounds/`, "POST"] : [`${api}rounds/${entry.number}/`, "PUT"];
  try {
    store.live.accept(await request(url, method, body));
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.passing) return false;
    if (error.code !== "stale") return handBack(entry, error);
    store.live.accept(await request(api).catch(() => store.pad));
    if (isCurrent) return store.pad.version > version && deliver(entry);
    return resolve(entry);
  }
}

/** @param {Entry} entry @param {Refusal} refusal */
function handBack(entry, refusal) {
  outbox.shift();
  save();
  giveBack(entry, refusal);
  return false;
}

/** @param {Entry} entry */
async function resolve(entry) {
  const theirs = store.pad.rounds[entry.number - 1];
  /** @param {{points: number | string, laid_down: boolean, went_out: boolean} | null | undefined} line */
  const said = (line) =>
    line
      ? `${Number(line.points)}${line.went_out ? ", out" : line.laid_down ? ", down" : ""}`
      : "–";
  const rows = store.pad.players.map(({ id }, place) => [
    nameOf(place),
    said(theirs?.results[place]),
    said(entry.lines[id]),
  ]);
  const table = el(
    "table",
    {},
    el(
      "tr",
      {},
      ["Player", "Theirs", "Yours"].map((text) => el("th", { scope: "col" }, text)),
    ),
    rows.map((row) =>
      el(
        "tr",
        {},
        row.map((text) => el("td", {}, text)),
      ),
    ),
  );
  /** @type {[string, string][]} */
  const answers = [
    [theirs ? "Keep theirs" : "Drop mine", "drop"],
    ["Add mine as the next round", "add"],
  ];
  if (theirs) answers.splice(1, 0, ["Use mine instead", "replace"]);
  const answer = await choose(`Another phone changed round ${entry.number}`, answers, table);
  // Closing the question puts the entry back in front of its author, with nothing decided.
  if (answer === undefined)
    return handBack(
      entry,
      new Refusal(409, {
        message: `Round ${entry.number} was changed on another phone. Save to compare the two again.`,
      }),
    );
  if (answer === "replace") entry.replaces = fingerprint(entry.number);
  if (answer === "add")
    Object.assign(entry, { replaces: null, number: store.pad.rounds.length + 1 });
  return answer === "drop" || deliver(entry);
}
