// What this phone holds that the scorepad doesn't have yet.

import { confirmed } from "../site/dialogs.js";
import { button, el } from "../site/dom.js";
import { listed, plural, say, sentences } from "../site/words.js";
import { hasEnded } from "./ending.js";
import { isUntouched, nextDraft, openDraft } from "./entry.js";
import { changeName, roundName } from "./naming.js";
import { settle } from "./settle.js";
import { drafts, queue } from "./shelf.js";
import { store } from "./store.js";

const MOST_NAMED = 3;

/** @param {PadChange} change */
const isNewRound = (change) => change.kind === "round" && !change.round;

export function queueNotice() {
  const waiting = queue.all();
  if (!waiting.length) return null;
  const [head] = waiting;
  if (!head.refusal) return notice("", waitingText(waiting), []);
  const kept = waiting.every(isNewRound)
    ? plural("{n} round kept on this phone.", "{n} rounds kept on this phone.", waiting.length)
    : plural("{n} change kept on this phone.", "{n} changes kept on this phone.", waiting.length);
  const first =
    head.kind === "round"
      ? say("First, have a look at {change}.", { change: changeName(head) })
      : say("Not done: {change}.", { change: changeName(head) });
  return notice("bad", sentences(kept, first), [button(say("Review"), settle, "small")]);
}

/** @param {PadChange[]} waiting */
function waitingText(waiting) {
  const [n, areRounds] = [waiting.length, waiting.every(isNewRound)];
  if (n > MOST_NAMED)
    return areRounds
      ? plural(
          "{n} round kept on this phone, waiting to be sent.",
          "{n} rounds kept on this phone, waiting to be sent.",
          n,
        )
      : plural(
          "{n} change kept on this phone, waiting to be sent.",
          "{n} changes kept on this phone, waiting to be sent.",
          n,
        );
  const names = listed(waiting.map(changeName));
  return areRounds
    ? plural(
        "{n} round kept on this phone, waiting to be sent: {names}.",
        "{n} rounds kept on this phone, waiting to be sent: {names}.",
        n,
        { names },
      )
    : plural(
        "{n} change kept on this phone, waiting to be sent: {names}.",
        "{n} changes kept on this phone, waiting to be sent: {names}.",
        n,
        { names },
      );
}

/** The next round's draft needs no notice, while its button leads to it. */
export function draftNotices() {
  const next = hasEnded() ? null : nextDraft()?.token;
  return drafts
    .all()
    .filter((draft) => draft.token !== next && !isUntouched(draft))
    .map((draft) => {
      const round = roundName(draft);
      // The key makes `show` replace a button whose draft has a new token.
      /** @param {string} verb @param {string} label @param {(draft: PadEntry) => unknown} use */
      const offer = (verb, label, use) =>
        button(verb, () => use(drafts.get(draft.token) ?? draft), "small", {
          "aria-label": label,
          "data-key": `${verb} ${draft.token}`,
        });
      return notice("", say("Not saved: {draft}.", { draft: changeName(draft) }), [
        offer(
          say("Open", { sense: "draft" }),
          say("Open the draft of {round}", { round }),
          openDraft,
        ),
        offer(
          say("Discard", { sense: "draft" }),
          say("Discard the draft of {round}", { round }),
          discard,
        ),
      ]);
    });
}

/** @param {PadEntry} draft */
async function discard(draft) {
  if (
    await confirmed(
      say("Discard the draft of {round}?", { round: roundName(draft) }),
      say("Discard it", { sense: "draft" }),
    )
  )
    drafts.remove(draft);
  store.draw();
}

/** @param {string} kind @param {string} text @param {HTMLElement[]} buttons */
function notice(kind, text, buttons) {
  return el(`div.notice.kept.${kind}`, {}, el("span", { role: "status" }, text), buttons);
}
