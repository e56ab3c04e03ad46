// Marks what differs from the starting point, and puts it back.
import { $, $$, on } from "../../site/dom.js";
import { edited } from "./document.js";

/** @param {Element} question */
function answer(question) {
  return $$("input, textarea", question)
    .filter((input) => !["radio", "checkbox"].includes(input.type) || input.checked)
    .filter((input) => input.value.trim())
    .map((input) => `${input.name}=${input.value.trim()}`)
    .join("\n");
}

const resettable = () => $$(".question:has(> [data-reset])");
const start = new Map(
  resettable().map((question) => [question.dataset.path, question.cloneNode(true)]),
);

export function markChanges() {
  for (const question of resettable()) {
    $("[data-reset]", question).hidden =
      answer(question) === answer(start.get(question.dataset.path));
  }
  for (const badge of $$("[data-changes]")) {
    const changed = $$("[data-reset]:not([hidden])", badge.closest("details")).length;
    badge.textContent = `${changed} changed`;
    badge.hidden = !changed;
  }
}

on("click", "[data-reset]", (reset) => {
  const question = reset.closest(".question");
  const original = start.get(question.dataset.path).cloneNode(true);
  question.replaceWith(original);
  $("input, textarea", original)?.focus();
  edited();
});
