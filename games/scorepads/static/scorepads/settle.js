// Asking the author of a refused change what to do with it. Closing the question decides nothing.

import { choose, confirmed } from "../site/dialogs.js";
import { $$, button, el } from "../site/dom.js";
import { listed, plural, say, sentences } from "../site/words.js";
import { clashOf, fitted, nextEntry } from "./ahead.js";
import { openForm } from "./form.js";
import { combined, linesIn, resultOf } from "./lines.js";
import { changeName, roundName } from "./naming.js";
import { submit, withdraw } from "./outbox.js";
import { everyone, successorsIn } from "./people.js";
import { drafts, queue } from "./shelf.js";
import { isReadable, rules } from "./store.js";

/** @typedef {import("./ahead.js").Round} Round */
/** @typedef {[string, () => void] | false | null} Answer  a label and what it does, if it is offered */

/** The refused change that this tab has asked about, as JSON. */
let asked = "";
/** @type {HTMLDialogElement[]} */
let questions = [];

/** Asks once about each refusal, when nothing else is open. */
export function askIfRefused() {
  const [head] = queue.all();
  if (JSON.stringify(head) !== asked) {
    // It has been settled or changed elsewhere, and an answer would put the old one back.
    for (const dialog of questions.splice(0)) dialog.close();
    asked = "";
  }
  const isBusy = document.hidden || $$("dialog[open]").length;
  if (head?.refusal && !asked && !isBusy) settle();
}

export function settle() {
  const [head] = queue.all();
  if (!head?.refusal) return;
  asked = JSON.stringify(head);
  const clash = clashOf(head);
  const { message, slips } = readable(head.refusal);
  if (head.kind === "action") settleAction(head, message);
  else if (head.kind === "deletion") settleDeletion(head, clash, message);
  else if (clash?.kind === "taken") settleTaken(head, clash.theirs);
  else if (clash?.kind === "changed") settleChanged(head, clash.theirs);
  else if (clash?.kind === "gone") settleGone(head);
  else if (clash) mend(fitted(head, nextEntry([])), whoChanged(head));
  else mend(head, message, slips);
  questions = $$("dialog[open]");
}

/** After a switch of language, only the server can say it again.
 * @param {PadRefusal} refusal @returns {PadRefusal} */
const readable = (refusal) =>
  isReadable(refusal) ? refusal : { message: say("This didn't go through. Try again to see why.") };

/** @param {string} title @param {Answer[]} answers @param {import("../site/dom.js").Child} explanation */
async function ask(title, answers, explanation) {
  const offered = answers.filter((answer) => !!answer);
  (await choose(title, offered, explanation))?.();
}

/** @param {PadAction | PadDeletion} change @param {string} message */
function settleAction(change, message) {
  const isForOneVersion = change.kind === "action" && "version" in change.body;
  /** @type {Answer[]} */
  const answers = [
    [say("Leave it", { sense: "change" }), () => withdraw(change)],
    !isForOneVersion && [say("Try again"), () => submit(change)],
  ];
  ask(say("Not done: {change}", { change: changeName(change) }), answers, message);
}

/** @param {PadDeletion} deletion @param {ReturnType<typeof clashOf>} clash @param {string} message */
function settleDeletion(deletion, clash, message) {
  const drop = () => withdraw(deletion);
  if (clash?.kind === "changed") {
    const { lines } = clash.theirs;
    /** @type {Answer[]} */
    const answers = [
      [say("Keep it"), drop],
      [say("Delete it anyway"), () => submit({ ...deletion, base: lines })],
    ];
    ask(
      say("Another phone changed {round}", { round: roundName(clash.theirs) }),
      answers,
      comparison([say("Now"), lines], [say("Before"), deletion.base]),
    );
  } else if (clash) {
    // There is nothing to decide, so it needn't hold the queue up once it has been read.
    const told = say("Another phone deleted that round first. Nothing else was deleted.");
    choose(say("Already deleted"), [[say("OK"), true]], told).then(drop);
  } else settleAction(deletion, message);
}

/** @param {PadEntry} entry @param {Round} theirs */
function settleTaken(entry, theirs) {
  const mine = linesIn(entry);
  const drop = () => {
    acknowledge(entry, [theirs.id]);
    withdraw(entry);
  };
  const replace = () => {
    acknowledge(entry, [theirs.id]);
    submit({ ...entry, round: theirs.id, base: theirs.lines, number: theirs.number });
  };
  /** @type {Answer[]} */
  const answers = [
    [say("Keep theirs"), drop],
    theirs.isPlayoff === entry.isPlayoff && [say("Use mine instead"), replace],
    !(theirs.isPlayoff && entry.isPlayoff) && [
      say("Add mine as the next round"),
      () => addAsNext(entry),
    ],
  ];
  ask(
    say("The scorepad has {round} already", { round: roundName(theirs) }),
    answers,
    comparison(
      [say("Theirs", { sense: "round" }), theirs.lines],
      [say("Yours", { sense: "round" }), mine],
    ),
  );
}

/** @param {PadEntry} entry @param {Round} theirs */
function settleChanged(entry, theirs) {
  const mine = linesIn(entry);
  const both = combined(entry.base, mine, theirs.lines);
  /** @param {PadLines} lines */
  const use = (lines) => () =>
    submit({ ...entry, base: theirs.lines, lines, players: Object.keys(lines).map(Number) });
  /** @type {Answer[]} */
  const answers = [
    both && [say("Keep both changes"), use(both)],
    [say("Keep theirs"), () => withdraw(entry)],
    [say("Use mine instead"), use(mine)],
  ];
  ask(
    say("Another phone changed {round}", { round: roundName(theirs) }),
    answers,
    comparison(
      [say("Theirs", { sense: "round" }), theirs.lines],
      [say("Yours", { sense: "round" }), mine],
    ),
  );
}

/** @param {PadEntry} entry */
function settleGone(entry) {
  /** @type {Answer[]} */
  const answers = [
    [say("Drop mine"), () => withdraw(entry)],
    [say("Add mine as the next round"), () => addAsNext(entry)],
  ];
  ask(
    say("Another phone deleted {round}", { round: roundName(entry) }),
    answers,
    comparison([say("Yours", { sense: "round" }), linesIn(entry)]),
  );
}

/** @param {PadEntry} entry */
function addAsNext(entry) {
  const { known, number } = nextEntry([]);
  acknowledge(entry, known);
  submit({ ...entry, round: null, base: {}, known, number });
}

/** The rounds that come after `settled` needn't ask about these again.
 * @param {PadEntry} settled @param {string[]} ids */
function acknowledge(settled, ids) {
  /** @param {PadEntry} entry */
  const knowing = (entry) => ({ ...entry, known: [...new Set([...entry.known, ...ids])] });
  for (const change of queue.all()) if (change.kind === "round") queue.put(knowing(change));
  for (const draft of drafts.all())
    if (draft.known.includes(settled.token)) drafts.put(knowing(draft));
}

/** @param {PadEntry} entry */
function whoChanged(entry) {
  const now = nextEntry([]);
  if (now.isPlayoff !== entry.isPlayoff)
    return now.isPlayoff
      ? say("The game is tied, so this is the playoff.")
      : say("The game is no longer tied.");
  /** @param {PadEntry} one @param {PadEntry} other */
  const onlyIn = (one, other) =>
    everyone()
      .filter(({ id }) => one.players.includes(id) && !other.players.includes(id))
      .map(({ label }) => label);
  const [came, went] = [onlyIn(now, entry), onlyIn(entry, now)];
  return sentences(
    ...successorsIn(entry).map(({ label: name }) =>
      say("{name} has taken someone else's place meanwhile. Check their line.", { name }),
    ),
    came.length &&
      plural(
        "{names} joined meanwhile. A blank line means that they sat out.",
        "{names} joined meanwhile. A blank line means that they sat out.",
        came.length,
        { names: listed(came) },
      ),
    went.length &&
      plural("{names} dropped out meanwhile.", "{names} dropped out meanwhile.", went.length, {
        names: listed(went),
      }),
  );
}

/** @param {PadEntry} entry @param {string} problem @param {PadRefusal["slips"]} [slips] */
function mend(entry, problem, slips) {
  const setAside = async () => {
    const what = say("It stays on this phone as a draft. Whatever waits behind it is sent first.");
    if (
      !(await confirmed(
        say("Set {round} aside?", { round: roundName(entry) }),
        say("Set it aside"),
        what,
      ))
    )
      return;
    drafts.put({ ...entry, refusal: undefined });
    withdraw(entry);
  };
  openForm(entry, {
    problem,
    slips,
    changed: () => {
      queue.put(entry);
      asked = JSON.stringify(queue.get(entry.token));
    },
    saved: () => submit(entry),
    extra: button(say("Set this round aside"), setAside),
  });
}

/** @param {...[string, PadLines]} columns  each with its heading */
function comparison(...columns) {
  const versions = columns.map(([, lines]) => lines);
  const rows = everyone()
    .filter(({ id }) => versions.some((lines) => lines[id]))
    .map(({ id, label }) => {
      const cells = versions.map((lines) => said(lines[id]));
      const kind = new Set(cells).size > 1 ? "differs" : "";
      return el(
        `tr.${kind}`,
        {},
        [label, ...cells].map((text) => el("td", {}, text)),
      );
    });
  const head = [say("Player"), ...columns.map(([heading]) => heading)].map((text) =>
    el("th", { scope: "col" }, text),
  );
  return el("table.comparison", {}, el("tr", {}, head), rows);
}

/** @param {PadLine | undefined} line */
function said(line) {
  if (!line) return "–";
  const { points, went_out, laid_down, phase } = resultOf(line);
  const did = went_out
    ? say("out", { sense: "tick" })
    : laid_down && say("down", { sense: "tick" });
  return (
    listed(
      [rules.is_scored && String(points), did, phase && say("phase {phase}", { phase })],
      "comma",
    ) || say("not down", { sense: "tick" })
  );
}
