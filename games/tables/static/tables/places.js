// Your own seat: the empty places of your phase, and once it is down, your groups.
import { cardButton, cardName, groupName, phaseOptions, standsFor } from "../site/cards.js";
import { $, button, el, select, show } from "../site/dom.js";
import { listed, say, sentences } from "../site/words.js";
import { cardOf } from "./order.js";
import { cardsIn, isFull, laying, mayGrow, moveWild, pick, place, plan, tapTray } from "./plan.js";
import { groupsRow, laidGroups, seatAttributes, seatHeader, sittingOut } from "./players.js";
import { mySeat, rules, store } from "./store.js";

export function drawPlaces() {
  const [{ you }, seat] = [store.view, mySeat()];
  if (you === null || !seat) return show($("#own"));
  const words = goal(seat);
  show(
    $("#own"),
    el(
      "div.seat",
      seatAttributes(you),
      seatHeader(you, !seat.phase && plan.phase > 0 && phaseMenu(seat)),
      words && el("p", { id: "goal", dir: "auto" }, words),
      groupsRow([...laidGroups(you), ...plan.trays.map(trayPanel)]),
    ),
  );
}

/** Whatever the places don't say. @param {Seat} seat */
function goal(seat) {
  if (!seat.dealt_in) return sittingOut();
  const { turn, you, step, out } = store.view;
  if (out.includes(Number(you))) return "";
  // A hand that was emptied in this very turn may be about to go out.
  if (!seat.cards && turn !== null && (turn !== you || step === "draw"))
    return say("You are floating: you go out when you can discard what you draw.");
  const phase = rules.phases[plan.phase - 1];
  if (!phase) return "";
  const isOrdering = phase.judged && plan.active !== null;
  const whole = rules.kept_to_go_out
    ? say("It takes your whole hand, but for one card to discard.")
    : say("It takes your whole hand.");
  const advice = sentences(
    laying() === "whole_hand" && whole,
    isOrdering && say("Tap the cards in the order that shows it."),
  );
  return listed([phase.besides, advice], "dot");
}

/** Where the order is free. @param {Seat} seat */
function phaseMenu({ remaining }) {
  return select(phaseOptions(rules, remaining), plan.phase, {
    "aria-label": say("Your remaining phases"),
    "data-key": "aim",
    onchange: (/** @type {any} */ event) => pick(Number(event.target.value)),
  });
}

/** @param {import("./plan.js").Tray} tray @param {number} index */
function trayPanel(tray, index) {
  const need = tray.name;
  const group = tray.ways[tray.way];
  const spare = [...tray.ids];
  const faces = (group?.cards ?? cardsIn(tray)).map((card, spot) => {
    const [id] = spare.splice(spare.map(cardOf).indexOf(card), 1);
    return cardButton(card, {
      ...(group && standsFor(group, spot)),
      "data-id": id,
      "data-card": card,
      "data-key": `card ${id}`,
      "aria-label": say("Take back {card}", { card: cardName(card) }),
      "aria-description": group?.meanings[spot],
      onclick: () => (store.selected === null ? place(id, null) : tapTray(index)),
    });
  });
  const more = {
    type: "button",
    "data-key": `tray ${index}`,
    "aria-label": say("Add to your {need}", { need }),
    "aria-pressed": plan.active === index,
    onclick: () => tapTray(index),
  };
  const empty = Array.from({ length: tray.size - faces.length }, () => el("span.card.none"));
  return el(
    `div.places.${tray.isWrong ? "wrong" : ""}.${plan.active === index ? "active" : ""}`,
    { "data-key": `places ${index}`, "data-tray": index },
    el("span.kind", { variables: { letters: need.length } }, need),
    el(
      "div.cards",
      { "data-key": "cards" },
      faces,
      isFull(tray) ? mayGrow() && el("button.tool", more, "+") : el("button.empty", more, empty),
      tray.ways.length > 1 &&
        button("⇄", () => moveWild(index), "tool", {
          "data-key": `wild ${index}`,
          "data-one-tap": true,
          "aria-label": say("Move the Wild in your {need}", { need }),
          "aria-description": groupName(group),
        }),
    ),
  );
}
