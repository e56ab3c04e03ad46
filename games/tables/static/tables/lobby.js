// Before the first deal: who is here, and in what order.
import { post } from "../site/api.js";
import { complain } from "../site/dialogs.js";
import { $, button, el, show } from "../site/dom.js";
import { say } from "../site/words.js";
import { face, nameTag, seatBadge } from "./faces.js";
import { chooseStopTime, stopLabel, tableOptions } from "./menu.js";
import { rulesOffer } from "./revised.js";
import { botAdder } from "./seats.js";
import { steadily, steady } from "./steady.js";
import { act, api, isHost, nameOf, rules, store } from "./store.js";

/** @type {Record<string, string>} */
const BOTS = { easy: say("easy bot"), normal: say("normal bot"), hard: say("hard bot") };

/** The seats' ids, as last drawn. @type {number[]} */
let drawn = [];

export function draw() {
  const { seats, host, newer_rules: newer } = store.view;
  if (drawn.some((id, place) => seats[place]?.id !== id)) steady();
  drawn = seats.map(({ id }) => id);
  const [fewest, most] = rules.players;
  const start = () => post(`${api}start/`).then((view) => store.live.accept(view), complain);
  const isShort = seats.length < fewest;
  show(
    $("#lobby"),
    el(
      "header",
      { "data-key": "header" },
      el("h2", {}, say("Players ({seated} of up to {most})", { seated: seats.length, most })),
      isHost() && botAdder(),
    ),
    el(`ol.roster.${seats.length > 6 ? "many" : ""}`, { "data-key": "roster" }, seats.map(seatRow)),
    botsNotice(),
    newer &&
      rulesOffer(
        newer,
        isHost()
          ? button(say("Use the new rules"), () => act("use_rules", { revision: newer.revision }))
          : el("p", {}, say("The host can switch to them.")),
      ),
    isHost() &&
      el(
        "details.fold",
        { "data-key": "settings" },
        el(
          "summary",
          { "data-key": "summary" },
          rules.buying.per_round ? say("Hints and timers") : say("Hints and turn timer"),
        ),
        tableOptions(),
      ),
    isHost()
      ? el(
          "div.go",
          { "data-key": "go" },
          isShort &&
            el(
              "p",
              {},
              say("It takes {fewest} to play. Invite a friend, or add a bot.", { fewest }),
            ),
          button(say("Start the game"), steadily(start), "primary", { disabled: isShort }),
          button(stopLabel(), chooseStopTime, "small", { "data-key": "stop" }),
        )
      : el(
          "p.waiting",
          {},
          say("Waiting for {name} to start the game.", { name: nameOf(host ?? 0) }),
        ),
  );
}

const botsNotice = () =>
  store.view.seats.some(({ bot }) => bot) &&
  rules.phases.some(({ judged }) => judged) &&
  el(
    "p.hint",
    {},
    say("Bots can't read the words that the table judges, so they play without them."),
  );

/** @param {Seat} seat @param {number} number */
function seatRow(seat, number) {
  const { you, host, seats } = store.view;
  const { id, label: name } = seat;
  const moveUp = () => {
    const ids = drawn.filter((other) => other !== id);
    ids.splice(drawn.indexOf(id) - 1, 0, id);
    act("order", { ids });
  };
  /** @param {string} symbol @param {string} label @param {() => unknown} action @param {boolean} disabled */
  const tool = (symbol, label, action, disabled) =>
    button(symbol, steadily(action), "icon", { "aria-label": label, "data-key": label, disabled });
  return el(
    `li.${number === you ? "you" : ""}`,
    { "data-key": "seat", "data-id": id },
    face(number),
    el("strong.who", {}, nameTag(number)),
    el(
      "span.badges",
      {},
      number === you && el("span.badge", {}, say("you")),
      number === host && el("span.badge", {}, say("host")),
      seat.bot ? el("span.badge", {}, BOTS[seat.bot]) : number !== you && seatBadge(seat),
    ),
    isHost() &&
      seats.length > 1 && [
        tool("↑", say("Move {name} up", { name }), moveUp, number === 0),
        tool("✕", say("Remove {name}", { name }), () => act("remove", { id }), number === you),
      ],
  );
}
