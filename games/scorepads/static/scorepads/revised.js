// Rules that were revised after the game began. They are offered, and never imposed.
import { choose, complain, toast } from "../site/dialogs.js";
import { button, el } from "../site/dom.js";
import { recall, remember } from "../site/storage.js";
import { say } from "../site/words.js";
import { queue } from "./shelf.js";
import { code, store, tryTo } from "./store.js";

const DECLINED = `declined revision ${code}`;

/** @param {NewerRules} newer @param {string} [effect] */
export function askWhichRules(newer, effect) {
  /** @type {[string, number | null][]} */
  const answers = [
    [say("Use the revised rules"), newer.revision],
    [say("Keep the same rules"), null],
  ];
  const changes = newer.changes.map((change) => el("li", {}, change));
  const about = el("div", {}, el("ul", {}, changes), effect && el("p.hint", {}, effect));
  return choose(say("These rules have been revised"), answers, about);
}

export async function offerRevision() {
  const { newer_rules: newer } = store.pad;
  if (!newer) return;
  const effect = say(
    "They would hold for the rounds to come. Those entered keep their rules, and everyone keeps their points and their phase's number.",
  );
  const revision = await askWhichRules(newer, effect);
  if (revision === null) remember(DECLINED, newer.revision);
  else if (revision && queue.all().length)
    toast(say("The rules can change once what waits on this phone has been sent."));
  else if (revision) await tryTo("use_revision", { revision }).catch(complain);
  store.draw();
}

export const canRevise = () =>
  store.pad.can_edit && Boolean(store.pad.newer_rules) && !store.pad.playoff.length;

export const revisedNotice = () =>
  canRevise() &&
  recall(DECLINED) !== store.pad.newer_rules?.revision &&
  el(
    "div.notice.kept",
    {},
    el("span", {}, say("These rules have been revised.")),
    button(say("Have a look"), offerRevision, "small"),
  );
