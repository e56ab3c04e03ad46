// Shows what the server found: beside each field, or by line.
import { $, $$, button, el, show } from "../../site/dom.js";
import { count } from "../../site/words.js";
import { filledRows } from "./rows.js";
import { jumpTo, numberLines } from "./yaml.js";

/** The part of the form that a path points at.
 * @param {string} path @returns {Element | undefined} */
function placeOf(path) {
  const [, list, number] = path.match(/^(phase|note)s\.(\d+)/) ?? [];
  if (list) return filledRows(`.${list}-row`)[Number(number) - 1];
  const questions = $$(".question");
  return (
    questions.find(({ dataset }) => `${path}.`.startsWith(`${dataset.path}.`)) ??
    questions.find(({ dataset }) => dataset.path.startsWith(`${path}.`))
  );
}

/** @param {Problem[]} problems */
export function showProblems(problems) {
  const byLine = !$("#yaml-view").hidden;
  /** @type {Map<Element, Problem[]>} */
  const boxes = new Map($$(".problems").map((box) => [box, []]));
  for (const problem of problems) {
    const place = byLine ? undefined : placeOf(problem.path);
    boxes.get(place ? $(":scope > .problems", place) : $("#other-problems"))?.push(problem);
  }
  for (const input of $$("[aria-invalid]")) input.removeAttribute("aria-invalid");
  for (const [box, found] of boxes) {
    show(
      box,
      found.map((problem) => note(problem, byLine)),
    );
    if (byLine || box.id || !found.some(({ severity }) => severity === "error")) continue;
    $("input, textarea", box.parentElement ?? box)?.setAttribute("aria-invalid", "true");
    box.closest("details.fold")?.setAttribute("open", "");
  }
  const errors = problems.filter(({ severity }) => severity === "error");
  numberLines(errors.map(({ line }) => line));
  say(
    errors.length ? `${count(errors.length, "problem")} to mend` : "✓ Ready to play",
    errors.length > 0,
  );
}

/** @param {Problem} problem @param {boolean} byLine */
function note({ severity, message, line }, byLine) {
  if (byLine && line) return button(`Line ${line}: ${message}`, () => jumpTo(line), severity);
  return el(`p.${severity}`, {}, message);
}

/** @param {string} text @param {boolean} isBad */
export function say(text, isBad) {
  show($("#verdict"), text);
  $("#verdict").classList.toggle("bad", isBad);
}

export function goToFirstProblem() {
  const first = $("[aria-invalid]") ?? $(".problems .error");
  first?.scrollIntoView({ block: "center" });
  first?.focus();
}

/** @param {Record<number, {picture: string, needs: unknown}>} phases  by their place in the list */
export function showPictures(phases) {
  const filled = filledRows(".phase-row");
  for (const row of $$(".phase-row")) {
    const phase = phases[filled.indexOf(row) + 1];
    $(".phase-picture", row).innerHTML = phase?.picture ?? "";
    row.dataset.needs = JSON.stringify(phase?.needs ?? null);
  }
}
