// The form and the YAML: two views of the document.
import { post } from "../../site/api.js";
import { complain } from "../../site/dialogs.js";
import { $, $$, el, on } from "../../site/dom.js";
import { markOutdated } from "./beside.js";
import { markChanges } from "./changes.js";
import { check } from "./checking.js";
import { annotate, current, endTyping, formEdited, posted, yamlEdited } from "./document.js";
import { drawFields, filledRows, readFields } from "./fields.js";
import { markPicks } from "./picks.js";
import { offerActions, renumber } from "./rows.js";
import { numberLines, yaml } from "./yaml.js";

const TYPING = /^(insert(Text|CompositionText|FromComposition|LineBreak)|delete(Comp|Cont|Word))/;

/** @type {EditorView} */
let view = "form";

/** Gives the first field that changed. A view that lacks its text gives way to the one that has it. */
export function draw() {
  const doc = current();
  if (doc[view] === null) view = doc.source;
  $("#form-view").hidden = view !== "form";
  $("#yaml-view").hidden = view !== "yaml";
  $("#comments").hidden = !doc.commented || (view === "yaml" && doc.source === "yaml");
  for (const tab of $$("[data-view]")) tab.setAttribute("aria-pressed", tab.dataset.view === view);
  if (doc.yaml !== null && doc.yaml !== yaml.value) yaml.value = doc.yaml;
  numberLines();
  if (doc.form === null) return;
  const changed = drawFields(doc.form);
  renumber();
  offerActions();
  markPicks();
  markChanges();
  markOutdated();
  return changed;
}

/** @param {string} text  YAML @returns {Promise<{form: string, commented: string}>} */
export async function formFor(text) {
  const { form, comments } = await fieldsFor(new URLSearchParams({ source: "yaml", yaml: text }));
  return { form, commented: comments ? text : "" };
}

/** @param {URLSearchParams} asked @returns {Promise<{form: string, comments: boolean}>} */
export async function fieldsFor(asked) {
  const { html, comments } = await post("/editor/fields/", asked);
  const fields = el("template");
  fields.innerHTML = html;
  return { form: readFields(fields.content), comments };
}

/** @param {EditorView} wanted */
export function setView(wanted) {
  view = wanted;
  draw();
}

/** @param {EditorView} wanted */
export async function switchTo(wanted) {
  // Typing may go on while the other text is fetched.
  for (let doc = current(); doc[wanted] === null; doc = current()) {
    if (wanted === "form") annotate(doc, await formFor(`${doc.yaml}`));
    else annotate(doc, { yaml: (await post("/editor/check/", posted(doc))).yaml });
  }
  setView(wanted);
  await check();
}

/** @param {InputEvent} event */
const typingIn = ({ inputType, target }) =>
  TYPING.test(inputType ?? "") ? /** @type {Element} */ (target) : undefined;

on("input", "#form-view", (_, event) => formEdited(typingIn(event)));
on("input", "#yaml-view", (_, event) => yamlEdited(yaml.value, typingIn(event)));
on("focusout", "#editor", endTyping);
// Typing over a selection is a step of its own, so that undoing it brings the selection back.
on("beforeinput", "#editor [name]", (field, { isComposing }) => {
  if (!isComposing && field.selectionStart !== field.selectionEnd) endTyping();
});
on("click", "[data-view]", ({ dataset }) => switchTo(dataset.view).catch(complain));
on("click", "[data-mend]", ({ dataset }) =>
  switchTo("form").then(() => {
    const row = filledRows("phase")[dataset.mend];
    row?.scrollIntoView({ block: "center" });
    $("[data-way-out]", row)?.focus({ preventScroll: true });
  }, complain),
);
on("keydown", "#form-view input", (_, event) => event.key === "Enter" && event.preventDefault());
