// The dialog in which a round is filled in.
import { openDialog } from "../site/dialogs.js";
import { $$, button, el, show } from "../site/dom.js";
import { say, sentences } from "../site/words.js";
import { prospectsOf } from "./draws.js";
import { cardsCost, resultsOf } from "./lines.js";
import { ticksFor } from "./lockstep.js";
import { playerRow } from "./row.js";
import { queue } from "./shelf.js";
import { everyone, rules, store } from "./store.js";

/**
 * @param {PadEntry} entry  is changed as it is filled in
 * @param {object} options
 * @param {() => void} options.changed
 * @param {() => void} options.saved
 * @param {string} [options.problem]
 * @param {HTMLElement | null} [options.extra]  a last button
 */
export function openForm(entry, { changed, saved, problem, extra }) {
  /** @param {{message: string}[]} slips  those that its author stands by */
  const save = (slips) => {
    if (!dialog.open || !form.reportValidity()) return;
    entry.accepted.push(...slips.map(({ message }) => message));
    dialog.close();
    saved();
    scrollTo(0, 0);
  };
  const refresh = () => {
    const winner = rows.find((row) => row.hasWon());
    for (const row of rows) row.refresh(!entry.isPlayoff && !winner);
    show(won, winner && el("p.notice.good", {}, wonOnTheSpot(winner.name)));
  };
  const edited = () => {
    entry.overrule = false;
    refresh();
    changed();
  };
  const ticks = ticksFor(entry);
  const rows = everyone()
    .filter(({ id }) => entry.players.includes(id))
    .map((player) => playerRow(entry, { ...player, ...prospectsIn(entry, player) }, ticks, edited));
  const slips = entry.refusal?.slips;
  const hint = entry.isPlayoff ? say("Who went out first?") : instructions(ticks);
  const won = el("div", { role: "status" });
  const form = el(
    "form.stack",
    {},
    problem ? el("p.notice.bad", { role: "alert" }, problem) : el("p.hint", {}, hint),
    el(
      "div",
      {},
      rows.map((row) => row.element),
      won,
    ),
    el("button.primary", {}, say("Save {round}", { round: entry.name })),
    slips && button(say("That's what happened: save anyway"), () => save(slips)),
    extra,
  );
  form.addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    save([]);
  });
  // Enter moves to the next hand that has no points yet, and saves after the last.
  form.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    const blank = $$("input:required", form).find((input) => !input.value);
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || !blank) return;
    event.preventDefault();
    blank.focus();
  });
  const title = entry.round
    ? say("Correct {round}", { round: entry.name })
    : say("Enter {round}", { round: entry.name });
  const dialog = openDialog(title, [form]);
  refresh();
  return dialog;
}

/** @param {PadTick[]} ticks */
function instructions(ticks) {
  if (!ticks.length) return say("Give the points left in each hand: 0 for whoever went out.");
  if (!ticks.includes("laid_down"))
    return say("Tap who went out first, then give the points left in each hand.");
  return sentences(
    cardsCost
      ? say("Tap who went out and who laid down, then give the points left in each hand.")
      : say("Tap who went out and who laid down."),
    rules.last_turn &&
      say("Only the first one out is Out. Anyone who empties their hand after that is Down."),
    rules.phases.some(({ laying }) => laying === "by_group") && say("Part of a phase isn't Down."),
  );
}

/** @param {string} name */
function wonOnTheSpot(name) {
  return sentences(
    say("{name} wins on the spot.", { name }),
    cardsCost && say("This round isn't scored."),
  );
}

/** As they were when `entry`'s round was dealt.
 * @param {PadEntry} entry @param {PadPerson} player @returns {import("./draws.js").Prospects} */
function prospectsIn(entry, player) {
  const sent = store.pad.rounds.find(({ id }) => id === entry.round);
  if (sent) {
    const result = resultsOf(sent)[everyone().indexOf(player)];
    return { drawn: undefined, wins_with: result?.wins_with };
  }
  const waiting = queue.all();
  const place = waiting.findIndex(({ token }) => token === (entry.round ?? entry.token));
  return prospectsOf(player, place < 0 ? waiting : waiting.slice(0, place));
}
