// The YAML view's line numbers.
import { $, el, show } from "../../site/dom.js";
import { yaml } from "./document.js";

const gutter = $("#gutter");
/** @type {(number | null)[]} */
let wrongLines = [];

export function numberLines(wrong = wrongLines) {
  wrongLines = wrong;
  const numbers = yaml.value
    .split("\n")
    .map((_, index) => el(wrong.includes(index + 1) ? "div.wrong" : "div", {}, index + 1));
  show(gutter, numbers);
  gutter.scrollTop = yaml.scrollTop;
}

/** @param {number} line */
export function jumpTo(line) {
  const lines = yaml.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  yaml.focus();
  yaml.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  yaml.scrollTop = (line - 3) * gutter.firstChild.offsetHeight;
}

yaml.addEventListener("input", () => numberLines());
yaml.addEventListener("scroll", () => {
  gutter.scrollTop = yaml.scrollTop;
});
