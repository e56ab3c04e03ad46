// A table with a row for each player, best first.
import { el } from "../site/dom.js";
import { say } from "../site/words.js";
import { face, nameTag } from "./faces.js";
import { store } from "./store.js";

/** @typedef {import("../site/dom.js").Child} Child */

/**
 * @param {string[]} columns
 * @param {(seat: number) => (Child | Child[])[]} cells
 * @param {(seat: number) => Child} [before]  the player's face
 */
export function playersTable(columns, cells, before) {
  const { ranking, you } = store.view;
  const head = [say("Player"), ...columns].map((text) => el("th", { scope: "col" }, text));
  const rows = ranking.map((seat) =>
    el(
      `tr.${seat === you ? "you" : ""}`,
      {},
      el(
        "th",
        { scope: "row" },
        el("div", {}, before?.(seat), face(seat), el("span.who", {}, nameTag(seat))),
      ),
      cells(seat).map((cell) => el("td", {}, cell)),
    ),
  );
  return el(
    `table.players.${rows.length > 6 ? "many" : ""}`,
    {},
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, rows),
  );
}
