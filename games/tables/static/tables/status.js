// What to do next: the bar at the top, its banners, the timer, and the nudge when it is your turn.

import { phaseOptions } from "../site/cards.js";
import { askFor, field } from "../site/dialogs.js";
import { $, button, el, select, show } from "../site/dom.js";
import { recall } from "../site/storage.js";
import { endGame } from "./menu.js";
import { selectedCard } from "./moves.js";
import { isBehind } from "./playback.js";
import {
  act,
  isHost,
  isMyTurn,
  isTv,
  legal,
  mySeat,
  nameOf,
  rules,
  store,
  tryTo,
} from "./store.js";

const TITLE = document.title;
const CLAIM_EVERY = 2000;
let wasMyTurn = false;
/** When the present deadline passes, by this browser's clock. @type {number | null} */
let deadline = null;

function headline() {
  const { status, paused, turn, step, round, hints, you } = store.view;
  if (status === "lobby") return rules.name;
  if (status === "finished") return "Game over";
  if (paused) return "Paused";
  if (status === "between_rounds") return `Round ${round} is over`;
  if (!isMyTurn())
    return turn === you || turn === null ? `Round ${round}` : `${nameOf(turn)}'s turn`;
  if (step === "choose") return "Your turn: choose a phase";
  if (step === "draw") return "Your turn: draw a card";
  const card = selectedCard();
  if (card && legal("hit", card).length) return "Tap a lit group, or discard";
  if (hints && legal("lay").length) return "You can lay down!";
  return mySeat()?.groups.length ? "Pick a card to hit or discard" : "Pick a card to discard";
}

export function drawStatus() {
  const myTurn = isMyTurn();
  show($("#status"), headline());
  show($("#banners"), isTv ? [] : banners());
  $("#table").classList.toggle("your-turn", myTurn);
  document.title = myTurn ? `Your turn · ${TITLE}` : TITLE;
  if (myTurn && !wasMyTurn) nudge();
  wasMyTurn = store.view.turn === store.view.you && (myTurn || wasMyTurn);
}

/** @param {string} text @param {...import("../site/dom.js").Child} buttons */
const banner = (text, ...buttons) => el("p.notice", { role: "status" }, text, ...buttons);

function banners() {
  const {
    status,
    seats,
    you,
    host,
    turn,
    paused,
    waiting,
    you_wait: youWait,
    playoff,
  } = store.view;
  if (youWait) return [banner("You have asked for a seat. It is up to the host.")];
  if (you === null || status === "finished") return [];
  const found = [];
  if (seats[you].bot) {
    found.push(
      banner(
        "A bot is playing for you.",
        button("Take my seat back", () => act("take_from_bot", { seat: you }), "small"),
      ),
    );
  }
  if (playoff.length && status === "playing")
    found.push(banner("Playoff: the first one out wins."));
  if (!isHost()) {
    const blocked =
      status !== "playing" ||
      paused ||
      waiting.length ||
      (turn !== null && (seats[turn].away || seats[turn].left));
    if (host !== null && seats[host].away && blocked) {
      found.push(
        banner(
          "The host is away.",
          button("Take over as host", () => act("take_host"), "small"),
        ),
      );
    }
    return found;
  }
  if (paused)
    found.push(
      banner(
        "The game is paused.",
        button("Resume", () => act("resume"), "small"),
      ),
    );
  for (const { id, name } of waiting) {
    const [letIn, refuse] = [() => admit(id, name), () => act("turn_away", { id })];
    found.push(
      banner(
        `${name} wants to join.`,
        button("Let in", letIn, "small", { "data-id": id }),
        button("No", refuse, "small"),
      ),
    );
  }
  seats.forEach((seat, number) => {
    const toBot = button("Seat a bot", () => act("give_to_bot", { seat: number }), "small", {
      "data-id": number,
    });
    if (seat.left && seat.in_game)
      found.push(
        banner(`${nameOf(number)} has left.`, toBot, button("End the game", endGame, "small")),
      );
    else if (seat.away && !seat.bot && number === turn && number !== you)
      found.push(banner(`${nameOf(number)} is away.`, toBot));
  });
  return found;
}

/** @param {number} id @param {string} name */
function admit(id, name) {
  const phases = select([["", "The lowest at the table"], ...phaseOptions(rules)], "", {
    name: "phase",
  });
  const fields = [
    el("p", {}, "They are dealt in from the next round."),
    rules.order === "fixed" && el("label", {}, "Phase ", phases),
    field("Score", "score", { type: "number", placeholder: "The highest at the table" }),
  ];
  askFor(`Seat ${name}`, fields, "Give them a seat", (data) => {
    const [phase, score] = ["phase", "score"].map((key) =>
      data.get(key) ? Number(data.get(key)) : null,
    );
    return tryTo("admit", { id, phase, score });
  });
}

function nudge() {
  // Browsers allow neither until the page has been touched.
  if (!recall("sound", true) || navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.(60);
  const audio = new AudioContext();
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.frequency.value = 660;
  volume.gain.setValueAtTime(0.08, 0);
  volume.gain.exponentialRampToValueAtTime(0.001, 0.3);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  setTimeout(() => audio.close(), 500);
}

/** @param {View} view  the newest, as it arrives */
export function setDeadline({ seconds_left: left }) {
  deadline = left === null ? null : Date.now() + left * 1000;
}

let claimed = 0;
setInterval(() => {
  $("#timer").hidden = deadline === null || isBehind();
  if (deadline === null) return;
  $("#timer").textContent = `${Math.max(Math.ceil((deadline - Date.now()) / 1000), 0)}s`;
  if (Date.now() > deadline && Date.now() > claimed + CLAIM_EVERY && mySeat()) {
    claimed = Date.now();
    tryTo("claim_deadline").catch(() => {});
  }
}, 250);
