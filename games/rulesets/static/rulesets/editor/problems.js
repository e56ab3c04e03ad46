// Shows what the server found: beside each field, or by line.
import { $, $$, button, el, show } from "../../site/dom.js";
import { plural, say } from "../../site/words.js";
import { fieldsIn, filledRows, unfold } from "./fields.js";
import { waysOut } from "./ways-out.js";
import { jumpTo, numberLines } from "./yaml.js";

/** @param {FormProblem} problem @returns {HTMLElement | undefined} */
function fieldOf({ field }) {
  if (!field) return;
  const [name, place] = field;
  const kind = name.match(/^(phase|note|score|action)\b/)?.[0];
  const within = kind ? filledRows(kind)[place] : $("#form-view");
  return within && fieldsIn(within).find((input) => input.name === name);
}

/** Where a problem that is about no single field goes. For a whole section, such as the deck, that
 * is beside what was changed in it.
 * @param {string} path @returns {Element | undefined} */
function questionOf(path) {
  const questions = $$(".question");
  const inSection = questions.filter(({ dataset }) => dataset.setting.startsWith(`${path}.`));
  return (
    questions.find(({ dataset }) => `${path}.`.startsWith(`${dataset.setting}.`)) ??
    inSection.find((question) => !$("[data-reset]", question).hidden) ??
    inSection[0]
  );
}

/** @param {FormProblem[]} problems */
export function showProblems(problems) {
  const byLine = !$("#yaml-view").hidden;
  /** @type {Map<Element, Node[]>} */
  const boxes = new Map($$(".problems").map((box) => [box, []]));
  for (const input of $$("[aria-invalid]")) input.removeAttribute("aria-invalid");
  for (const problem of problems) {
    const field = byLine ? undefined : fieldOf(problem);
    const place = byLine
      ? undefined
      : (field?.closest("li, .question") ?? questionOf(problem.path));
    const box = place ? $(":scope > .problems", place) : $("#other-problems");
    boxes.get(box)?.push(note(problem, byLine));
    if (problem.ways_out.length) boxes.get(box)?.push(byLine ? toForm(problem) : waysOut(problem));
    if (problem.severity !== "error") continue;
    field?.setAttribute("aria-invalid", "true");
    unfold(field ?? box);
  }
  for (const [box, notes] of boxes) show(box, notes);
  const errors = problems.filter(({ severity }) => severity === "error");
  numberLines(errors.map(({ line }) => line));
  showVerdict(
    errors.length
      ? plural("{n} problem to mend", "{n} problems to mend", errors.length)
      : say("✓ Ready to play"),
    errors.length > 0,
  );
}

/** @param {FormProblem} problem @param {boolean} byLine */
function note({ severity, message, beside, line }, byLine) {
  if (byLine && line)
    return button(say("Line {line}: {message}", { line, message }), () => jumpTo(line), severity);
  return el(`p.${severity}`, {}, byLine ? message : beside);
}

/** A way out rewrites a row, so it is taken in the form. @param {FormProblem} problem */
function toForm({ field }) {
  const place = field?.[1] ?? 0;
  const label = say("See the ways to mend phase {number}", { number: place + 1 });
  return el("div.ways-out", {}, el("button.small", { type: "button", "data-mend": place }, label));
}

/** @param {string} text @param {boolean} isBad */
export function showVerdict(text, isBad) {
  show($("#verdict"), text);
  $("#verdict").classList.toggle("bad", isBad);
}

export function goToFirstProblem() {
  const first = $("[aria-invalid], .problems .error");
  if (first?.matches("button")) return first.click();
  if (first) unfold(first);
  first?.scrollIntoView({ block: "center" });
  first?.focus();
}
