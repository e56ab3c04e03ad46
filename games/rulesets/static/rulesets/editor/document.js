// The one document behind the two views, and its draft.
import { post } from "../../site/api.js";
import { $, $$ } from "../../site/dom.js";
import { recall, remember } from "../../site/storage.js";

/** @type {HTMLFormElement} */
export const form = $("#editor");
/** @type {HTMLTextAreaElement} */
export const yaml = $("[name=yaml]");
/** Says which view was edited last: "form" or "yaml". @type {HTMLInputElement} */
export const source = $("[name=source]");

const DRAFT = `draft ${location.pathname}${location.search}`;

export function posted() {
  const data = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  data.delete("csrfmiddlewaretoken");
  if (source.value === "form") data.delete("yaml");
  return data;
}

/** Tells the editor that a script has changed the form, as typing would. */
export function edited() {
  $("#form-view").dispatchEvent(new Event("input", { bubbles: true }));
}

/** Redraws the form from `data`, and says whether its YAML has comments.
 * @param {URLSearchParams} data @returns {Promise<boolean>} */
export async function fillForm(data) {
  const { html, comments } = await post("/editor/fields/", data);
  const wasOpen = $$(".fold", form).map((fold) => fold.open);
  $("#form-view").innerHTML = html;
  $$(".fold", form).forEach((fold, index) => {
    fold.open = wasOpen[index];
  });
  return comments;
}

export const keepDraft = () => remember(DRAFT, posted().toString());
export const dropDraft = () => remember(DRAFT, null);

export function keptDraft() {
  const kept = recall(DRAFT);
  return kept ? new URLSearchParams(kept) : null;
}
