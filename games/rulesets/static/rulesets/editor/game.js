// Fits the form to the kind of game that the draft is, and turns it into another.
import { complain } from "../../site/dialogs.js";
import { $, $$, on, pageData } from "../../site/dom.js";
import { differ, markChanges } from "./changes.js";
import { speakFor } from "./dialect.js";
import { change, current } from "./document.js";
import { renumber } from "./rows.js";
import { fieldsFor } from "./views.js";

/** @param {KindOfGame | null} game  null if the server couldn't tell */
export function fitTo(game) {
  if (!game) return;
  speakFor(game);
  renumber();
  markSwitches(game);
  $("#editor").classList.toggle("has-suits", game.has_suits);
  for (const [place, box] of $$("[data-questions]").entries()) gather(box, game.layout[place]);
  markChanges();
}

/** @param {KindOfGame} game */
function markSwitches({ switches }) {
  for (const side of $$("[data-turn]")) {
    side.setAttribute("aria-pressed", switches[side.dataset.turn] === (side.value === "yes"));
  }
}

/** A question that is in the box already stays put, and so keeps the focus.
 * @param {Element} box @param {string[]} paths */
function gather(box, paths) {
  let next = null;
  for (const path of [...paths].reverse()) {
    const question = $(`[data-setting="${path}"]`);
    if (question.parentElement !== box) box.insertBefore(question, next);
    next = question;
  }
}

/** The server says what a switch makes of the fields.
 * @param {HTMLButtonElement} side @returns {Promise<void>} */
async function turn(side) {
  const doc = current();
  const asked = new URLSearchParams(`${doc.form}`);
  asked.set("switch", `${side.dataset.turn}`);
  asked.set("on", side.value);
  const { form } = await fieldsFor(asked);
  if (current().form === null) return;
  if (doc !== current()) return turn(side);
  if (differ(form, `${doc.form}`, () => true)) change({ source: "form", form, yaml: null });
}

on("click", "[data-turn]", (side) => turn(side).catch(complain));
// Followed as a link, each would be a step for Back, and would miss a question that is hidden.
on("click", ".shortcuts a", (link, event) => {
  event.preventDefault();
  const target = $(`[id="${link.hash.slice(1)}"]`).parentElement;
  target.classList.remove("idle");
  target.scrollIntoView();
  // A field would bring up a phone's keyboard.
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
});

markSwitches(pageData("editor-data").game);
