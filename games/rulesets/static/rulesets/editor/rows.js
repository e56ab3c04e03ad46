// The form's lists: phases, notes and ranges of scores.
import { $, $$, on } from "../../site/dom.js";
import { draggable } from "../../site/drag.js";
import { edited } from "./document.js";

/** The rows that the latest new list took the place of. @type {Element[]} */
let replaced = [];

/** The server drops blank rows, so a problem's number counts only the filled ones.
 * @param {string} selector @returns {HTMLElement[]} */
export function filledRows(selector) {
  return $$(selector).filter((row) =>
    $$("input, textarea", row).some((input) => input.value.trim()),
  );
}

/** @param {string} kind  "phase", "note" or "score" @param {string} [text] */
export function addRow(kind, text = "") {
  const row = $(`#${kind}-row`).content.firstElementChild.cloneNode(true);
  $("input, textarea", row).value = text;
  $(`[data-${kind}s]`).append(row);
  return row;
}

/** @param {string[]} texts */
export function setPhases(texts) {
  replaced = [...$("[data-phases]").children];
  $("[data-phases]").replaceChildren();
  for (const text of texts) addRow("phase", text);
  $("[data-undo]").hidden = false;
  edited();
  // After any dialog has closed, and given the focus back to a button further down.
  setTimeout(() => $("[data-path=phases]").scrollIntoView());
}

on("click", "[data-undo]", (control) => {
  $("[data-phases]").replaceChildren(...replaced);
  control.hidden = true;
  edited();
});

export function renumber() {
  for (const [selector, noun] of [
    ["[name='phase.needs']", "Phase"],
    ["[name=note]", "Note"],
  ]) {
    $$(selector).forEach((input, index) => {
      input.setAttribute("aria-label", `${noun} ${index + 1}`);
    });
  }
}

/** Moves the neighbor instead of the row, which so keeps the focus.
 * @param {Element} row @param {number} by */
function shift(row, by) {
  if (by < 0 && row.previousElementSibling) row.after(row.previousElementSibling);
  if (by > 0 && row.nextElementSibling) row.before(row.nextElementSibling);
}

on("click", "[data-add]", ({ dataset }) => {
  $("input, textarea", addRow(dataset.add)).focus();
  renumber();
});

on("click", "[data-row]:not([data-row=build])", (control) => {
  const row = control.closest(".phase-row");
  const action = control.dataset.row;
  if (action === "copy") {
    const copy = row.cloneNode(true);
    row.after(copy);
    $("input", copy).focus();
  } else if (action === "remove") {
    const neighbor = row.nextElementSibling ?? row.previousElementSibling;
    (neighbor ? $("[data-row=remove]", neighbor) : $("[data-add=phase]")).focus();
    row.remove();
  } else {
    shift(row, action === "up" ? -1 : 1);
  }
  edited();
});

on("keydown", ".phase-row", (row, event) => {
  const by = { ArrowUp: -1, ArrowDown: 1 }[/** @type {string} */ (event.key)];
  if (by && (event.altKey || event.target.matches("[data-grip]"))) {
    event.preventDefault();
    shift(row, by);
    edited();
  } else if (event.key === "Enter" && event.target.name === "phase.needs") {
    event.preventDefault();
    $("input", row.nextElementSibling ?? addRow("phase")).focus();
    renumber();
  }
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
      edited();
    },
  };
});
