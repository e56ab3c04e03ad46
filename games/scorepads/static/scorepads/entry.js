// Entering or correcting a round. Each has its own draft, and every tap is kept.

import { newToken } from "../site/api.js";
import { confirmed } from "../site/dialogs.js";
import { button } from "../site/dom.js";
import { tab } from "../site/storage.js";
import { say } from "../site/words.js";
import { correctionOf, fitted, nextEntry, roundsAhead } from "./ahead.js";
import { openForm } from "./form.js";
import { blankLine, linesIn, sayTheSame } from "./lines.js";
import { roundName } from "./naming.js";
import { submit } from "./outbox.js";
import { renewed } from "./renewal.js";
import { settle } from "./settle.js";
import { drafts, queue } from "./shelf.js";
import { code, store } from "./store.js";

const OPEN = `open round ${code}`;

/** Opens again whatever this tab had open, even if another tab has taken its draft on. */
export function resumeEntry() {
  const draft = tab.recall(OPEN);
  if (draft) openDraft(renewed(draft));
}

/** The draft that "Enter round" opens. One that another phone has overtaken is left aside. */
export function nextDraft() {
  const { known } = nextEntry();
  return drafts
    .all()
    .findLast((draft) => !draft.round && known.every((id) => draft.known.includes(id)));
}

export const enterRound = () => openDraft(nextDraft() ?? nextEntry());

/** @param {string} id */
export function correctRound(id) {
  const [head] = queue.all();
  if (head?.refusal && head.kind === "round" && (head.round ?? head.token) === id) return settle();
  const round = roundsAhead().find((other) => other.id === id);
  if (round) openDraft(drafts.all().findLast((draft) => draft.round === id) ?? correctionOf(round));
}

/** @param {PadEntry} draft */
export function openDraft(draft) {
  const round = roundsAhead().find(({ id }) => id === draft.round);
  const current = draft.round
    ? { ...draft, number: (round ?? draft).number }
    : fitted(draft, nextEntry());
  // Another tab may have this draft open too. With a token each, neither overwrites the other.
  const entry = { ...current, token: newToken() };
  const keep = () => {
    drafts.put(entry);
    tab.remember(OPEN, entry);
  };
  let isDone = false;
  const leave = () => {
    if (tab.recall(OPEN)?.token === entry.token) tab.remember(OPEN, null);
    if (isDone || isUntouched(entry)) drafts.remove(entry);
    else drafts.put(entry);
    store.draw();
  };
  /** @param {PadChange} change */
  const finish = (change) => {
    isDone = true;
    dialog.close();
    submit(change);
    leave();
  };
  const remove = async () => {
    const { token, number, base } = entry;
    const question = say("Delete {round}?", { round: roundName(entry) });
    const what = say("Later rounds are worked out again. You can undo this.");
    if (round && (await confirmed(question, say("Delete it"), what)))
      finish({ kind: "deletion", token, number, round: round.id, base });
  };
  const dialog = openForm(entry, {
    changed: keep,
    saved: () => finish({ ...entry, at: new Date().toISOString() }),
    extra: round && button(say("Delete this round"), remove, "danger"),
  });
  dialog.addEventListener("close", leave);
  keep();
  drafts.remove(draft);
}

/** @param {PadEntry} entry */
export function isUntouched(entry) {
  const { round, base, lines } = entry;
  if (round) return sayTheSame(linesIn(entry), base);
  const blank = Object.fromEntries(Object.keys(lines).map((id) => [id, blankLine()]));
  return sayTheSame(lines, blank) && !Object.values(lines).some((line) => line.satOut);
}
