// Players, adjustments, sharing and ending.
import { Refusal, request } from "../site/api.js";
import { phaseOptions } from "../site/cards.js";
import { askFor, choose, complain, confirmed, field, labelled } from "../site/dialogs.js";
import { $, button, checkbox, el, select, show } from "../site/dom.js";
import { forgetPad } from "../site/kept-pads.js";
import { numberIn, WHOLE_NUMBER } from "../site/numbers.js";
import { showPrivateLink } from "../site/private-links.js";
import { askWhenToStop } from "../site/stop-at.js";
import { plural, say, sentences } from "../site/words.js";
import { hasEnded, stopAhead } from "./ending.js";
import { sharedPhase } from "./lockstep.js";
import { act } from "./outbox.js";
import { playersAhead } from "./people.js";
import { canRevise, offerRevision } from "./revised.js";
import { api, code, rules, store, tryTo } from "./store.js";

export function drawManage() {
  const { can_edit: canEdit, is_owner: isOwner, open_to_all: isOpen } = store.pad;
  $("#manage").hidden = !canEdit;
  $("#keeping").hidden = !isOwner;
  const rows = playersAhead().map(({ id, label }, place) =>
    el(
      "li",
      {},
      el("strong", {}, label),
      button("↑", () => moveUp(id), "icon", {
        "data-one-tap": true,
        "aria-label": say("Move {name} up", { name: label }),
        "data-key": `up ${id}`,
        disabled: !place,
      }),
      button(say("Change"), () => changePlayer(id), "small", {
        "aria-label": say("Change {name}", { name: label }),
        "data-key": `change ${id}`,
      }),
    ),
  );
  const privateLink = () =>
    showPrivateLink(`${api}keys/`, say("Anyone with this link can change the scores.")).catch(
      complain,
    );
  show(
    $("#manage"),
    el("h2", {}, say("Players and settings")),
    el("ol.listing", {}, rows),
    isOwner && checkbox(say("Anyone with the link may enter scores"), isOpen, share),
    el(
      "div.buttons",
      {},
      !hasEnded() && [
        button(say("Add a player"), addPlayer, "small"),
        button(say("Set a time to stop"), setTime, "small"),
        canRevise() && button(say("Revised rules"), offerRevision, "small"),
        button(say("End the game"), endGame, "small"),
      ],
      isOwner && [
        button(say("Private link"), privateLink, "small"),
        button(say("Delete the scorepad"), deletePad, "small.danger"),
      ],
    ),
  );
}

/** @param {boolean} open */
async function share(open) {
  await tryTo("share", { open_to_all: open }).catch(complain);
  // If it was refused, the box must not claim that the scorepad is shut.
  $("#manage [type=checkbox]").checked = store.pad.open_to_all;
}

/** @param {string} [value] */
const nameField = (value) =>
  field(say("Name"), "name", {
    value,
    required: true,
    pattern: ".*\\S.*",
    title: say("A name"),
    dir: "auto",
    maxlength: 40,
    autofocus: true,
  });

function whereTheyStart() {
  if (sharedPhase())
    return sentences(
      say("They play the same phase as everyone."),
      rules.is_scored && say("They start on the highest score. You can adjust that next."),
    );
  return rules.is_scored
    ? say("They start on the lowest phase and the highest score. You can adjust that next.")
    : say("They start on the lowest phase. You can adjust that next.");
}

function addPlayer() {
  const start = el("p.hint", {}, whereTheyStart());
  const most = rules.players[1];
  const warning =
    playersAhead().length >= most &&
    el(
      "p.notice",
      {},
      plural(
        "These rules are for at most {n} player. With more, the cards may run short.",
        "These rules are for at most {n} players. With more, the cards may run short.",
        most,
      ),
    );
  askFor(say("Add a player"), [warning, nameField(), start], say("Add"), (data) =>
    act("add_player", { name: String(data.get("name")).trim() }),
  );
}

/** @param {number} id */
function moveUp(id) {
  const ids = playersAhead().map((player) => player.id);
  const place = ids.indexOf(id);
  ids.splice(place - 1, 2, id, ids[place - 1]);
  act("order", { player_ids: ids });
}

/** @param {number} id */
async function changePlayer(id) {
  const [player] = playersAhead().filter((other) => other.id === id);
  const [who, { label }] = [{ player_id: id }, player];
  const rename = () =>
    askFor(say("Rename {name}", { name: label }), [nameField(player.name)], say("Save"), (data) =>
      act("rename_player", {
        ...who,
        name: data.get("name"),
      }),
    );
  /** @type {[string, () => unknown][]} */
  const options = [
    [
      rules.is_scored ? say("Adjust points or phase") : say("Adjust their phase"),
      () => adjust(player),
    ],
    [say("Rename"), rename],
    [say("Make them the dealer"), () => act("set_dealer", who)],
    [say("Remove from the game"), () => act("remove_player", who)],
  ];
  (await choose(label, options))?.();
}

/** @param {PadPerson} player */
function adjust({ id, label: name }) {
  const label =
    rules.order === "fixed" ? say("Put them on phase") : say("Tick a phase off, or back on");
  const fields = [
    // No number pad here, since an iPhone's has no minus.
    rules.is_scored &&
      field(say("Add points (a minus takes them off)"), "points", {
        pattern: WHOLE_NUMBER,
        title: say("A whole number of points"),
        autofocus: true,
      }),
    labelled(
      label,
      select([["", say("No change")], ...phaseOptions(rules)], "", { name: "phase" }),
    ),
    field(say("Why?"), "note", { maxlength: 200, placeholder: say("Such as: handicap") }),
  ];
  askFor(say("Adjust {name}", { name }), fields, say("Save"), (data) =>
    act("adjust", {
      player_id: id,
      points: numberIn(String(data.get("points") ?? "")),
      phase: Number(data.get("phase")) || null,
      note: data.get("note"),
    }),
  );
}

async function endGame() {
  if (
    await confirmed(
      say("End the game now?"),
      say("End the game"),
      say("Players are ranked as they stand. You can undo this."),
    )
  )
    act("end");
}

function setTime() {
  askWhenToStop(stopAhead(), (at) => act("stop_at", { at }));
}

async function deletePad() {
  const what = say(
    "It goes for everyone who has its link, and from your book. You can't undo this.",
  );
  if (!(await confirmed(say("Delete this scorepad?"), say("Delete it for good"), what))) return;
  try {
    await request(api, "DELETE");
  } catch (error) {
    // After a lost reply, it is gone already.
    if (!(error instanceof Refusal && error.status === 404)) return complain(error);
  }
  forgetPad(code);
  location.assign("/mine/");
}
