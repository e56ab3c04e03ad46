"""The aim of the game, its deck and its deal."""

from collections.abc import Iterator

from rules.cards.faces import COLORS_AND_SUITS, SKIP, SUIT_KEYS, WILD, ranks
from rules.messages import (
    Message,
    Words,
    by_deck,
    from_to,
    isolated,
    listed,
    plural,
    say,
    sentences,
)
from rules.variant.deck_types import Override
from rules.variant.schema import Variant
from rules.words.rulebook.line import Line, chosen


def overview(v: Variant) -> Iterator[Line]:
    race = (
        plural("Play {n} phase.", "Play {n} phases, one a round.", len(v.phases))
        if v.is_lockstep
        else plural("Race through {n} phase.", "Race through {n} phases.", len(v.phases))
    )
    aim = say(
        "Each round, collect the cards that your phase asks for, lay them down, and get rid of the "
        "rest of your hand."
    )
    yield from (Line(race), Line(aim))
    yield Line(
        say("Cards left in your hand count against you, so a low score is a good one."),
        shown=any(points > 0 for points in v.scoring.cards.values()),
    )


def deck(v: Variant) -> Iterator[Line]:
    deck, colors = v.deck, listed(COLORS_AND_SUITS[color].name for color in v.deck.colors)
    numbered = by_deck(
        say("The cards are numbered {numbers}.", numbers=ranks(deck.numbers)),
        say("Use ordinary playing cards, {ranks}.", ranks=ranks(deck.numbers)),
    )
    yield Line(numbered, "deck.numbers")
    each = say("Each number comes in {colors}.", colors=colors)
    yield Line(each, "deck.colors", deck.colors != tuple(SUIT_KEYS))
    copies = by_deck(
        plural(
            "There is {n} of each numbered card.",
            "There are {n} of each numbered card.",
            deck.copies,
        ),
        plural("Use {n} pack.", "Shuffle {n} packs together.", deck.copies),
    )
    yield Line(copies, "deck.copies")
    wilds = by_deck(
        plural("There is {n} Wild.", "There are {n} Wilds.", deck.wilds),
        plural("Put in {n} Joker.", "Put in {n} Jokers.", deck.wilds),
    )
    no_wilds = by_deck(say("There are no Wilds."), say("No Jokers are used."))
    jokers_skip = deck.has_suits and deck.skips and not deck.wilds
    yield Line(wilds if deck.wilds else no_wilds, "deck.wilds", not jokers_skip)
    skips = plural("There is {n} Skip.", "There are {n} Skips.", deck.skips)
    no_skips = say("There are no Skips.")
    yield Line(skips if deck.skips else no_skips, "deck.skips", deck.skips or not deck.has_suits)
    yield Line(say("Jokers can serve as the Skips."), shown=jokers_skip)
    dealt = [each for each in deck.by_players if {*each.players} & {*v.players}]
    others = sentences(*(_other_deck(v, each) for each in dealt or deck.by_players))
    same = say("The deck is the same for any number of players.")
    yield Line(others or same, "deck.by_players", dealt)
    own = listed(
        plural("{n} {name} card", "{n} {name} cards", each.count, name=isolated(each.name))
        for each in v.deck.actions
    )
    besides = (
        say("The deck also has {cards}.", cards=own) if own else say("There are no action cards.")
    )
    yield Line(besides, "deck.actions", own)


def _other_deck(v: Variant, override: Override) -> Words:
    cards = listed(_so_many(key, count) for key, count in override.counts)
    first, seated = override.players[0], v.players
    counts = range(first, min(override.players.stop, seated.stop)) or override.players
    players = listed(counts, "or") if len(counts) == 2 else from_to(counts)
    return say("With {players} players, use {cards} instead.", players=players, cards=cards)


def deck_to_use(v: Variant, players: int) -> Words | None:
    """For those who deal real cards, where there is a choice of decks."""
    if not v.deck.by_players and not v.deck.has_suits:
        return None
    counts = {key: getattr(v.deck.at(players), key) for key in ("copies", "wilds", "skips")}
    cards = listed(_so_many(key, count) for key, count in counts.items() if count)
    return say("Use {cards}.", cards=cards)


def _so_many(key: str, count: int) -> Words:
    if key == "copies":
        packs = plural("{n} pack", "{n} packs", count)
        return by_deck(say("{n} of each numbered card", n=count), packs)
    card = (WILD if key == "wilds" else SKIP).name
    return plural("{n} {card}", "{n} {card:many}", count, card=card)


def setup(v: Variant) -> Iterator[Line]:
    yield Line(say("For {players} players.", players=from_to(v.players)), "players")
    yield Line(say("Each player is dealt {cards} cards.", cards=v.hand_size), "hand_size")
    yield from map(Line, _other_deals(v))
    yield Line(say("The rest is the draw pile."))
    yield Line(_piles(v.discards.piles), "discards.piles", v.discards.piles != 1)
    started = v.discards.started
    any_card = plural(
        "Turn one card up to start the discard pile.",
        "Turn one card up to start each of the {n} discard piles.",
        started,
    )
    natural = plural(
        "To start the discard pile, turn cards up until {card} shows.",
        "To start each of the {n} discard piles, turn cards up until {card} shows.",
        started,
        card=say("a natural one") if v.wilds.numbers or v.deck.has_suits else say("a numbered one"),
    )
    first = sentences(
        any_card if v.discards.first == "any" else natural,
        v.discards.piles == "each" and say("That pile is the dealer's."),
    )
    yield Line(first, "discards.first")
    yield Line(say("The player left of the dealer starts, and the deal moves left each round."))


def _other_deals(v: Variant) -> Iterator[Message]:
    sizes = [v.dealt_for(phase) for phase in v.phases]
    for size in sorted(set(sizes) - {v.hand_size}):
        numbers = [number for number, dealt in enumerate(sizes, 1) if dealt == size]
        yield plural(
            "For phase {phases}, deal {cards} instead.",
            "For phases {phases}, deal {cards} instead.",
            len(numbers),
            phases=listed(numbers),
            cards=size,
        )


def _piles(piles: int | str) -> Message:
    if isinstance(piles, str):
        return say("Each player has a discard pile. Discard on your own, and draw from any.")
    return plural(
        "There is one discard pile.",
        "There are {n} discard piles. Draw from any, and discard on any.",
        piles,
    )


def turned_up_skip(v: Variant) -> Iterator[Line]:
    can_show = v.deck.has_skips and v.discards.first == "any"
    yield Line(say("Turned up at the deal, it skips the first player."), shown=can_show)


def phases(v: Variant) -> Iterator[Line]:
    yield chosen(
        v,
        "advance.order",
        {
            "fixed": say(
                "Everyone plays the same phase: the first in round 1, and so on down the list."
            )
            if v.is_lockstep
            else say("Everyone starts on phase 1, and the phases are played in order."),
            "choose": say(
                "Phases are played in any order: name yours each round, before your first draw."
            ),
            "any": say(
                "Phases are played in any order: lay down whichever of your remaining ones you can."
            ),
            "random": say("At each deal, everyone gets one of their remaining phases at random."),
        },
    )
