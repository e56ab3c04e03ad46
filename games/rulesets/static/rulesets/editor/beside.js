// Beside each phase: the server's words for it, its picture, and its difficulty.
import { Refusal } from "../../site/api.js";
import { $, $$, el, show } from "../../site/dom.js";
import { listed, say } from "../../site/words.js";
import { polls, RETRY_PAUSE } from "../polling.js";
import { askAbout } from "./asking.js";
import { current } from "./document.js";
import { filledRows, keyOf, readFields, rowIn } from "./fields.js";
import { keepingPlace } from "./idle.js";

/** What each row held when the server last spoke of it. @type {WeakMap<Element, string>} */
const described = new WeakMap();

/** @param {Record<number, ListedPhase>} phases  by their place in the list */
export function showPhases(phases) {
  const filled = filledRows("phase");
  for (const row of $$(".phase-row")) {
    const phase = phases[filled.indexOf(row) + 1];
    const words = phase ? phase.title : foldedAway(row);
    show($(".phase-words", row), words !== rowIn(row).needs.trim() && words);
    for (const field of $$("[data-hint]", row)) {
      field.placeholder = phase?.row[keyOf(field)] || field.dataset.hint;
    }
    $(".phase-picture", row).innerHTML = phase?.picture ?? "";
    show($(".phase-rating", row), phase && rating(phase));
    described.set(row, readFields(row));
  }
  markOutdated();
}

/** What is under "More", for a phase that the server has no words for. @param {Element} row */
function foldedAway(row) {
  const given = $$("[data-label]", row).filter(({ value }) => value.trim());
  return listed(
    given.map(({ dataset, value }) => say("{field}: {value}", { field: dataset.label, value })),
    "dot",
  );
}

/** Until the next check, a row that has changed shows what was said of other words. */
export function markOutdated() {
  for (const row of $$(".phase-row")) {
    row.classList.toggle("outdated", described.get(row) !== readFields(row));
  }
}

/** @param {Rated & {judged?: boolean}} phase */
function rating({ judged, difficulty, measuring }) {
  if (judged) {
    const edit = { type: "button", "data-edit": "phase.judged" };
    return [
      el("span.hint", {}, say("Bots can't rate this one.")),
      " ",
      el("button.link", edit, say("Edit the judged words")),
    ];
  }
  if (difficulty) {
    const { word, style, rough } = difficulty;
    const said = rough ? say("{word}?", { word }) : word;
    return el(`span.rating.${style}.${rough ? "rough" : ""}`, { title: rough }, said);
  }
  return measuring && el("span.rating.waiting", {}, say("testing…"));
}

/** Has bots try the phases whose difficulty isn't final, until the rules change or are checked afresh.
 * @param {Record<number, ListedPhase>} phases @param {() => boolean} isLatest */
export async function measure(phases, isLatest) {
  const doc = current();
  const isWanted = () => isLatest() && doc === current();
  if (!Object.values(phases).some(({ measuring }) => measuring)) return;
  try {
    for await (const tab of polls("phases")) {
      if (!isWanted()) return;
      /** @type {{phases: Record<number, Rated>}} */
      const { phases: rated } = await askAbout(`/editor/difficulty/?${tab}`, doc);
      if (!isWanted()) return;
      keepingPlace(() => {
        filledRows("phase").forEach((row, place) => {
          if (rated[place + 1]) show($(".phase-rating", row), rating(rated[place + 1]));
        });
      });
      if (!Object.values(rated).some(({ measuring }) => measuring)) return;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The playtest's panel says why.
    if (!isWanted()) return;
    keepingPlace(() => {
      for (const waiting of $$(".rating.waiting")) waiting.remove();
    });
    if (error.status === 0) setTimeout(() => isWanted() && measure(phases, isLatest), RETRY_PAUSE);
  }
}
