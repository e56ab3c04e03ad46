// What to do next: the bar at the top, its banners, the timer, and the nudge when it is your turn.
import { cardName } from "../site/cards.js";
import { clearToast } from "../site/dialogs.js";
import { $, show } from "../site/dom.js";
import { lastRoundText } from "../site/last-round.js";
import { say } from "../site/words.js";
import { banners } from "./banners.js";
import { playsFor, selectedCard } from "./moves.js";
import { isComplete, plan, proposal } from "./plan.js";
import { sound } from "./sounds.js";
import { canMove, hintedLays, isTv, legal, mySeat, nameOf, rules, store, tryTo } from "./store.js";

const TITLE = document.title;
const CLAIM_EVERY = 2000;
/** Whether this turn, or this question, has been announced. */
let wasNudged = false;
/** When each wait ends, by this browser's clock. `next` is the table's next deadline, and `timer`
 * leaves out an offer's. @type {Record<string, number | null>} */
const ends = { next: null, timer: null, offer: null, stop: null };

function headline() {
  const { status, paused, turn, step, round, you } = store.view;
  if (status === "lobby") return rules.name;
  if (status === "finished") return say("Game over");
  if (paused) return say("Paused");
  if (store.isSlow) return say("One moment…");
  if (status === "between_rounds") return say("Round {round} is over", { round });
  if (step === "judge" && turn !== null) {
    if (turn === you) return say("Waiting for the table");
    const name = nameOf(turn);
    return canMove()
      ? say("Judge {name}'s lay-down", { name })
      : say("{name}'s lay-down is being judged", { name });
  }
  const { offer } = store.view;
  if (offer && legal("buy").length) return say("Buy the {card}?", { card: cardName(offer.card) });
  if (step === "offer") return say("Waiting for buyers");
  if (!canMove())
    return turn === you || turn === null
      ? say("Round {round}", { round })
      : say("{name}'s turn", { name: nameOf(turn) });
  if (step === "choose") return say("Your turn: choose a phase");
  if (step === "draw" && store.view.out.length) return say("Your last turn: draw a card");
  if (step === "draw") return say("Your turn: draw a card");
  return nextStep();
}

/** After the draw. */
function nextStep() {
  const [canDiscard, [hinted]] = [legal("discard").length > 0, hintedLays()];
  const [wrong, active] = [plan.trays.find((tray) => tray.isWrong), plan.trays[plan.active ?? -1]];
  if (isComplete() && wrong) return say("Change the cards in your {need}", { need: wrong.name });
  if (isComplete() && !store.view.sent_back) return say("Ready to lay down");
  if (active) return say("Tap cards for your {need}", { need: active.name });
  if (!canDiscard) return say("Your card hits, so you must play it");
  if (playsFor(selectedCard()).length) return say("Tap a lit group, or discard");
  if (proposal()?.some((cards) => !cards.length)) return say("A group can go down");
  if (proposal()) return say("You can lay down!");
  if (hinted) return say("You could lay down phase {phase}", { phase: hinted.phase });
  const { hints, hand } = store.view;
  if (hints && legal("lay_extra").length) return say("A new group can go down");
  if (hints && !legal("hit").length && legal("swap").length) return say("You can swap for a Wild");
  // Where hitting must wait a turn, what can be taken back may be the lay-down.
  const mayWait = !rules.hits_at_once && store.view.can_take_back;
  const mayHit = mySeat()?.down && ((hand.length > 1 && !mayWait) || legal("hit").length);
  return mayHit ? say("Pick a card to hit or discard") : say("Pick a card to discard");
}

export function drawStatus() {
  const myTurn = canMove();
  show($("#status"), headline());
  show($("#banners"), isTv ? [] : banners());
  drawStopTime();
  $("#table").classList.toggle("your-turn", myTurn);
  document.title = myTurn ? say("Your turn · {title}", { title: TITLE }) : TITLE;
  if (myTurn && !wasNudged) sound("turn");
  const { turn, you, step } = store.view;
  wasNudged = myTurn || (wasNudged && turn === you && step !== "judge");
}

function drawStopTime() {
  const { status, stop_at: at } = store.view;
  const hasPassed = secondsLeft("stop") === 0;
  show(
    $("#stop-time"),
    at && status !== "finished" && lastRoundText(at, hasPassed, status === "playing"),
  );
  $("#stop-time").classList.toggle("passed", hasPassed);
}

/** @param {View} view  the newest, as it arrives */
export function setDeadline({ seconds_left: next, offer_seconds_left: offer, ...view }) {
  const timer = offer === null ? next : view.turn_seconds_left;
  for (const [wait, left] of Object.entries({ next, timer, offer, stop: view.stop_seconds_left }))
    ends[wait] = left === null ? null : Date.now() + left * 1000;
}

export function secondsLeft(wait = "timer") {
  const end = ends[wait];
  return end === null ? null : Math.max(Math.ceil((end - Date.now()) / 1000), 0);
}

// What was said while the connection was down is no longer so.
new MutationObserver(() => $("#connection").textContent || clearToast()).observe($("#connection"), {
  childList: true,
});

let claimed = 0;
setInterval(() => {
  $("#timer").hidden = ends.timer === null || store.isBehind;
  if (store.view?.stop_at) drawStopTime();
  if (ends.next === null || !store.view) return;
  $("#timer").textContent = say("{seconds}s", { seconds: secondsLeft() });
  if (Date.now() > ends.next && Date.now() > claimed + CLAIM_EVERY && mySeat()) {
    claimed = Date.now();
    tryTo("claim_deadline").catch(() => {});
  }
}, 250);
