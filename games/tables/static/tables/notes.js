// What is said beside the piles, for as long as it is so.
import { cardFace, cardName, phaseTitle } from "../site/cards.js";
import { confirmed } from "../site/dialogs.js";
import { $, button, el, show } from "../site/dom.js";
import { plural, say } from "../site/words.js";
import { setback } from "./moments.js";
import { others } from "./players.js";
import { act, isHost, mySeat, nameOf, rules, sharedPhase, store } from "./store.js";

const mayReverse = rules.cards.rows.some(({ effect }) => effect === "reverse");

export function drawNotes() {
  show($("#skipped"), setback());
  show($("#dragging"), store.view.out.length ? lastTurn() : turnsLeft());
  show($("#facts"), everyonesPhase(), mayReverse && direction(), setAside());
}

/** For those who have no places of their own to show it. */
function everyonesPhase() {
  const phase = !mySeat()?.dealt_in && sharedPhase();
  return phase && el("span", { id: "shared", dir: "auto" }, phaseTitle(rules, phase));
}

function lastTurn() {
  const { out, you } = store.view;
  return out.includes(Number(you ?? -1))
    ? say("You are out. The others have a last turn.")
    : say("{name} is out: last turn", { name: nameOf(out[0]) });
}

function turnsLeft() {
  const { turns_left: turns, round } = store.view;
  if (turns === null) return [];
  const callOff = async () => {
    const scored = say("No one goes out, and everyone scores the cards in their hand.");
    if (await confirmed(say("Call this round off?"), say("Call it off"), scored))
      await act("call_off", { round });
  };
  return [
    el("span", {}, plural("Last turn of the round", "{n} turns left", turns)),
    isHost() && button(say("Call it off"), callOff, "small"),
  ];
}

/** A phone's seats may be in a list, which has no clockwise. */
function direction() {
  const isBack = store.view.direction < 0;
  const next = others()
    .filter((seat) => store.view.seats[seat].dealt_in)
    .at(isBack ? -1 : 0);
  const around = isBack ? say("Counterclockwise") : say("Clockwise");
  const isIn = mySeat()?.dealt_in && next !== undefined;
  return el(
    `span.${isBack ? "reversed" : ""}`,
    { id: "direction" },
    el("b", { "aria-hidden": true }, isBack ? "↺" : "↻"),
    isIn ? say("{name} follows you", { name: nameOf(next) }) : around,
  );
}

function setAside() {
  const cards = store.view.set_aside;
  const top = cards.at(-1);
  return (
    top &&
    el(
      "span",
      { id: "aside" },
      plural("{n} set aside", "{n} set aside", cards.length),
      cardFace(top, "span", { role: "img", "aria-label": cardName(top) }),
    )
  );
}
