"""The start of a round."""

from rules.cards.faces import Card, without
from rules.messages import plural, say
from rules.play.clauses import skips
from rules.play.events import Dealt, Event
from rules.play.shuffle import Shuffler
from rules.play.state import Piles, State, seat_after, tops
from rules.problems import IllegalMove
from rules.scoring.standings import Standings
from rules.variant.schema import Variant


def dealt(variant: Variant, state: State, shuffler: Shuffler) -> Dealt:
    """Each seat in order takes its whole hand off the top.

    Two players can't buy, so they are dealt any cards that their phase counts on buying.
    """
    seats = state.standings.playing
    # The last seat deals first, so that seat 0 opens the game.
    dealer = seat_after(state.dealer, seats) if state.round else seats[-1]
    deck = variant.deck.at(state.started_with)
    pile = shuffler(without(deck.cards, sum(state.saved, ())), state.shuffles)
    phases = phases_dealt(variant, state.standings, shuffler)
    sizes = [
        variant.dealt_for(variant.phase(phase or 1)) if seat in seats else 0
        for seat, phase in enumerate(phases)
    ]
    if len(seats) == 2 and variant.buying.per_round:
        most = (len(pile) - variant.discards.started - 1) // 2
        for seat in seats:
            choices = [own] if (own := phases[seat]) else state.standings.players[seat].remaining
            wanted = max(variant.hand_to_make(variant.phase(number)) for number in choices)
            sizes[seat] = max(sizes[seat], min(wanted, most))
    hands = tuple([_off_the_top(pile, size) for size in sizes])
    discards = _turned_up(variant, pile)
    first = discards[0][-1]
    if variant.discards.piles == "each":
        discards = tuple(discards[0] if seat == dealer else () for seat in range(len(hands)))
    return Dealt(state.round + 1, dealer, seats, phases, hands, first, discards, tuple(pile))


def phases_dealt(
    variant: Variant, standings: Standings, shuffler: Shuffler
) -> tuple[int | None, ...]:
    """For each seat. None for one that sits out, or whose phase is its own to pick."""
    seats = standings.playing
    phases = {
        s: len(variant.phases) if standings.playoff else standings.players[s].phase for s in seats
    }
    if variant.advance.order == "random" and not standings.playoff:
        lots = {f"{s}:{n}": (s, n) for s in seats for n in standings.players[s].remaining}
        # Each seat keeps its last lot. No shuffle of the cards has a number below 0.
        phases = dict(lots[lot] for lot in shuffler(list(lots), -1 - standings.rounds))
    return tuple(map(phases.get, range(len(standings.players))))


def can_deal(variant: Variant, started_with: int, players: int, saved: int = 0) -> bool:
    return variant.deck.at(started_with).size - saved >= variant.cards_to_deal(players)


def check_deck_has_room(variant: Variant, started_with: int, players: int) -> None:
    """For a latecomer, at a table or on a scorepad."""
    if not can_deal(variant, started_with, players):
        message = say(
            "This game's deck is for the {first} players who began it, and is too small to deal "
            "to {players}. Start a new game to add someone.",
            first=started_with,
            players=players,
        )
        raise IllegalMove("deck_too_small", message, "deck.by_players")


def check_room_to_join(variant: Variant, state: State) -> None:
    players, most = len(state.standings.playing) + 1, variant.players[-1]
    if state.standings.playoff:
        raise IllegalMove("in_playoff", say("No one can join during a playoff."))
    if players > most:
        message = plural("These rules seat {n} player.", "These rules seat {n} players.", most)
        raise IllegalMove("table_full", message, "players")
    if not can_deal(variant, state.started_with, players, sum(map(len, state.saved))):
        check_deck_has_room(variant, state.started_with, players)
        message = say("So many cards are saved that there are too few to deal anyone else in.")
        raise IllegalMove("too_many_saved", message, "discards.saves")


def first_discard(variant: Variant, state: State) -> tuple[Event, ...]:
    """What the cards that were turned up do."""
    effects = variant.cards.effects
    is_skip = any(effects.get(top) == "skip" for top in filter(None, tops(state.discard_piles)))
    return skips.turned_up(state) if is_skip else ()


def _off_the_top(pile: list[Card], cards: int) -> tuple[Card, ...]:
    taken = tuple(pile[: -cards - 1 : -1])
    del pile[len(pile) - cards :]
    return taken


def _turned_up(variant: Variant, pile: list[Card]) -> Piles:
    """Takes them off `pile`, and always leaves one for each later discard pile, and one to draw."""
    rows, any_will_do, piles = variant.cards.rows, variant.discards.first == "any", []
    for kept in range(variant.discards.started, 0, -1):
        turned = [pile.pop()]
        while not (any_will_do or rows[turned[-1]].is_natural) and len(pile) > kept:
            turned.append(pile.pop())
        piles.append(tuple(turned))
    return tuple(piles)
