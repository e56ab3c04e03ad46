// Events in words.
import { cardName } from "../site/cards.js";
import { $, el } from "../site/dom.js";
import { listed, plural, say, sentences } from "../site/words.js";
import { nameOf, panels, rules } from "./store.js";

const LINES = 80;

/** What the reader did. @param {TableEvent} event @param {View} view */
function aboutYou({ type, from, phase, ...event }, view) {
  const [card, owner] = [event.card && cardName(event.card), nameOf(event.owner, view)];
  const isOwn = event.owner === view.you;
  const drew = card ? say("You drew the {card}.", { card }) : say("You drew a card.");
  return {
    drew: {
      pile: drew,
      discard: say("You picked up the {card}.", { card }),
      saved: say("You took your saved {card}.", { card }),
    }[String(from)],
    took: say("You took the {cards} from the pile.", {
      cards: listed(event.cards?.map(cardName) ?? []),
    }),
    saved: say("You saved the {card}.", { card }),
    settled: say("You bought the {card}.", { card }),
    went_out: say("You went out. The others have a last turn."),
    laid_extra: say("You laid down another {kind}.", { kind: event.result?.name }),
    had_to_draw: say("You aren't out: you had to draw the {card}.", { card }),
    chose: say("You chose phase {phase}.", { phase }),
    laid: event.owed?.length
      ? say("You laid down part of phase {phase}.", { phase })
      : say("You laid down phase {phase}.", { phase }),
    hit: isOwn
      ? say("You hit the {card} on your group.", { card })
      : say("You hit the {card} on {owner}'s group.", { card, owner }),
    swapped: isOwn
      ? say("You swapped the {card} for a Wild in your group.", { card })
      : say("You swapped the {card} for a Wild in {owner}'s group.", { card, owner }),
    took_back: say("You took a play back."),
    discarded: say("You discarded the {card}.", { card }),
    marked: say("You are skipped."),
    lost_turn: say("You lost a turn."),
    round_ended: say("You went out."),
    joined: say("You will be dealt in next round."),
  }[type];
}

/** What another player did. @param {TableEvent} event @param {View} view */
function aboutPlayer({ type, seat, from, phase, ...event }, view) {
  const [card, owner] = [event.card && cardName(event.card), nameOf(event.owner, view)];
  const name = nameOf(seat, view);
  const whose = event.owner === view.you ? "yours" : event.owner === seat ? "theirs" : "other";
  const drew = card
    ? say("{name} drew the {card}.", { name, card })
    : say("{name} drew a card.", { name });
  return {
    drew: {
      pile: drew,
      discard: say("{name} picked up the {card}.", { name, card }),
      saved: say("{name} took a saved card.", { name }),
    }[String(from)],
    took: plural(
      "{name} took {n} card from the pile.",
      "{name} took {n} cards from the pile.",
      event.count,
      { name },
    ),
    saved: say("{name} saved a card.", { name }),
    settled: say("{name} bought the {card}.", { name, card }),
    went_out: say("{name} went out. The others have a last turn.", { name }),
    laid_extra: say("{name} laid down another {kind}.", { name, kind: event.result?.name }),
    had_to_draw: say("{name} isn't out, and had to draw a card.", { name }),
    chose: say("{name} chose phase {phase}.", { name, phase }),
    laid: event.owed?.length
      ? say("{name} laid down part of phase {phase}.", { name, phase })
      : say("{name} laid down phase {phase}.", { name, phase }),
    hit: {
      yours: say("{name} hit the {card} on your group.", { name, card }),
      theirs: say("{name} hit the {card} on their group.", { name, card }),
      other: say("{name} hit the {card} on {owner}'s group.", { name, card, owner }),
    }[whose],
    swapped: {
      yours: say("{name} swapped the {card} for a Wild in your group.", { name, card }),
      theirs: say("{name} swapped the {card} for a Wild in their group.", { name, card }),
      other: say("{name} swapped the {card} for a Wild in {owner}'s group.", { name, card, owner }),
    }[whose],
    took_back: say("{name} took a play back.", { name }),
    discarded: say("{name} discarded the {card}.", { name, card }),
    marked: say("{name} is skipped.", { name }),
    lost_turn: say("{name} lost a turn.", { name }),
    round_ended: say("{name} went out.", { name }),
    joined: say("{name} will be dealt in next round.", { name }),
  }[type];
}

/** What no player did. @param {TableEvent} event @param {View} view */
function aboutGame({ type, round, seat, card, tops = [card], why, direction }, view) {
  const noOneOut = {
    called_off: say("The host called the round off."),
    won: say("The last phase is down, and wins on the spot."),
  }[String(why)];
  const up = tops.filter(Boolean).map(cardName);
  return {
    dealt: up.length
      ? plural(
          "Round {round}: the {cards} is turned up.",
          "Round {round}: the {cards} are turned up.",
          up.length,
          { round, cards: listed(up) },
        )
      : say("Round {round}: a card is turned up.", { round }),
    reversed:
      direction < 0 ? say("Play now runs the other way.") : say("Play runs clockwise again."),
    settled: seat === null ? "" : undefined,
    reshuffled: say("The discards were shuffled into a new pile."),
    round_ended: seat === null ? (noOneOut ?? say("The round ended with no one out.")) : undefined,
    ended_early: view.out_of_time ? say("Time was up.") : say("The host ended the game."),
  }[type];
}

/** The table's own notes, which name even their reader. @param {TableEvent} event */
function aboutTable({ type, why, ...event }) {
  const name = event.label ?? event.name;
  const sentAway = {
    removed: say("The host removed {name}.", { name }),
    turned_away: say("The host turned {name} away.", { name }),
  }[String(why)];
  return {
    sat_down: say("{name} sat down.", { name }),
    stood_up: sentAway ?? say("{name} left the table.", { name }),
    asked_to_join: say("{name} asked for a seat.", { name }),
    asked_for_seat: say("Someone asked to have {name}'s seat back.", { name }),
    handed_over: say("The host handed {name}'s seat to another device.", { name }),
    new_rules: say("{name} switched to the newer rules.", { name }),
    new_host: say("{name} is now the host.", { name }),
    bot_took_over: say("A bot is playing for {name}.", { name }),
    came_back: say("{name} is playing again.", { name }),
    timed_out: say("{name} ran out of time.", { name }),
    stop_set: say("{name} set a time to stop.", { name }),
    stop_cleared: say("{name} took away the time to stop.", { name }),
    paused: say("{name} paused the game.", { name }),
    resumed: say("{name} resumed the game.", { name }),
  }[type];
}

/** Why a lay-down of a judged phase went to no one. @param {TableEvent} event @param {View} view */
function unjudged(event, { events, seats }) {
  if (event.type !== "laid" || !rules.phases[event.phase - 1].judged) return "";
  if (events[events.indexOf(event) + 1]?.type === "asked") return "";
  return seats[event.seat].bot
    ? say("Bots skip the judged words.")
    : say("There is no one to judge it.");
}

/** The seat whose discard marked a player or made them draw, or -1 if it was the deal's.
 * @param {TableEvent} event @param {View} view */
export function playerOf(event, { events }) {
  const cause = earlier(event, events).findLast(({ type }) =>
    ["dealt", "discarded"].includes(type),
  );
  return cause?.type === "discarded" ? Number(cause.seat) : -1;
}

/** @param {TableEvent} event @param {View} view */
export function aboutForcing(event, view) {
  const [by, n] = [playerOf(event, view), event.count];
  const [name, player] = [nameOf(event.seat, view), nameOf(by, view)];
  if (event.seat === view.you)
    return plural("{player} made you take {n} card.", "{player} made you take {n} cards.", n, {
      player,
    });
  return by === view.you
    ? plural("You made {name} take {n} card.", "You made {name} take {n} cards.", n, { name })
    : plural("{player} made {name} take {n} card.", "{player} made {name} take {n} cards.", n, {
        name,
        player,
      });
}

/** @param {TableEvent} event @param {View} view */
function aboutSkip(event, view) {
  if (event.type === "forced") return aboutForcing(event, view);
  const by = event.type === "marked" ? playerOf(event, view) : -1;
  if (by < 0) return undefined;
  const [name, skipper] = [nameOf(event.seat, view), nameOf(by, view)];
  if (event.seat === view.you) return say("{skipper} skipped you.", { skipper });
  return by === view.you
    ? say("You skipped {name}.", { name })
    : say("{skipper} skipped {name}.", { skipper, name });
}

/** @param {TableEvent} event @param {TableEvent[]} events */
const earlier = (event, events) => events.slice(0, Math.max(events.indexOf(event), 0));

/** A card taken by whoever has just ended their turn. @param {TableEvent} event @param {View} view */
function isBarred(event, { events }) {
  const bounds = ["turn", "discarded", "saved"];
  const last = earlier(event, events).findLast(({ type }) => bounds.includes(type));
  return event.type === "took" && last?.seat === event.seat && last?.type !== "turn";
}

/** What an event means besides. @param {TableEvent} event @param {View} view */
function upshot(event, view) {
  const { type, pile, round } = event;
  const phase = view.status === "playing" && view.seats[view.you ?? -1]?.phase;
  if (type === "dealt" && rules.order === "random" && round === view.round && phase)
    return say("You are dealt phase {phase}.", { phase });
  if (type === "discarded" && pile === null) return say("It is set aside.");
  return unjudged(event, view);
}

/** @param {TableEvent} event @param {View} view */
export function log(event, view) {
  // An overruling has told of the lay-down that follows it, and must stay in the ticker.
  if (view.events[view.events.indexOf(event) - 1]?.type === "overruled") return;
  const told = isBarred(event, view)
    ? { ...event, type: "had_to_draw", card: event.cards?.[0] }
    : event;
  const aboutSeat = event.seat === view.you ? aboutYou : aboutPlayer;
  const line =
    aboutGame(event, view) ??
    aboutTable(event) ??
    panels.map((panel) => panel.about?.(event, view)).find(Boolean) ??
    aboutSkip(event, view) ??
    aboutSeat(told, view);
  if (!line) return;
  const text = sentences(line, upshot(event, view));
  $("#ticker").textContent = text;
  $("#log").append(el("p", {}, text));
  if ($("#log").children.length > LINES) $("#log").firstChild.remove();
}
