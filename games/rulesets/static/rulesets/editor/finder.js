// "Find a rule", and the settings that are offered beside notes. Both only lead to a question.
import { Refusal, request } from "../../site/api.js";
import { complain } from "../../site/dialogs.js";
import { $, $$, button, el, show } from "../../site/dom.js";
import { plural, say } from "../../site/words.js";
import { said } from "./dialect.js";
import { formEdited } from "./document.js";
import { addRow, filledRows } from "./fields.js";
import { leadTo, reveal } from "./questions.js";
import { switchTo } from "./views.js";

/** @typedef {{path: string, question: string}} Found */

const TYPING_PAUSE = 150;
const LONGEST = 400; // The server reads no more, and refuses a very long address.

const box = $("#find");
let timer = 0;
let searches = 0;

/** Gives what it found, unless typing has gone on. @returns {Promise<Found[] | undefined>} */
async function search() {
  clearTimeout(timer);
  const [turn, text] = [++searches, box.value.trim()];
  if (!text) return void showFound("");
  try {
    const query = new URLSearchParams({ q: text.slice(0, LONGEST) });
    const { settings } = await request(`/api/v1/settings/?${query}`);
    if (turn !== searches) return;
    showFound(
      settings.length
        ? plural("{n} question may fit:", "{n} questions may fit:", settings.length)
        : say("No question fits that. Try other words, or put it on the sheet as a note."),
      settings,
    );
    return settings;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (turn === searches) showFound(error.message);
  }
}

/** @param {string} status @param {Found[]} [settings] */
function showFound(status, settings = []) {
  const keep = settings.length ? say("None of these: keep it as a note") : say("Keep it as a note");
  show($("#find-status"), status);
  show(
    $("#found"),
    settings.map((found) => leadTo({ ...found, question: said(found.question) }, "found")),
    status && button(keep, keepAsNote, settings.length ? "link" : "small"),
  );
  if (document.activeElement === box) $("#finder").scrollIntoView({ block: "nearest" });
}

function keepAsNote() {
  const blank = $$(".note-row").find((row) => !filledRows("note").includes(row));
  const note = $("textarea", blank ?? addRow("note"));
  note.value = box.value.trim();
  box.value = "";
  search();
  note.focus();
  formEdited();
}

/** @param {(Found & {note: string})[]} offers */
export function offerSettings(offers) {
  /** @param {string} text */
  const bare = (text) => text.replace(/\s/g, "");
  for (const row of $$(".note-row")) {
    const offer = offers.find(({ note }) => bare(note) === bare($("textarea", row).value));
    show(
      $(".note-offer", row),
      offer ? [el("span", {}, say("The referee may know this one:")), leadTo(offer, "link")] : [],
    );
  }
}

/** @param {KeyboardEvent} event */
async function useKey(event) {
  const isInBox = event.target === box;
  // The box is no part of the rules, so it keeps the browser's own undo.
  if (isInBox) event.stopPropagation();
  if (event.isComposing) return;
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (by) {
    event.preventDefault();
    const stops = [box, ...$$("#found button")];
    stops[stops.indexOf(event.target) + by]?.focus();
  } else if (isInBox && event.key === "Enter") {
    const [best] = (await search()) ?? [];
    if (best && document.activeElement === box) await reveal(best.path).catch(complain);
  }
}

async function goToBox() {
  if ($("#form-view").hidden) await switchTo("form");
  $("#finder").scrollIntoView();
  box.focus({ preventScroll: true });
  box.select();
}

$("#to-finder").addEventListener("click", () => goToBox().catch(complain));
$("#finder").addEventListener("keydown", useKey);
box.addEventListener("beforeinput", (/** @type {Event} */ event) => event.stopPropagation());
box.addEventListener("input", () => {
  // A phone's keyboard would cover what is found.
  if (!$("#found button") && matchMedia("(pointer: coarse)").matches) $("#finder").scrollIntoView();
  searches++;
  clearTimeout(timer);
  timer = setTimeout(search, TYPING_PAUSE);
});
addEventListener("online", search);
if (box.value) search();
