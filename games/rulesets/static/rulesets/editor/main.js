import { $, $$, on } from "../../site/dom.js";
import { say } from "../../site/words.js";
import { check, checkSoon } from "./checking.js";
import { canMove, current, isUnsaved, move, onChange, start, startOver } from "./document.js";
import { unfold } from "./fields.js";
import { followLanguage } from "./language.js";
import { offerDrafts } from "./offers.js";
import { goToFirstProblem } from "./problems.js";
import { noteOtherSave } from "./saving.js";
import "./tools.js";
import { draw } from "./views.js";

/** The first field that the latest step changed, unless the form showed it already.
 * @type {HTMLElement | undefined} */
let changedField;

function drawPage() {
  changedField = draw();
  for (const button of $$("[data-step]")) button.disabled = !canMove(Number(button.dataset.step));
  const { url, origin } = current();
  if (start.origin) {
    $(".origins strong").textContent =
      url === start.url ? start.origin : origin || say("your draft");
  }
}

/** @param {number} by  -1 undoes, and 1 redoes */
function undoOrRedo(by) {
  const { url } = current();
  move(by);
  if (current().url !== url) offerDrafts();
  if (!changedField) return;
  unfold(changedField);
  changedField.scrollIntoView({ block: "nearest" });
}

/** A dialog's own fields keep the browser's undo. @param {Event} event @param {number} [by] */
function undoByKeys(event, by) {
  if (!by || $("dialog[open]")) return;
  event.preventDefault();
  undoOrRedo(by);
}

onChange(() => {
  drawPage();
  followLanguage();
  checkSoon();
});
on("click", "[data-step]", ({ dataset }) => undoOrRedo(Number(dataset.step)));
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const redoes = event.ctrlKey ? 1 : 0; // On a Mac, Cmd+Y belongs to the browser.
  undoByKeys(event, { z: event.shiftKey ? 1 : -1, y: redoes }[event.key.toLowerCase()]);
});
// The Edit menu, and shaking a phone.
addEventListener("beforeinput", (event) =>
  undoByKeys(event, { historyUndo: -1, historyRedo: 1 }[event.inputType]),
);
on("click", "#verdict", goToFirstProblem);
on("click", "#draft-notice button", () => startOver());

// The second tap of a double tap would land on whatever the first had moved under the finger.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || /** @type {Element} */ (event.target).closest("[data-step]")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
// Nor may it take the focus from where a button has put it. On text, it still selects a word.
let isOnButton = false;
addEventListener("mousedown", (event) => {
  if (event.detail < 2) isOnButton = !!(/** @type {Element} */ (event.target).closest("button"));
  else if (isOnButton) event.preventDefault();
});

$("#draft-notice").hidden = !isUnsaved();
drawPage();
offerDrafts();
await Promise.all([followLanguage(), check(), noteOtherSave()]);
