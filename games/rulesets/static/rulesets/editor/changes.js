// Marks what differs from the preset that the rules extend, and puts it back.
import { $, $$, on } from "../../site/dom.js";
import { plural, reworded } from "../../site/words.js";
import { current, formEdited } from "./document.js";
import { drawFields, fieldsIn, presetOf, readFields } from "./fields.js";

/** @param {string} form @param {(name: string) => boolean} isWanted */
function part(form, isWanted) {
  return [...new URLSearchParams(form)].filter(([name]) => isWanted(name));
}

/** Blank fields, the order of fields that have different names, and which deck's words a phase is
 * in, make no difference.
 * @param {string} form @param {string} other @param {(name: string) => boolean} isCompared */
export function differ(form, other, isCompared) {
  const [one, two] = [form, other].map((text) => {
    const answers = new URLSearchParams();
    let row = 0;
    for (const [name, typed] of part(text, isCompared)) {
      const value = name === "phase.needs" ? reworded(typed) : typed;
      if (value.trim() && ["phase.needs", "action.name"].includes(name)) row++;
      if (value.trim()) answers.append(name.replace(/^(phase|action)\./, `${row} `), value.trim());
    }
    answers.sort();
    return answers.toString();
  });
  return one !== two;
}

/** Tells the names of a question's fields, though it may have no rows left.
 * @param {HTMLElement} question @returns {(name: string) => boolean} */
function asksFor(question) {
  const { rows } = question.dataset;
  const fields = [...fieldsIn(question), ...(rows ? fieldsIn($(`#${rows}-row`).content) : [])];
  return (name) => fields.some((field) => field.name === name);
}

export function markChanges() {
  const form = readFields($("#form-view"));
  for (const reset of $$("[data-reset]")) {
    reset.hidden = !differ(form, presetOf(form), asksFor(reset.closest(".question")));
  }
  for (const badge of $$("[data-changes]")) {
    const changed = $$("[data-reset]:not([hidden])", badge.closest("details")).length;
    badge.textContent = plural("{n} changed", "{n} changed", changed);
    badge.hidden = !changed;
  }
}

on("click", "[data-reset]", (reset) => {
  const question = reset.closest(".question");
  const [form, isAsked] = [`${current().form}`, asksFor(question)];
  const answers = [...part(form, (name) => !isAsked(name)), ...part(presetOf(form), isAsked)];
  drawFields(new URLSearchParams(answers).toString());
  formEdited();
  (fieldsIn(question)[0] ?? $("[data-add]", question))?.focus();
});
