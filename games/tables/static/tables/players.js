// The seats: who is there, what they hold, and the groups in front of them.
import { groupName, groupPicture } from "../site/cards.js";
import { $, el, show } from "../site/dom.js";
import { listed, plural, say } from "../site/words.js";
import { face, nameTag, phasesToGo, progress, seatBadge } from "./faces.js";
import { playsOn, selectedCard, tapGroup } from "./moves.js";
import { nameOf, rules, sharedPhase, store } from "./store.js";

const MOST_BACKS = 9;
const MOST_BESIDE = 10; // The cards that a row has room for beside its player.

/** Everyone else's seats, in the order of play from your left. */
export function others() {
  const { seats, you } = store.view;
  return seats
    .map((_, place) => (place + (you ?? -1) + 1) % seats.length)
    .filter((number) => number !== you && (seats[number].in_game || seats[number].groups.length));
}

/** Clockwise round the table. With no hand to show, the near side has seats too. */
export function drawPlayers() {
  const numbers = others();
  const near = store.view.you === null ? Math.max(Math.floor((numbers.length - 1) / 3), 1) : 0;
  const far = numbers.length - near;
  const side = Math.min(Math.floor(far / 3), innerWidth > innerHeight ? 2 : 3);
  const counts = { left: side, top: far - 2 * side, right: side, bottom: near };
  const laid = numbers.map((number) => store.view.seats[number].groups.flatMap((g) => g.cards));
  $("#seats").classList.toggle(
    "long",
    laid.some((cards) => cards.length > MOST_BESIDE),
  );
  for (const [name, count] of Object.entries(counts))
    show($(`#seats > .${name}`), numbers.splice(0, count).map(seatPanel));
}

/** @param {number} number */
function seatPanel(number) {
  const seat = store.view.seats[number];
  return el(
    "div.seat",
    seatAttributes(number),
    seatHeader(number, fan(seat.cards)),
    seat.groups.length
      ? groupsRow([...laidGroups(number), ...owedGroups(seat)])
      : el(
          "div.groups",
          { "data-key": "groups" },
          el("p.needs", {}, el("span", {}, needsOf(seat))),
        ),
  );
}

/** @param {number} number */
export function seatAttributes(number) {
  const { turn, seats } = store.view;
  return {
    "data-key": `seat ${number}`,
    "data-seat": number,
    "data-skipped": seats[number].skips > 0,
    "data-out": !seats[number].dealt_in,
    "aria-current": number === turn || null,
  };
}

/** @param {number} number @param {import("../site/dom.js").Child} last */
export function seatHeader(number, last) {
  const seat = store.view.seats[number];
  const isYou = number === store.view.you;
  const phase = seat.phase ? say("Phase {phase}", { phase: seat.phase }) : phasesToGo(seat);
  const showsPhase = isYou || !sharedPhase();
  const score = rules.is_scored && plural("{n} pts", "{n} pts", seat.score);
  const skipped =
    seat.skips > 1 ? say("Skipped ×{times}", { times: seat.skips }) : seat.skips && say("Skipped");
  return el(
    "header",
    { "data-key": "header" },
    face(number),
    el(
      "div.who",
      {},
      el("h2", { dir: "auto" }, isYou ? say("You") : nameTag(number)),
      skipped
        ? el("span.badge.skipped", {}, skipped)
        : store.view.out.includes(number)
          ? el("span.badge.went-out", {}, say("Out"))
          : !isYou && seatBadge(seat),
    ),
    el("span.standing", {}, listed([showsPhase && phase, score], "dot")),
    showsPhase && progress(seat),
    inReserve(seat, isYou),
    last,
  );
}

/** Whether their buys are of any use. No one buys in a last turn. @param {Seat} seat */
export const mayBuy = (seat) =>
  rules.buying.per_round && seat.dealt_in && !seat.down && !store.view.out.length;

/** Your own saved cards are among the piles. @param {Seat} seat @param {boolean} isYou */
function inReserve(seat, isYou) {
  const { buys_left: buys, saved_count: saved } = seat;
  const counts = [
    mayBuy(seat) && buys !== null && plural("{n} buy left", "{n} buys left", buys),
    saved && !isYou && plural("{n} saved", "{n} saved", saved),
  ];
  return counts.some(Boolean) && el("span.reserve", {}, listed(counts, "dot"));
}

/** @param {number} cards */
function fan(cards) {
  const backs = Math.min(cards, MOST_BACKS);
  return el(
    "span.held",
    { role: "img", "aria-label": plural("holds {n} card", "holds {n} cards", cards) },
    Array.from({ length: backs }, (_, place) =>
      el("i", { variables: { lean: place - (backs - 1) / 2 } }),
    ),
    el("b", {}, String(cards)),
  );
}

/** @param {Seat} seat */
function needsOf({ phase, bot, dealt_in: dealtIn }) {
  if (!dealtIn) return sittingOut();
  if (sharedPhase()) return say("Not down yet");
  if (!phase) return say("Any remaining phase");
  const { checked: needs, judged } = rules.phases[phase - 1];
  if (!judged) return needs;
  return bot
    ? say("{needs} (a bot skips the judged words)", { needs })
    : say("{needs}, judged by the table", { needs });
}

export const sittingOut = () =>
  store.view.playoff.length ? say("Not in the playoff") : say("Sitting this round out");

/** @param {number} number */
export const laidGroups = (number) =>
  store.view.seats[number].groups.map((group, index) => groupButton(group, number, index));

/** The counts let the styles size its cards to the seat. @param {HTMLElement[]} groups */
export function groupsRow(groups) {
  const sizes = groups.map((group) => group.querySelectorAll(".card, .tool").length);
  const cards = sizes.reduce((sum, size) => sum + size, 0);
  const variables = { groups: groups.length, longest: Math.max(...sizes), cards };
  return cards > 0 && el("div.groups", { "data-key": "groups", variables }, groups);
}

/** The empty places that a partial lay leaves. @param {Seat} seat */
function owedGroups({ phase, owed }) {
  return owed.map((index) => {
    const { groups, sizes } = rules.phases[Number(phase) - 1];
    const label = say("Still to lay: {need}", { need: groups[index] });
    const empty = Array.from({ length: sizes[index] }, () => el("span.card.none"));
    return el(
      "div.places",
      { role: "img", "aria-label": label },
      el("span.kind", {}, groups[index]),
      el("span.cards", {}, empty),
    );
  });
}

/** @param {Group} group @param {number} seat @param {number} index */
function groupButton(group, seat, index) {
  const plays = playsOn(selectedCard(), seat, index);
  const lit = plays.length > 0;
  const [name, kind, cards] = [nameOf(seat), group.name, groupName(group)];
  const offer = plays.some(({ type }) => type === "hit")
    ? say("Hit on {name}'s {kind}: {cards}", { name, kind, cards })
    : say("Swap for a Wild in {name}'s {kind}: {cards}", { name, kind, cards });
  const picture = groupPicture(group);
  picture.dataset.key = "cards";
  return el(
    `button.group.${lit ? "lit" : ""}`,
    {
      type: "button",
      "data-key": `group ${seat} ${index}`,
      "data-drop": true,
      "aria-label": lit ? offer : say("{name}'s {kind}: {cards}", { name, kind, cards }),
      onclick: () => tapGroup(seat, index),
    },
    el("span.kind", {}, group.name),
    picture,
  );
}
