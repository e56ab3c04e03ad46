// The dialog in which a round is filled in.

import { openDialog } from "../site/dialogs.js";
import { $$, button, el, select, show } from "../site/dom.js";
import { say, sentences } from "../site/words.js";
import { cardsCost, resultsOf } from "./lines.js";
import { ticksFor } from "./lockstep.js";
import { roundName } from "./naming.js";
import { everyone, hasLongNames, playersAhead, seatedAs } from "./people.js";
import { playerRow } from "./row.js";
import { standingsBefore } from "./standings.js";
import { rulesOf, store } from "./store.js";

// So many letters fit beside a row's buttons on a phone. Longer names go above them.
const LETTERS_BESIDE = 9;

/**
 * @param {PadEntry} entry  is changed as it is filled in
 * @param {object} options
 * @param {() => void} options.changed
 * @param {() => void} options.saved
 * @param {string} [options.problem]
 * @param {PadRefusal["slips"]} [options.slips]  those that `problem` tells of
 * @param {HTMLElement | null} [options.extra]  a last button
 */
export function openForm(entry, { changed, saved, problem, slips, extra }) {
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
    show(won, winner && el("p.notice.good", {}, wonOnTheSpot(winner.name, rules)));
    show(sitting, !entry.isPlayoff && sitOutMenu(rows, edited));
  };
  const edited = () => {
    entry.overrule = false;
    refresh();
    changed();
  };
  const [ticks, rules] = [ticksFor(entry), rulesOf(entry.round)];
  const people = peopleIn(entry);
  const rows = people.map((player) => playerRow(entry, player, ticks, edited));
  const sitting = el("div.sit-out");
  const hint = entry.isPlayoff ? say("Who went out first?") : instructions(ticks, rules);
  const won = el("div", { role: "status" });
  const form = el(
    "form.stack",
    {},
    problem ? el("p.notice.bad", { role: "alert" }, problem) : el("p.hint", {}, hint),
    el(
      `div.${hasLongNames(people, LETTERS_BESIDE) ? "long-names" : ""}`,
      {},
      rows.map((row) => row.element),
      won,
    ),
    el("button.primary", {}, say("Save {round}", { round: roundName(entry) })),
    slips && button(say("That's what happened: save anyway"), () => save(slips)),
    sitting,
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
    ? say("Correct {round}", { round: roundName(entry) })
    : say("Enter {round}", { round: roundName(entry) });
  const dialog = openDialog(title, [form]);
  refresh();
  return dialog;
}

/** A round takes two. @param {ReturnType<typeof playerRow>[]} rows @param {() => void} edited */
function sitOutMenu(rows, edited) {
  const playing = rows.filter((row) => row.isIn());
  const label = say("Sit someone out");
  /** @type {[string | number, string][]} */
  const names = playing.map((row) => [rows.indexOf(row), row.name]);
  /** @param {any} event */
  const onchange = ({ target }) => {
    rows[target.value].sitOut();
    edited();
  };
  return (
    playing.length > 2 && select([["", label], ...names], "", { "aria-label": label, onchange })
  );
}

/** @param {PadTick[]} ticks @param {Rules} rules */
function instructions(ticks, rules) {
  if (!ticks.length) return say("Give the points left in each hand: 0 for whoever went out.");
  if (!ticks.includes("laid_down"))
    return say("Tap who went out first, then give the points left in each hand.");
  return sentences(
    cardsCost(rules)
      ? say("Tap who went out and who laid down, then give the points left in each hand.")
      : say("Tap who went out and who laid down."),
    rules.last_turn &&
      say("Only the first one out is Out. Anyone who empties their hand after that is Down."),
    rules.phases.some(({ laying }) => laying === "by_group") && say("Part of a phase isn't Down."),
  );
}

/** @param {string} name @param {Rules} rules */
function wonOnTheSpot(name, rules) {
  return sentences(
    say("{name} wins on the spot.", { name }),
    cardsCost(rules) && say("This round isn't scored."),
  );
}

/** As they were when its round was dealt. A correction lists those who could be added, too.
 * @param {PadEntry} entry @returns {PadPerson[]} */
function peopleIn({ round, token, players, isPlayoff }) {
  const [all, seated] = [everyone(), playersAhead().map(({ id }) => id)];
  const sent = store.pad.rounds.find(({ id }) => id === round);
  const dealt = sent ? [] : standingsBefore(round ?? token);
  const people = all.map((person, at) => ({
    ...person,
    ...(sent && { drawn: undefined, wins_with: resultsOf(sent)[at]?.wins_with }),
    ...dealt.find(({ id }) => id === person.id),
  }));
  return seatedAs(people, seated).filter(({ id }) => players.includes(id) || (round && !isPlayoff));
}
