// The form's lists: phases, action cards, notes and ranges of scores.
import { $, $$, on, pageData } from "../../site/dom.js";
import { draggable } from "../../site/drag.js";
import { say } from "../../site/words.js";
import { formEdited } from "./document.js";
import { addRow, filledRows, fillRow, rowIn, switchedBy, unfold } from "./fields.js";

/** The whole list, or with `row` just that phase, gives way to new ones.
 * @param {PhaseRow[]} phases @param {Element} [row] */
export function putPhases(phases, row) {
  const rows = phases.map((phase) => fillRow(addRow("phase"), phase));
  if (row) return row.replaceWith(...rows);
  $("[data-phases]").replaceChildren(...rows);
  // After any dialog has closed, and given the focus back to its button.
  setTimeout(() => $("[data-setting=phases]").scrollIntoView());
}

/** It takes the place of a blank row at the end. @param {PhaseRow} phase */
export function appendPhase(phase) {
  const last = $("[data-phases]").lastElementChild;
  return fillRow(last && !filledRows("phase").includes(last) ? last : addRow("phase"), phase);
}

export function renumber() {
  for (const [index, input] of $$("[name='phase.needs']").entries())
    input.setAttribute("aria-label", say("Phase {number}", { number: index + 1 }));
  for (const [index, input] of $$("[name=note]").entries())
    input.setAttribute("aria-label", say("Note {number}", { number: index + 1 }));
}

/** A card can be added once, and only while the deck has room for another kind. */
export function offerActions() {
  const names = $$("[name='action.name']").map(({ value }) => value.trim().toLowerCase());
  for (const add of $$("[data-add=action]")) {
    const name = JSON.parse(add.dataset.filled ?? "{}").name?.toLowerCase();
    add.disabled = names.length >= pageData("editor-data").most_actions || names.includes(name);
  }
}

/** Moves the neighbor instead of the row, which so keeps the focus.
 * @param {Element} row @param {number} by */
function shift(row, by) {
  if (by < 0 && row.previousElementSibling) row.after(row.previousElementSibling);
  if (by > 0 && row.nextElementSibling) row.before(row.nextElementSibling);
}

on("click", "[data-add]", ({ dataset }) => {
  const row = fillRow(addRow(dataset.add), JSON.parse(dataset.filled ?? "{}"));
  // A field would bring up a phone's keyboard, though a filled row needs no typing.
  $(dataset.filled ? "[data-row=remove]" : "input, textarea", row).focus();
  formEdited();
});

on("click", "[data-row]:not([data-row=build])", (control) => {
  const row = control.closest("li, .score-row");
  const action = control.dataset.row;
  if (action === "copy") {
    const copy = fillRow(addRow("phase"), rowIn(row));
    row.after(copy);
    $("textarea", copy).focus();
  } else if (action === "remove") {
    const neighbor = row.nextElementSibling ?? row.previousElementSibling;
    const add = $("[data-add]:not([data-filled])", row.closest(".question"));
    (neighbor ? $("[data-row=remove]", neighbor) : add).focus();
    row.remove();
  } else {
    shift(row, action === "up" ? -1 : 1);
  }
  formEdited();
});

on("click", "[data-edit]", (control) => {
  const field = $(`[name="${control.dataset.edit}"]`, control.closest(".phase-row"));
  unfold(field);
  field.focus();
});

on("keydown", ".phase-row", (row, event) => {
  const by = { ArrowUp: -1, ArrowDown: 1 }[/** @type {string} */ (event.key)];
  if (by && (event.altKey || event.target.matches("[data-grip]"))) {
    event.preventDefault();
    shift(row, by);
    formEdited();
  } else if (event.key === "Enter" && event.target.name === "phase.needs") {
    event.preventDefault();
    $("textarea", row.nextElementSibling ?? addRow("phase")).focus();
    formEdited();
  }
});
on(
  "keydown",
  ":is(.phase-row, .action-row) textarea",
  (_, event) => event.key === "Enter" && event.preventDefault(),
);

on("change", "[data-switch]", (box) => {
  switchedBy(box).value = box.checked ? "yes" : "";
  formEdited();
});

draggable("[data-grip]", (grip) => {
  const row = grip.closest(".phase-row");
  row.classList.add("lifted");
  /** @param {Element | null} other */
  const middle = (other) =>
    other ? other.getBoundingClientRect().top + other.clientHeight / 2 : Number.NaN;
  return {
    move(_, y) {
      while (y < middle(row.previousElementSibling)) shift(row, -1);
      while (y > middle(row.nextElementSibling)) shift(row, 1);
      if (y < 100 || y > innerHeight - 60) scrollBy(0, y < 100 ? -15 : 15);
    },
    end() {
      row.classList.remove("lifted");
      formEdited();
    },
  };
});
