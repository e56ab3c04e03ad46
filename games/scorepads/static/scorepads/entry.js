// Entering or correcting a round. Every tap is kept, so a reload loses nothing.
import { request } from "../site/api.js";
import { complain, confirmed, openDialog } from "../site/dialogs.js";
import { $, $$, button, el } from "../site/dom.js";
import { recall, remember } from "../site/storage.js";
import { fingerprint, outbox, submit } from "./outbox.js";
import { playerRow } from "./row.js";
import { api, code, rules, store } from "./store.js";

/** @typedef {import("./outbox.js").Entry} Entry */
/** @typedef {import("./outbox.js").Line} Line */

const DRAFT = `entry ${code}`;

export const nextRound = () =>
  store.pad.rounds.length + outbox.filter((entry) => entry.replaces === null).length + 1;

export function resumeEntry() {
  const draft = recall(DRAFT);
  if (draft?.isOpen) openEntry(draft.entry);
}

/** @param {number} number  of a past round, or of the next */
export function enterRound(number) {
  const { players, rounds, playoff } = store.pad;
  const past = rounds[number - 1];
  const draft = recall(DRAFT)?.entry;
  if (
    !past &&
    draft?.number === number &&
    `${Object.keys(draft.lines)}` === `${players.map(({ id }) => id).sort((a, b) => a - b)}`
  ) {
    return openEntry(draft);
  }
  /** @type {Record<number, Line>} */
  const lines = {};
  players.forEach(({ id }, place) => {
    const was = past?.results[place];
    if (past ? !was : playoff.length && !playoff.includes(place)) return;
    const points = was ? String(was.points) : playoff.length ? "0" : "";
    const phase = rules.order === "fixed" ? null : (was?.phase ?? null);
    lines[id] = {
      points,
      laid_down: !!was?.laid_down,
      went_out: !!was?.went_out,
      phase,
      tapped: [],
    };
  });
  const token = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const isPlayoff = past ? past.is_playoff : playoff.length > 0;
  openEntry({ number, lines, token, isPlayoff, replaces: past ? fingerprint(number) : null });
}

/** @param {Entry} entry @param {import("../site/api.js").Refusal} [refusal] */
export function openEntry(entry, refusal) {
  const title = entry.isPlayoff ? "the playoff" : `round ${entry.number}`;
  /** @param {boolean} isOpen */
  const keep = (isOpen) => remember(DRAFT, { entry, isOpen });
  let isSent = false;
  /** @param {boolean} overrule */
  const send = (overrule) => {
    if (isSent || !form.reportValidity()) return;
    isSent = true;
    dialog.close();
    submit({ ...entry, overrule });
    remember(DRAFT, null);
    scrollTo(0, 0);
  };
  const redraw = () => {
    for (const row of rows) row.refresh();
    keep(true);
  };
  const rows = store.pad.players.flatMap((player, place) =>
    entry.lines[player.id] ? playerRow(entry, player, place, redraw) : [],
  );
  const form = el(
    "form.stack",
    {},
    el(
      "p.hint",
      {},
      entry.isPlayoff
        ? "Who went out first?"
        : "Tap who went out and who laid down, then give the points left in each hand.",
    ),
    el(
      "div",
      {},
      rows.map((row) => row.element),
    ),
    refusal && el("p.notice.bad", { role: "alert" }, refusal.message),
    el("button.primary", {}, `Save ${title}`),
    refusal?.body.slips && button("That's what happened: save anyway", () => send(true)),
    entry.replaces !== null &&
      button("Delete this round", () => deleteRound(entry.number, dialog), "danger"),
  );
  form.addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    send(false);
  });
  // Enter moves to the next hand that has no points yet, and saves after the last.
  form.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    const blank = $$("input", form).find((input) => !input.value);
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || !blank) return;
    event.preventDefault();
    blank.focus();
  });
  const dialog = openDialog(`${entry.replaces === null ? "Enter" : "Correct"} ${title}`, [form]);
  dialog.addEventListener("close", () => isSent || $("dialog[open] .entry-row") || keep(false));
  redraw();
}

/** @param {number} number @param {HTMLDialogElement} dialog */
async function deleteRound(number, dialog) {
  const { version } = store.pad;
  if (
    !(await confirmed(
      `Delete round ${number}?`,
      "Delete it",
      "Later rounds are worked out again. You can undo this.",
    ))
  )
    return;
  await request(`${api}rounds/${number}/?version=${version}`, "DELETE").then((pad) => {
    store.live.accept(pad);
    dialog.close();
  }, complain);
}
