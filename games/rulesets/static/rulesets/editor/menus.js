// Builds a phase from menus. The server says what they offer, and puts the answers into words.
import { post, Refusal } from "../../site/api.js";
import { askFor, toast } from "../../site/dialogs.js";
import { $, $$, button, el, pageData, select, show } from "../../site/dom.js";
import { plural, say } from "../../site/words.js";
import { kindsOfGroup } from "./dialect.js";
import { current, formEdited } from "./document.js";
import { fillRow, rowIn } from "./fields.js";
import { pinFoot } from "./foot.js";
import { appendPhase } from "./rows.js";
import { Twists } from "./twists.js";

const { most_groups: mostGroups, largest } = pageData("editor-data");

/** @param {number} first @param {number} last @param {(n: number) => string} label
 * @returns {[number, string][]} */
export function numbered(first, last, label) {
  return Array.from({ length: last - first + 1 }, (_, n) => [first + n, label(first + n)]);
}

/** The form's rules, and one phase's fields. @param {PhaseRow} row */
function withRow(row) {
  const data = new URLSearchParams(`${current().form}`);
  for (const [key, text] of Object.entries(row)) data.set(`row.${key}`, text);
  return data;
}

/** @param {MenuGroup} group @param {Record<string, Twist[]>} offered @param {() => void} changed */
function groupMenus(group, offered, changed) {
  const kind = select(kindsOfGroup(), group.kind, { "aria-label": say("Kind of group") });
  const sizes = numbered(2, largest, (n) => plural("{n} card", "{n} cards", n));
  const size = select(sizes, group.size, { "aria-label": say("Size") });
  const twists = new Twists(say("Add a twist"), offered[group.kind], group.chosen, changed);
  const remove = () => {
    $("select", box.nextElementSibling ?? box.previousElementSibling).focus();
    box.remove();
    changed();
  };
  const cross = button("✕", remove, "icon", { "aria-label": say("Remove this group") });
  const box = el("div.group-menus", {}, el("div.group-row", {}, kind, size, cross), twists.box);
  kind.addEventListener("change", () => twists.offer(offered[kind.value]));
  for (const menu of [kind, size]) menu.addEventListener("change", changed);
  const text = () => {
    const pieces = Object.values(twists.answers()).join(", ");
    const plain = `${kind.value} ${size.value}`;
    return pieces ? `${plain} (${pieces})` : plain;
  };
  return { box, text };
}

/** @param {HTMLElement | null} row  null adds a phase */
export async function build(row) {
  /** @type {Menus} */
  const menus = await post("/editor/menus/", withRow(row ? rowIn(row) : {}));
  if ($("dialog[open]") || row?.isConnected === false) return;
  const [groups, result] = [el("div.stack"), el("div.built", { role: "status" })];
  /** @type {Map<Element, () => string>} */
  const texts = new Map();
  const whole = new Twists(
    say("Add a twist to the whole phase"),
    menus.conditions,
    menus.chosen,
    changed,
  );
  const add = button(say("Add a group"), addAnother, "small");
  let latest = 0;

  /** @param {MenuGroup} group */
  function addGroup(group) {
    const { box, text } = groupMenus(group, menus.twists, changed);
    texts.set(box, text);
    groups.append(box);
    return box;
  }

  function addAnother() {
    if (groups.children.length === mostGroups)
      return toast(
        plural("A phase has up to {n} group.", "A phase has up to {n} groups.", mostGroups),
      );
    $("select", addGroup({ kind: "run", size: 4, chosen: {} })).focus();
    changed();
  }

  function inWords() {
    const data = withRow({ ...menus.row, ...whole.answers() });
    data.set("text", [...groups.children].map((box) => texts.get(box)?.()).join(" + "));
    return post("/editor/words/", data);
  }

  async function changed() {
    const isAlone = groups.children.length === 1;
    for (const cross of $$(".group-row .icon", groups)) cross.hidden = isAlone;
    // A lone group's own twists say the same.
    whole.box.hidden = isAlone && !Object.keys(whole.answers()).length;
    const turn = ++latest;
    const parts = await inWords().then(outcome, refused);
    if (turn === latest) show(result, parts);
  }

  for (const group of menus.groups) addGroup(group);
  const fields = [groups, add, whole.box];
  const dialog = askFor(say("Build a phase"), fields, say("Use this phase"), async () => {
    const built = (await inWords()).row;
    if (!dialog.open) return;
    if (row) fillRow(row, built);
    else appendPhase(built);
    formEdited();
  });
  pinFoot(dialog, result);
  // The foot grows with the server's answer, and would cover the twists that are in use.
  const uncover = () => $(".twists:focus-within", dialog)?.scrollIntoView({ block: "nearest" });
  new ResizeObserver(uncover).observe(result);
  changed();
}

/** @param {{english: string, picture: string, caution: string | null}} reply */
function outcome({ english, picture, caution }) {
  const cards = el("div");
  cards.innerHTML = picture;
  return [el("strong", {}, english), cards, caution && el("p.hint.warning", {}, caution)];
}

/** @param {unknown} error */
function refused(error) {
  if (!(error instanceof Refusal)) throw error;
  return [el("p.hint.warning", {}, error.message)];
}
