// Buttons for the answers that are words, since a phone's number pad has no letters.
import { $, $$, on } from "../../site/dom.js";
import { formEdited } from "./document.js";

/** @param {HTMLElement} pick @returns {HTMLInputElement} */
const fieldOf = (pick) => $("input", pick.closest(".question") ?? pick);

export function markPicks() {
  // The other deck's colors are out of sight, unless an older draft has some of them.
  for (const box of $$(".one-kind input"))
    box.parentElement.classList.toggle("ticked", box.checked);
  for (const pick of $$("[data-pick]")) {
    const field = fieldOf(pick);
    if ("numeric" in field.dataset) field.inputMode = "numeric";
    pick.setAttribute(
      "aria-pressed",
      field.value.trim().toLowerCase() === pick.dataset.pick.toLowerCase(),
    );
  }
}

on("click", "[data-pick]", (pick) => {
  fieldOf(pick).value = pick.dataset.pick;
  formEdited();
});
// A digit takes the place of the word.
on("focusin", ".picks .short", (field) => /^\D/.test(field.value) && field.select());
