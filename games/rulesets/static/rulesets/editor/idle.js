// Hides the questions that have no effect. The server says which, and why.
import { $, $$, el, on, show } from "../../site/dom.js";
import { say } from "../../site/words.js";
import { leadTo } from "./questions.js";

/** @type {Record<string, IdleQuestion> | null} What is still to be drawn. */
let waiting = null;
let isPressing = false;
/** What was last pressed or typed in. It keeps its place on the screen.
 * @type {Element | null} */
let inUse = null;
/** A page scrolls by whole pixels, and what is left over would add up. */
let drift = 0;

/** @param {Record<string, IdleQuestion> | null} idle  by path; null if the server couldn't tell */
export function showIdle(idle) {
  waiting = idle;
  if (!idle || isPressing) return;
  waiting = null;
  for (const why of $$(".why-idle")) {
    const question = why.parentElement;
    const found = idle[question.dataset.setting];
    const isInUse = question.contains(inUse) || question.contains(document.activeElement);
    show(why, found ? explained(found) : []);
    question.classList.toggle("idle", Boolean(found?.hidden) && !isInUse);
  }
}

/** @param {() => void} redraw  which may add or take away what is above the thing in use */
export function keepingPlace(redraw) {
  const held = inUse;
  const { top = 0, bottom = 0 } = held?.getBoundingClientRect() ?? {};
  redraw();
  if (!(held?.getClientRects().length && bottom > 0 && top < innerHeight)) return;
  const moved = held.getBoundingClientRect().top - top + drift;
  drift = moved - Math.round(moved);
  scrollBy(0, Math.round(moved));
}

/** @param {IdleQuestion} found */
const explained = (found) => [
  el("span", {}, found.why),
  leadTo({ ...found, question: say("See “{question}”", { question: found.question }) }, "link"),
];

/** @param {Element} target */
function use(target) {
  inUse = $("#form-view").contains(target) ? target : null;
}

on("focusin", "*", use);
on("pointerdown", "*", (target) => {
  use(target);
  isPressing = true;
});
for (const type of ["pointerup", "pointercancel", "contextmenu", "input", "keydown"]) {
  addEventListener(type, () => {
    isPressing = false;
    // After the click that follows.
    setTimeout(() => waiting && keepingPlace(() => showIdle(waiting)), 100);
  });
}
