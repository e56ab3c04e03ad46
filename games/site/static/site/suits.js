// Whether each suit has a color of its own. It is this browser's choice, on every page.
import { $$, on } from "./dom.js";
import { recall, remember } from "./storage.js";

const [KEY, BOXES] = ["four colors", "[data-four-colors]"];

/** @param {boolean} isOn */
function apply(isOn) {
  document.documentElement.classList.toggle("four-colors", isOn);
  for (const box of $$(BOXES)) box.checked = isOn;
}

const follow = () => apply(recall(KEY, false));

on("change", BOXES, ({ checked }) => {
  remember(KEY, checked);
  apply(checked);
});
addEventListener("storage", follow);
addEventListener("pageshow", follow);
follow();
