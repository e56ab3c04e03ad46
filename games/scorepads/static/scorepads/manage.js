// Players, adjustments, sharing and ending.
import { phaseOptions } from "../site/cards.js";
import { askFor, choose, complain, confirmed, field, showPrivateLink } from "../site/dialogs.js";
import { $, button, checkbox, el, select, show } from "../site/dom.js";
import { act, api, nameOf, rules, store, tryTo } from "./store.js";

export function drawManage() {
  const { players, status, can_edit: canEdit, is_owner: isOwner, open_to_all: isOpen } = store.pad;
  $("#manage").hidden = !canEdit;
  const rows = players.map((_, place) =>
    el(
      "li",
      {},
      el("strong", {}, nameOf(place)),
      button("↑", () => moveUp(place), "icon", {
        "aria-label": `Move ${nameOf(place)} up`,
        "data-key": `up ${place}`,
        disabled: !place,
      }),
      button("Change", () => changePlayer(place), "small", {
        "aria-label": `Change ${nameOf(place)}`,
        "data-key": `change ${place}`,
      }),
    ),
  );
  const privateLink = () =>
    showPrivateLink(`${api}keys/`, "Anyone with this link can change the scores.").catch(complain);
  show(
    $("#manage"),
    el("h2", {}, "Players and settings"),
    el("ol.listing", {}, rows),
    isOwner &&
      checkbox("Anyone with the link may enter scores", isOpen, (open) =>
        act("share", { open_to_all: open }),
      ),
    el(
      "div.buttons",
      {},
      status === "playing" && [
        button("Add a player", addPlayer, "small"),
        button("End the game", endGame, "small"),
      ],
      isOwner && button("Private link", privateLink, "small"),
    ),
  );
}

/** @param {string} [value] */
const nameField = (value) =>
  field("Name", "name", { value, required: true, maxlength: 40, autofocus: true });

function addPlayer() {
  const start = el(
    "p.hint",
    {},
    "They start on the lowest phase and the highest score. You can adjust that next.",
  );
  askFor("Add a player", [nameField(), start], "Add", (data) =>
    tryTo("add_player", { name: data.get("name") }),
  );
}

/** @param {number} place */
function moveUp(place) {
  const players = store.pad.players.map((_, other) => other);
  players.splice(place - 1, 2, place, place - 1);
  act("order", { players });
}

/** @param {number} player */
async function changePlayer(player) {
  // Another phone may move the players meanwhile, and then `player` would mean someone else.
  const who = { player, version: store.pad.version };
  const name = nameOf(player);
  const rename = () =>
    askFor(`Rename ${name}`, [nameField(store.pad.players[player].name)], "Save", (data) =>
      tryTo("rename_player", { ...who, name: data.get("name") }),
    );
  /** @type {[string, () => unknown][]} */
  const options = [
    ["Adjust points or phase", () => adjust(who)],
    ["Rename", rename],
    ["Make them the dealer", () => act("set_dealer", who)],
    ["Remove from the game", () => act("remove_player", who)],
  ];
  (await choose(name, options))?.();
}

/** @param {{player: number, version: number}} who */
function adjust(who) {
  const label = rules.order === "fixed" ? "Put them on phase " : "Tick a phase off, or back on ";
  const fields = [
    field("Add points (a minus takes them off)", "points", { type: "number", autofocus: true }),
    el(
      "label",
      {},
      label,
      select([["", "No change"], ...phaseOptions(rules)], "", { name: "phase" }),
    ),
    field("Why?", "note", { maxlength: 200, placeholder: "Such as: handicap" }),
  ];
  askFor(`Adjust ${nameOf(who.player)}`, fields, "Save", (data) =>
    tryTo("adjust", {
      ...who,
      points: Number(data.get("points")),
      phase: Number(data.get("phase")) || null,
      note: data.get("note"),
    }),
  );
}

async function endGame() {
  if (
    await confirmed(
      "End the game now?",
      "End the game",
      "Players are ranked as they stand. You can undo this.",
    )
  )
    await act("end");
}
