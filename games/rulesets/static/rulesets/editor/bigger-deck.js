// Writes the line that gives more players a bigger deck, from menus and counts.
import { askFor, labelled } from "../../site/dialogs.js";
import { $, el, pageData, select } from "../../site/dom.js";
import { listed, plural, say } from "../../site/words.js";
import { said } from "./dialect.js";
import { formEdited } from "./document.js";
import { numbered } from "./menus.js";

const USUALLY_FROM = 5;
const { most_players: most } = pageData("editor-data");

/** It starts at what one more copy of each card would bring. @param {string} key */
function count(key) {
  const [usual, copies] = [key, "copies"].map((each) => Number($(`[name="deck.${each}"]`).value));
  const value = Math.round((usual * (copies + 1)) / copies) || 0;
  const min = key === "copies" ? 1 : 0;
  const field = el("input.short", { name: key, type: "number", min, required: true, value });
  return labelled($(`[id="ask-deck.${key}"]`).textContent, field);
}

export function chooseBiggerDeck() {
  const keys = ["copies", "wilds", "skips"];
  const counts = numbered(3, most, (n) => plural("{n} or more", "{n} or more", n));
  const fields = [
    labelled(say("For how many players?"), select(counts, USUALLY_FROM, { name: "from" })),
    ...keys.map(count),
  ];
  askFor(say("A bigger deck"), fields, say("Use this deck"), (data) => {
    const changed = keys.filter(
      (key) => key === "copies" || data.get(key) !== $(`[name="deck.${key}"]`).value.trim(),
    );
    const parts = changed.map((key) => `${data.get(key)} ${said(key)}`);
    $("[name='deck.by_players']").value = `${data.get("from")}-${most}: ${listed(parts, "comma")}`;
    formEdited();
  });
}
