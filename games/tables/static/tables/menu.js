// Everything that is one tap further away: the log, seats, settings, and the host's powers.
import { post } from "../site/api.js";
import {
  askFor,
  choose,
  complain,
  confirmed,
  field,
  openDialog,
  showPrivateLink,
} from "../site/dialogs.js";
import { $, $$, button, checkbox, el, select } from "../site/dom.js";
import { recall, remember } from "../site/storage.js";
import { PACES } from "./playback.js";
import { fairness, lastRound } from "./results.js";
import { act, api, code, isHost, mySeat, nameOf, store, tryTo } from "./store.js";

/** @type {[string, string][]} */
const LEVELS = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
];
const TIMERS = [0, 15, 30, 60, 120];

export function openMenu() {
  const { status, paused, last_round: last, seed_hash: seedHash, you } = store.view;
  const inGame = status === "playing" || status === "between_rounds";
  /** @param {string} label @param {() => unknown} action */
  const item = (label, action) =>
    button(
      label,
      () => {
        menu.close();
        action();
      },
      "small",
    );
  const lines = () =>
    $$("#log p")
      .reverse()
      .map((line) => line.cloneNode(true));
  const paces = select(
    Object.keys(PACES).map((pace) => [pace, pace]),
    recall("pace", "normal"),
  );
  paces.addEventListener("change", () => remember("pace", paces.value));
  const menu = openDialog("Menu", [
    el(
      "div.buttons",
      {},
      status !== "lobby" &&
        item("What happened", () =>
          openDialog("What happened", [el("div.log", { tabindex: 0 }, lines())]),
        ),
      last &&
        item("Last round", () =>
          openDialog(`Round ${last.round}`, [el("div", { tabindex: 0 }, lastRound())]),
        ),
      status !== "lobby" && item("Invite", invite),
      seedHash && item("Fair deals", () => openDialog("Fair deals", fairness())),
      el("a.button.small", { href: `/t/${code}/tv/`, target: "_blank" }, "Big screen"),
      el("a.button.small", { href: "/mine/" }, "My games"),
    ),
    checkbox("Sound and vibration on my turn", recall("sound", true), (on) =>
      remember("sound", on),
    ),
    el("label", {}, "Bots' pace ", paces),
    you !== null && el("h3", {}, "Your seat"),
    you !== null &&
      el(
        "div.buttons",
        {},
        item("Change my name", rename),
        item("Move to another device", () =>
          showPrivateLink(`${api}keys/`, "Anyone with this link can see your cards.").catch(
            complain,
          ),
        ),
        inGame &&
          !mySeat()?.bot &&
          item("Let a bot play for me", () => act("give_to_bot", { seat: you })),
        status !== "finished" && item("Leave the table", () => remove(you)),
      ),
    ...(isHost() && status !== "finished"
      ? [
          el("h3", {}, "As the host"),
          tableOptions(),
          el(
            "div.buttons",
            {},
            item("Manage seats", manageSeats),
            inGame && item(paused ? "Resume" : "Pause", () => act(paused ? "resume" : "pause")),
            inGame && item("End the game", endGame),
          ),
        ]
      : []),
  ]);
}

export function tableOptions() {
  const timer = select(
    TIMERS.map((s) => [s, s ? `${s} seconds` : "Off"]),
    store.view.turn_seconds,
    { "data-key": "timer" },
  );
  timer.addEventListener("change", () => act("options", { turn_seconds: Number(timer.value) }));
  return el(
    "div",
    {},
    checkbox("Hints: say when a phase can go down", store.view.hints, (hints) =>
      act("options", { hints }),
    ),
    el("label", {}, "Turn timer ", timer),
  );
}

export function botAdder() {
  const level = select(LEVELS, "normal", { "aria-label": "How well the bot plays" });
  const add = () =>
    post(`${api}seats/`, { bot: level.value }).then(() => store.live.refresh(), complain);
  return el("div.buttons", {}, button("Add a bot", add), level);
}

export async function endGame() {
  const ranked = "Players are ranked as they stood after the last whole round.";
  if (await confirmed("End the game now?", "End the game", ranked)) await act("end");
}

function invite() {
  const invitation = $("#invitation");
  openDialog("Invite friends", [invitation]).addEventListener("close", () =>
    $("#invite").append(invitation),
  );
}

function rename() {
  const name = field("Your name", "name", {
    value: mySeat()?.name,
    required: true,
    maxlength: 40,
    autofocus: true,
  });
  askFor("Change my name", [name], "Save", (data) => tryTo("rename", { name: data.get("name") }));
}

/** @param {number} seat */
async function remove(seat) {
  const isYou = seat === store.view.you;
  const question = isYou ? "Leave the table?" : `Remove ${nameOf(seat)}?`;
  if (await confirmed(question, isYou ? "Leave" : "Remove", "The seat can't be taken back."))
    await act("remove", { seat });
}

function manageSeats() {
  const others = store.view.seats.flatMap((seat, number) => {
    const manage = () => {
      dialog.close();
      manageSeat(number);
    };
    return seat.in_game && number !== store.view.you ? button(nameOf(number), manage) : [];
  });
  const dialog = openDialog("Manage seats", [...others, botAdder()]);
}

/** @param {number} seat */
async function manageSeat(seat) {
  const { person, bot } = store.view.seats[seat];
  /** @type {[string, string][]} */
  const actions = [["Remove from the table", "remove"]];
  if (person) actions.unshift(["Make them the host", "pass_host"]);
  if (!bot && store.view.status !== "lobby")
    actions.unshift(["Let a bot play for them", "give_to_bot"]);
  if (bot && person) actions.unshift(["Give the seat back to them", "take_from_bot"]);
  const action = await choose(nameOf(seat), actions);
  if (action) await (action === "remove" ? remove(seat) : act(action, { seat }));
}
