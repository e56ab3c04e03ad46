import { $, on } from "../site/dom.js";
import { Live } from "../site/live.js";
import { drawBoard } from "./board.js";
import { drawBuilder } from "./builder.js";
import { drawHand } from "./hand.js";
import { drawLobby } from "./lobby.js";
import { openMenu } from "./menu.js";
import { follow } from "./order.js";
import { isBehind, receive } from "./playback.js";
import { drawResults } from "./results.js";
import { drawStatus, setDeadline } from "./status.js";
import { code, isTv, store } from "./store.js";

// Where the keyboard goes when what it was on has left the screen.
const NEXT_FOCUS = [
  "#results .primary",
  "#builder:not([hidden]) ~ #hand .card",
  "#pile.lit",
  "#hand .card",
  "#status",
];

store.draw = () => {
  const { status, hand, you, version } = store.view;
  const focused = document.activeElement;
  const screen = status === "lobby" ? "lobby" : status === "playing" ? "play" : "results";
  for (const id of ["lobby", "play", "results"]) $(`#${id}`).hidden = id !== screen;
  $("#invite").hidden = status !== "lobby" && !isTv;
  $("#table").classList.toggle("playing", screen === "play");
  $("#table").dataset.version = version;
  if (you !== null) follow(hand, store.selected);
  if (screen === "lobby") drawLobby();
  if (screen === "results") drawResults();
  drawBuilder();
  if (screen === "play") {
    drawBoard();
    drawHand();
  }
  drawStatus();
  const now = /** @type {HTMLElement} */ (document.activeElement);
  if (focused !== document.body && (now === document.body || !now.getClientRects().length)) {
    NEXT_FOCUS.map((selector) => $(selector))
      .find((next) => next?.getClientRects().length)
      ?.focus({ preventScroll: true });
  }
};

store.live = new Live({
  path: `tables/${code}/`,
  query: () => ({
    since: String(Math.max(store.live.version, 0)),
    presence: "1",
    as: isTv ? "spectator" : "",
  }),
  changed: (view) => {
    if (isTv && view.rematch) location.assign(`/t/${view.rematch}/tv/`);
    setDeadline(view);
    receive(view);
  },
  heard: ({ away, polled }) => {
    if ((!away && !polled) || !store.view || isBehind()) return;
    store.view.seats.forEach((seat, number) => {
      seat.away = away ? away.includes(number) : Boolean(polled.seats[number]?.away);
    });
    store.draw();
  },
});
store.live.start();
on("click", "#menu", () => store.view && openMenu());
