// Everything that is one tap further away: the log, seats, settings, and the host's powers.
import { hasSuits } from "../site/deck.js";
import { askFor, complain, field, labelled, openDialog } from "../site/dialogs.js";
import { $, $$, button, checkbox, el, select } from "../site/dom.js";
import { recall, remember } from "../site/storage.js";
import { plural, say } from "../site/words.js";
import { endGame } from "./banners.js";
import { openFollowing } from "./following.js";
import { withPart } from "./parts.js";
import { act, api, canManage, code, mySeat, rules, store, tryTo } from "./store.js";

const TIMERS = [0, 15, 30, 60, 120];
const OFFER_TIMES = [3, 5, 8, 12, 20];
/** @type {Record<keyof typeof import("./playback.js").PACES, string>} */
const PACE_NAMES = {
  relaxed: say("relaxed"),
  normal: say("normal"),
  quick: say("quick"),
  instant: say("instant"),
};

const showLastRound = withPart("results", (results) => results.showLastRound());
const showFairness = withPart("fairness", (part) =>
  openFollowing(say("Fair deals"), part.fairness),
);
const manageSeats = withPart("seats", (seats) => seats.manageSeats());
export const chooseStopTime = withPart("stopping", (part) => part.chooseStopTime());
export const stopLabel = () =>
  store.view.stop_at ? say("Change the time to stop") : say("Set a time to stop");

export function openMenu() {
  const menu = openFollowing(say("Menu"), () => menuItems(() => menu.close()));
}

/** @param {() => void} close */
function menuItems(close) {
  const { status, paused, last_round: last, seed_hash: seedHash } = store.view;
  const seat = mySeat();
  const inGame = status === "playing" || status === "between_rounds";
  /** @param {string} label @param {() => unknown} action */
  const item = (label, action) =>
    button(
      label,
      () => {
        close();
        action();
      },
      "small",
    );
  const lines = () =>
    $$("#log p")
      .reverse()
      .map((line) => line.cloneNode(true));
  const paces = select(Object.entries(PACE_NAMES), recall("pace", "normal"));
  paces.addEventListener("change", () => remember("pace", paces.value));
  return [
    el(
      "div.buttons",
      { "data-key": "table" },
      status !== "lobby" &&
        item(say("What happened"), () =>
          openDialog(say("What happened"), [el("div.log", { tabindex: 0 }, lines())]),
        ),
      last && item(say("Last round"), showLastRound),
      status !== "lobby" && item(say("Invite"), invite),
      seedHash && item(say("Fair deals"), showFairness),
      el("a.button.small", { href: `/t/${code}/tv/`, target: "_blank" }, say("Big screen")),
      el("a.button.small", { href: "/mine/" }, say("My games")),
    ),
    labelled(say("Bots' pace"), paces),
    hasSuits && pagesOwn("#four-colors label"),
    pagesOwn("#invite .languages"),
    seat && el("h3", {}, say("Your seat")),
    seat &&
      el(
        "div.buttons",
        { "data-key": "seat" },
        item(say("Change my name"), rename),
        button(say("Move to another device"), close, "small", {
          "data-private-link": `${api}keys/`,
          "data-warning": say("Anyone with this link can see your cards."),
        }),
        inGame &&
          !seat.bot &&
          item(say("Let a bot play for me"), () => act("give_to_bot", { id: seat.id })),
        status !== "finished" &&
          item(
            say("Leave the table"),
            withPart("seats", ({ remove }) => remove(seat)),
          ),
      ),
    ...(canManage()
      ? [
          el("h3", {}, say("As the host")),
          tableOptions(),
          el(
            "div.buttons",
            { "data-key": "host" },
            item(say("Manage seats"), manageSeats),
            item(stopLabel(), chooseStopTime),
            inGame &&
              item(paused ? say("Resume") : say("Pause"), () => act(paused ? "resume" : "pause")),
            inGame && item(say("End the game"), endGame),
          ),
        ]
      : []),
  ];
}

/** A copy of a control that came with the page, and works anywhere on it. @param {string} selector */
function pagesOwn(selector) {
  const control = $(selector).cloneNode(true);
  control.dataset.key = selector;
  return control;
}

/** @param {Record<string, unknown>} fields */
const setOption = (fields) =>
  tryTo("options", fields).catch((error) => {
    for (const form of $$("form.options")) form.reset();
    complain(error);
  });

/** @param {"turn_seconds" | "offer_seconds"} setting @param {number[]} usual */
function timeMenu(setting, usual) {
  const times = [...new Set([...usual, store.view[setting]])].sort((a, b) => a - b);
  const menu = select(
    times.map((s) => [s, s ? plural("{n} second", "{n} seconds", s) : say("Off")]),
    store.view[setting],
    { "data-key": setting },
  );
  menu.addEventListener("change", () => setOption({ [setting]: Number(menu.value) }));
  return menu;
}

export function tableOptions() {
  return el(
    "form.options",
    {
      "data-key": "options",
      "data-one-tap": true,
      onsubmit: (/** @type {Event} */ event) => event.preventDefault(),
    },
    checkbox(say("Hints: say when a phase can go down"), store.view.hints, (hints) =>
      setOption({ hints }),
    ),
    labelled(say("Turn timer"), timeMenu("turn_seconds", TIMERS)),
    !!rules.buying.per_round &&
      labelled(say("Time to buy"), timeMenu("offer_seconds", OFFER_TIMES)),
  );
}

function invite() {
  const invitation = $("#invitation");
  openDialog(say("Invite friends"), [invitation]).addEventListener("close", () =>
    $("#invite").append(invitation),
  );
}

function rename() {
  const { name: own = "", label = "" } = mySeat() ?? {};
  const name = field(say("Your name"), "name", {
    value: label.includes(own) ? own : "", // A name that the site gave is kept in English.
    required: true,
    maxlength: 40,
    autofocus: true,
  });
  askFor(say("Change my name"), [name], say("Save"), (data) =>
    tryTo("rename", { name: data.get("name") }),
  );
}
