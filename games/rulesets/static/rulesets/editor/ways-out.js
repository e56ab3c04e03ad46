// The buttons beside a phase's problem. The server says what each one makes of the row.
import { askFor, labelled } from "../../site/dialogs.js";
import { $, $$, el, on, pageData, select } from "../../site/dom.js";
import { plural, say } from "../../site/words.js";
import { formEdited } from "./document.js";
import { fillRow } from "./fields.js";

const USUAL_SIZE = 8;

/** @param {FormProblem} problem */
export function waysOut({ ways_out: ways, for_the_list: whole }) {
  const buttons = ways.map((way) =>
    el(
      "button.small",
      { type: "button", "data-way-out": JSON.stringify(way), "data-key": way.label },
      way.label,
    ),
  );
  return el("div.buttons.ways-out", {}, whole && forTheList(whole), buttons);
}

/** @param {WayForTheList} way */
function forTheList({ label, texts }) {
  const marks = { "data-texts": JSON.stringify(texts), "data-key": label, "data-one-tap": true };
  return el("button.small.primary", { type: "button", ...marks }, label);
}

/** A row that has been typed in since the check is left as it is. @param {HTMLElement} control */
function takeForTheList(control) {
  const texts = new Map(Object.entries(JSON.parse(`${control.dataset.texts}`)));
  for (const field of $$("[name='phase.needs']"))
    field.value = texts.get(field.value.trim()) ?? field.value;
  formEdited();
  $(".grip", control.closest(".phase-row") ?? control).focus({ preventScroll: true });
}

/** @param {HTMLElement} row @param {WayOut} way */
function take(row, way) {
  fillRow(row, way.row);
  if (way.hand_size) $("[name=hand_size]").value = way.hand_size;
  formEdited();
  // The button is about to go. A field would bring up a phone's keyboard.
  setTimeout(() => $(".grip", row).focus({ preventScroll: true }));
}

/** @param {HTMLElement} row @param {WayOut} way */
function askHowMany(row, way) {
  const texts = pageData("editor-data").any_cards;
  /** @type {[string, string][]} */
  const sizes = Object.keys(texts).map((n) => [n, plural("{n} card", "{n} cards", Number(n))]);
  const size = select(sizes, USUAL_SIZE, { autofocus: true });
  const fields = [
    el("p", {}, el("bdi", {}, say("“{words}”", { words: way.row.judged }))),
    labelled(say("How many cards does it take?"), size),
    el("p.hint", {}, say("The site counts the cards, and the players check the rest.")),
  ];
  askFor(way.label, fields, say("Use this phase"), () =>
    take(row, { ...way, row: { ...way.row, needs: texts[size.value] } }),
  );
}

on("click", "[data-texts]", takeForTheList);
on("click", ".phase-row:not(.outdated) [data-way-out]", (control) => {
  const way = JSON.parse(control.dataset.wayOut);
  (way.row.needs ? take : askHowMany)(control.closest(".phase-row"), way);
});
