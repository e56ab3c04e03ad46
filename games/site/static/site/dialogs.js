import { Refusal } from "./api.js";
import { $, $$, button, el } from "./dom.js";
import { say } from "./words.js";

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const box = $("#toast");
  // A modal dialog covers everything outside it. A page may keep a place where nothing is covered,
  // and then clears it too.
  const place = $$("[data-toasts]").find((each) => each.getClientRects().length);
  const parent = $$("dialog[open]").pop() ?? place ?? document.body;
  if (box.parentElement !== parent) parent.prepend(box);
  box.textContent = text;
  clearTimeout(toastTimer);
  if (parent !== place) toastTimer = setTimeout(clearToast, 2500 + 45 * text.length);
}

export const clearToast = () => $("#toast").replaceChildren();

/** For `catch`: shows a refusal, and lets a bug through.
 * @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refusal)) throw error;
  toast(error.message);
}

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, content, classes = "") {
  const close = button("✕", () => dialog.close(), "icon", { "aria-label": say("Close") });
  const dialog = el(
    `dialog.${classes}`,
    { "aria-label": title },
    el("header", {}, el("h2", {}, title), close),
    el("div.dialog-body.stack", {}, content),
  );
  dialog.addEventListener("close", () => {
    if (dialog.contains($("#toast"))) document.body.append($("#toast"));
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  $(".dialog-body [autofocus]", dialog)?.focus();
  return dialog;
}

/**
 * @template T
 * @param {string} title
 * @param {[string, T][]} answers  labels, with what each resolves to
 * @param {import("./dom.js").Child} [explanation]
 * @returns {Promise<T | undefined>}  undefined if it is closed
 */
export function choose(title, answers, explanation = null) {
  return new Promise((resolve) => {
    const buttons = answers.map(([label, answer], index) => {
      const pick = () => {
        resolve(answer);
        dialog.close();
      };
      return button(label, pick, "", { autofocus: index === 0 });
    });
    const dialog = openDialog(title, [explanation && el("div", {}, explanation), ...buttons]);
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

/** @param {string} title @param {string} yes @param {string} [explanation] */
export async function confirmed(title, yes, explanation) {
  /** @type {[string, boolean][]} */
  const answers = [
    [yes, true],
    [say("Cancel"), false],
  ];
  return Boolean(await choose(title, answers, explanation));
}

/**
 * A small form. It stays open, with what was typed, if `submit` is refused.
 * @param {string} title
 * @param {import("./dom.js").Child[]} fields
 * @param {string} label
 * @param {(data: FormData) => unknown} submit
 */
export function askFor(title, fields, label, submit) {
  const go = el("button.primary", {}, label);
  const form = el("form.stack", {}, fields, go);
  const dialog = openDialog(title, [form]);
  form.addEventListener("submit", async (/** @type {Event} */ event) => {
    event.preventDefault();
    go.disabled = true;
    clearToast();
    try {
      await submit(new FormData(form));
      dialog.close();
    } catch (error) {
      complain(error);
    }
    go.disabled = false;
  });
  return dialog;
}

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => el("label", {}, `${label} `, control);

/** @param {string} label @param {string} name @param {Record<string, any>} [attributes] */
export function field(label, name, attributes = {}) {
  return labelled(label, el("input", { name, autocomplete: "off", ...attributes }));
}

/** @param {string} text */
export async function copy(text) {
  // On a home network's plain HTTP there is no clipboard API.
  const box = el("textarea.visually-hidden", { readonly: true }, text);
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  (focused?.closest("dialog") ?? document.body).append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus();
  toast(copied ? say("Copied.") : say("Couldn't copy. Press and hold the link instead."));
}
