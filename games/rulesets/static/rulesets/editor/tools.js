// The buttons around the list of phases, with sorting and inventing.
import { post, Refusal } from "../../site/api.js";
import { askFor, complain, labelled, toast } from "../../site/dialogs.js";
import { $, $$, el, on, select } from "../../site/dom.js";
import { plural, say, sentences } from "../../site/words.js";
import { polls } from "../polling.js";
import { askAbout } from "./asking.js";
import { chooseBiggerDeck } from "./bigger-deck.js";
import { kindsOfGroup } from "./dialect.js";
import { current, formEdited } from "./document.js";
import { filledRows, phasesIn } from "./fields.js";
import { pinFoot } from "./foot.js";
import { paste } from "./lists.js";
import { build, numbered } from "./menus.js";
import { putPhases } from "./rows.js";
import { openShelf } from "./shelf.js";

const UNMEASURED = Number.MAX_SAFE_INTEGER;

/** @param {string[]} texts */
function setPhases(texts) {
  putPhases(texts.map((needs) => ({ needs })));
  formEdited();
}

/** @param {HTMLButtonElement} control */
async function sort(control) {
  const phasesNow = () => JSON.stringify(phasesIn(current().form ?? ""));
  const [asked, phasesAsked] = [current(), phasesNow()];
  control.disabled = true;
  toast(say("Bots are trying each phase…"));
  try {
    /** @type {{done: boolean, turns: (number | null)[], judged: boolean[]}} */
    let test = { done: false, turns: [], judged: [] };
    for await (const tab of polls("sorting")) {
      test = await askAbout(`/editor/playtest/?${tab}`, asked);
      if (test.done || test.turns.every(Boolean)) break;
    }
    if (phasesNow() !== phasesAsked) return toast(say("The list has changed, so sort it again."));
    const rows = filledRows("phase").map((row, place) => ({
      row,
      turns: test.turns[place] ?? UNMEASURED,
    }));
    const rated = rows.filter((_, place) => !test.judged[place]).sort((a, b) => a.turns - b.turns);
    const order = rows.map((own, place) => (test.judged[place] ? own : (rated.shift() ?? own)));
    $("[data-phases]").prepend(...order.map(({ row }) => row));
    formEdited();
    const stayed = test.judged.includes(true) && say("Judged phases kept their places.");
    toast(sentences(say("Sorted from easy to hard."), stayed));
  } finally {
    control.disabled = false;
  }
}

function surprise() {
  const allowed = $$("#playtest option").map((option) => Number(option.value));
  const [fewest, most] = [allowed[0] ?? 2, allowed.at(-1) ?? 6];
  /** @type {[string, string][]} */
  const levels = [
    ["easy", say("Easy", { sense: "difficulty" })],
    ["medium", say("Medium", { sense: "difficulty" })],
    ["hard", say("Hard", { sense: "difficulty" })],
  ];
  /** @type {[number, string][]} */
  const lengths = [20, 30, 45, 60, 90, 120, 180].map((n) => [
    n,
    plural("{n} minute", "{n} minutes", n),
  ]);
  const boxes = kindsOfGroup().map(([value, name], place) =>
    el(
      "label.choice",
      {},
      el("input", { type: "checkbox", name: "kinds", value, checked: place < 3 }),
      name,
    ),
  );
  const patience = say("Bots are trying out ideas. It can take a minute or two…");
  const waiting = el("label", { hidden: true }, patience, el("progress"));
  const fields = [
    labelled(say("How long?"), select(lengths, 45, { name: "minutes" })),
    labelled(say("How hard?"), select(levels, "medium", { name: "difficulty" })),
    labelled(
      say("How many players?"),
      select(numbered(fewest, most, String), 4, { name: "players" }),
    ),
    el("fieldset", {}, el("legend", {}, say("Which kinds of group?")), boxes),
    el(
      "label.choice",
      {},
      el("input", { type: "checkbox", name: "twists" }),
      say("Add twists, such as odd runs or no Wilds"),
    ),
  ];
  // Asking again after a lost connection joins the search that the bots have begun.
  const seed = String(Math.floor(Math.random() * 1e9));
  const dialog = askFor(say("Surprise me"), fields, say("Invent phases"), async (data) => {
    if (!data.has("kinds"))
      throw new Refusal(422, { message: say("Tick at least one kind of group.") });
    data.set("seed", seed);
    const url = `/editor/surprise/?${new URLSearchParams(/** @type {any} */ (data))}`;
    waiting.hidden = false;
    try {
      for await (const tab of polls("surprise")) {
        if (!dialog.open) return;
        const { phases } = await post(`${url}&${tab}`, new URLSearchParams(`${current().form}`));
        if (phases && dialog.open) return setPhases(phases);
      }
    } finally {
      waiting.hidden = true;
    }
  });
  pinFoot(dialog, waiting);
}

/** @type {Record<string, (control: HTMLButtonElement) => unknown>} */
const TOOLS = {
  build: () => build(null),
  deck: chooseBiggerDeck,
  paste,
  open: () => $("#upload").click(),
  shelf: openShelf,
  sort,
  surprise,
  clear: () => {
    setPhases([""]);
    $(".phase-row textarea").focus();
  },
};

/** Some tools must hear from the server before they show anything.
 * @param {HTMLButtonElement} control @param {(control: HTMLButtonElement) => unknown} tool */
async function use(control, tool) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await tool(control);
  } catch (error) {
    complain(error);
  } finally {
    control.removeAttribute("aria-busy");
  }
}

on("click", "[data-tool]", (control) => use(control, TOOLS[control.dataset.tool]));
on("click", "[data-row=build]", (control) =>
  use(control, () => build(control.closest(".phase-row"))),
);
