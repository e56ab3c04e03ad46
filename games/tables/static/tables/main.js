import { request } from "../site/api.js";
import { $, $$, on, pause } from "../site/dom.js";
import { Live } from "../site/live.js";
import { fetchScript } from "../site/on-demand.js";
import { fit, reveal } from "./fit.js";
import { gliding } from "./flights.js";
import { drawNotes } from "./notes.js";
import { cardOf, follow } from "./order.js";
import { parts, screenOf, withPart } from "./parts.js";
import { drawPiles } from "./piles.js";
import { drawPlaces } from "./places.js";
import { followPlan, placedIds } from "./plan.js";
import { receive, touchUp } from "./playback.js";
import { drawPlayers } from "./players.js";
import { drawStatus, setDeadline } from "./status.js";
import { steady } from "./steady.js";
import { code, isTv, panels, store } from "./store.js";

// Where the keyboard goes when what it was on has left the screen.
const NEXT_FOCUS = [
  "#results .primary",
  "#pile.lit",
  "#hand [tabindex='0']",
  "#actions .primary",
  "#status",
];
const RETRY = 2000;

let isLeaving = false;
/** @type {Promise<typeof import("../site/awake.js") | null> | null} */
let awake = null;
/** The card that was picked up when the table was last drawn. @type {number | null} */
let wasSelected = null;

store.draw = () => gliding(draw);
addEventListener("resize", () => store.view && draw());
const openMenu = withPart("menu", (menu) => menu.openMenu());
on("click", "#menu", () => store.view && openMenu());

function draw() {
  const { status, you, version, no_seat: isClosed } = store.view;
  const focused = document.activeElement;
  const spot = $$("#hand .card").indexOf(focused);
  const screen = status === "lobby" ? "lobby" : status === "playing" ? "play" : "results";
  if ($("#table").dataset.version && $(`#${screen}`).hidden) steady();
  for (const id of ["lobby", "play", "results"]) $(`#${id}`).hidden = id !== screen;
  $("#invite").hidden = status !== "lobby" && !(isTv && screen === "results");
  if (status === "finished") $("[data-pin]")?.closest("label").remove();
  $("#table").classList.toggle("playing", screen === "play");
  $("#table").dataset.version = version;
  if (you !== null) follow(store.view, [...placedIds(), store.selected]);
  if (!cardOf(store.selected)) store.selected = null;
  followPlan();
  $("#results").classList.toggle("final", status === "finished");
  const part = screenOf(store.view);
  if (part) parts[part].draw();
  else {
    $("#latecomers")?.toggleAttribute("hidden", Boolean(isClosed));
    drawPlayers();
    drawPiles();
    drawNotes();
    drawPlaces();
    for (const panel of panels) panel.draw();
  }
  store.drawJoin();
  drawStatus();
  fit();
  if (store.selected !== wasSelected) reveal($("#seats .group.lit"));
  wasSelected = store.selected;
  const now = /** @type {HTMLElement} */ (document.activeElement);
  if (focused !== document.body && (now === document.body || !now.getClientRects().length)) {
    const neighbor = $$("#hand .card")
      .slice(0, spot + 1)
      .pop();
    [neighbor, ...NEXT_FOCUS.map((selector) => $(selector))]
      .find((next) => next?.getClientRects().length)
      ?.focus({ preventScroll: true });
  }
}

/** The page came with its rules, and with a form to join only if it had no seat.
 * @param {View} view */
function hasOutgrownPage(view) {
  const { rulesId, rendered } = $("#table").dataset;
  const needsForm = !isTv && !$("#join") && view.you === null && !view.you_wait;
  return view.version > Number(rendered) && (needsForm || view.rules_id !== rulesId);
}

/** Waits until the page can be had: from a browser's error page, a TV would never come back.
 * @param {string} table  its code */
async function moveTo(table) {
  if (isLeaving) return;
  isLeaving = true;
  while ((await request(`/api/v1/tables/${table}/`).catch((refusal) => refusal)).passing)
    await pause(RETRY);
  location.replace(`/t/${table}/${isTv ? "tv/" : ""}`);
}

/** A TV stays on for the lobby and a rematch too. @param {View} view */
async function stayAwake({ status }) {
  awake ??= fetchScript("../site/awake.js", import.meta.url).catch(() => (awake = null));
  (await awake)?.keepAwake(isTv || status === "playing" || status === "between_rounds");
}

store.live = new Live({
  path: `tables/${code}/`,
  query: () => ({
    since: String(Math.max(store.live.version, 0)),
    presence: "1",
    as: isTv ? "spectator" : "",
  }),
  changed: (view) => {
    if (isTv && view.rematch) return moveTo(view.rematch);
    if (hasOutgrownPage(view)) return moveTo(code);
    if ("wakeLock" in navigator) stayAwake(view);
    store.farewell = view.farewell ?? store.farewell;
    setDeadline(view);
    receive(view);
  },
  repeated: (/** @type {View} */ view) => {
    setDeadline(view); // An outage puts it off.
    touchUp((shown) => {
      shown.newer_rules = view.newer_rules;
      for (const seat of shown.seats)
        seat.away = view.seats.some((s) => s.id === seat.id && s.away);
    });
  },
  heard: ({ away, revised }) => {
    if (revised) store.live.refresh();
    if (!away) return;
    touchUp((shown) => {
      for (const [number, seat] of shown.seats.entries()) seat.away = away.includes(number);
    });
  },
});
store.live.start();
