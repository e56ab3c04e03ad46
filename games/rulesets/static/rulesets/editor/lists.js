// Lists and files that people bring: pasted in a dialog or a phase's field, or opened.
import { post, Refusal } from "../../site/api.js";
import { askFor, choose, complain, toast } from "../../site/dialogs.js";
import { $, el, on, pause } from "../../site/dom.js";
import { say } from "../../site/words.js";
import { said } from "./dialect.js";
import { change, current, formEdited } from "./document.js";
import { addRow, filledRows } from "./fields.js";
import { putPhases } from "./rows.js";
import { formFor, setView, switchTo } from "./views.js";

/** @typedef {{title: string, phases: PhaseRow[]}} List */
/** @typedef {{yaml?: string, list?: List}} Opened  rules, a list, or a list with its YAML */

/** @param {{title: string, phases: string[], details?: PhaseRow[]}} reply @returns {List} */
function listIn({ title, phases, details }) {
  return { title, phases: phases.map((needs, place) => ({ needs, ...details?.[place] })) };
}

/** The server reads it without the draft, and so refuses it in Phase 10's words.
 * @param {string} url @param {Blob | URLSearchParams} brought */
async function read(url, brought) {
  try {
    return await post(url, brought);
  } catch (error) {
    if (error instanceof Refusal) error.message = said(error.message);
    throw error;
  }
}

/** @param {string} text */
const readList = (text) => read("/editor/pasted/", new URLSearchParams({ text })).then(listIn);

/** @param {Blob} file @returns {Promise<Opened>} */
async function readFile(file) {
  const reply = await read("/editor/upload/", file);
  return { yaml: reply.yaml, list: reply.phases && listIn(reply) };
}

/** Read as a file is, except that lines with no phase among them stay, to be mended or judged.
 * @param {string} text @returns {Promise<Opened>} */
async function readPasted(text) {
  try {
    return await readFile(new Blob([text]));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "not_rules") throw error;
    return { list: withPhases(await readList(text)) };
  }
}

/** @param {List} list */
function withPhases(list) {
  if (list.phases.length) return list;
  throw new Refusal(422, { message: say("There are no phases in that. Put one on each line.") });
}

/** @param {string} title */
const sayNamed = (title) => toast(say("“{title}” became the name of these rules.", { title }));

/** A question that is closed drops nothing: the line stays in the list.
 * @param {string} title @returns {Promise<string>} */
async function placeFor(title) {
  const name = $("#name").value.trim();
  if (!name || name === title) return "name";
  /** @type {[string, string][]} */
  const answers = [
    [say("Make it the name"), "name"],
    [say("Make it a note"), "note"],
    [say("Keep it in the list"), "row"],
    [say("Leave it out"), "nowhere"],
  ];
  const why = say("The list is headed “{title}”, and these rules are called “{name}” already.", {
    title,
    name,
  });
  return (await choose(say("What about the list's title?"), answers, why)) ?? "row";
}

/** @param {List} list @param {Element} [row]  to replace, in place of them all */
async function useList({ title, phases }, row) {
  const place = title ? await placeFor(title) : "nowhere";
  putPhases(place === "row" ? [{ needs: title }, ...phases] : phases, row);
  if (place === "name") $("#name").value = title;
  if (place === "note")
    $("[data-notes]").replaceChildren(...filledRows("note"), addRow("note", title));
  formEdited();
  if (place === "name") sayNamed(title);
}

/** A list takes the place of the phases, or of `row`, and rules take the place of all.
 * @param {Opened} opened @param {Element} [row] */
async function use({ yaml = "", list }, row) {
  if (list && current().form === null) await switchTo("form").catch(complain);
  if (list && current().form !== null) {
    await useList(list, row);
  } else {
    const shown = await formFor(yaml).catch(complain);
    change({ source: "yaml", yaml, form: null, commented: "", ...shown });
    if (list?.title) sayNamed(list.title);
  }
  setView("form");
}

export function paste() {
  const box = el("textarea", { name: "text", rows: 9, required: true, autofocus: true });
  const hint = say("From a web page or a chat. A title, numbers and bullets are fine.");
  const dialog = askFor(
    say("Paste a list"),
    [el("label", {}, hint, box)],
    say("Use these phases"),
    async () => {
      const opened = await readPasted(box.value);
      if (dialog.open) await use(opened);
    },
  );
}

/** Nothing, unless the line proves a list. @param {string} text @returns {Promise<Opened | null>} */
async function readLine(text) {
  const list = await readList(text).catch(() => null);
  return list && list.phases.length >= (list.title ? 1 : 2) ? { list } : null;
}

/** A whole list takes that phase's place. A single line goes in as usual, until it proves a list.
 * @param {HTMLInputElement} input @param {ClipboardEvent} event */
async function pasteInPhase(input, event) {
  const text = event.clipboardData?.getData("text") ?? "";
  const hasLines = /[\r\n]/.test(text.trim());
  if (hasLines) event.preventDefault();
  const [opened, before] = await Promise.all([
    hasLines ? readPasted(text) : readLine(text.trim()),
    pause(0).then(() => input.value), // After the browser's own paste.
  ]);
  if (!opened) return;
  if (current().form === null || !input.isConnected || input.value !== before) {
    return toast(say("That phase changed while the list was being read. Paste it again."));
  }
  await use(opened, input.closest(".phase-row") ?? undefined);
}

on("paste", "[name='phase.needs']", (input, event) => pasteInPhase(input, event).catch(complain));
on("change", "#upload", async (input) => {
  if (input.files.length) await readFile(input.files[0]).then(use).catch(complain);
  input.value = "";
});
