"""One sentence for each setting, true of the variant that it is given."""

from collections.abc import Callable

from rules.english import count, listed, span_text
from rules.variant import card_scores
from rules.variant.schema import SETTINGS, Variant


def _players(v: Variant) -> str:
    return f"For {span_text(v.players, ' to ')} players."


def _numbers(v: Variant) -> str:
    return f"The cards are numbered {span_text(v.deck.numbers, ' to ')}."


def _copies(v: Variant) -> str:
    return f"There {_is(v.deck.copies)} {v.deck.copies} of each numbered card."


def _specials(number: int, noun: str) -> str:
    return f"There {_is(number)} {count(number, noun) if number else f'no {noun}s'}."


def _is(number: int) -> str:
    return "is" if number == 1 else "are"


def _bonus(points: int, doing: str) -> str:
    if points == 0:
        return f"{doing} scores nothing extra."
    if points < 0:
        return f"{doing} takes {count(-points, 'point')} off your score."
    return f"{doing} adds {count(points, 'point')} to your score."


def _step(step: int) -> str:
    if step == 0:
        return "you play the same phase again"
    return (
        "you go back a phase, unless you are on the last"
        if step < 0
        else f"you move on {'one phase' if step == 1 else f'{step} phases'}"
    )


def _laid_down(v: Variant) -> str:
    staying_in = " but don't go out" * (v.advance.laid_down != v.advance.went_out)
    return f"If you lay down{staying_in}, {_step(v.advance.laid_down)}."


def _min_naturals(v: Variant) -> str:
    if v.wilds.min_naturals == 1:
        return "Each group needs at least one natural card."
    return (
        f"Each group goes down with at least {v.wilds.min_naturals} natural cards "
        "(a smaller group is all natural)."
    )


def _max_per_group(v: Variant) -> str:
    most = v.wilds.max_per_group
    if most is None:
        return "Beyond that, a group may hold any number of Wilds."
    if most == "half":
        return "At most half of a group's required cards, rounded down, may be Wilds."
    if most == 0:
        return "None of a group's required cards may be a Wild."
    return f"At most {most} of a group's required cards may be Wild."


def _runs_wrap(v: Variant) -> str:
    numbers = v.deck.numbers
    if v.groups.runs_wrap:
        return f"Runs wrap around: {numbers[0]} follows {numbers[-1]}."
    return f"Runs don't wrap: they stay within {span_text(numbers, ' to ')}."


def _max_rounds(v: Variant) -> str:
    if v.game_end.max_rounds is None:
        return "There is no set number of rounds."
    return f"The game ends after {count(v.game_end.max_rounds, 'round')} at the latest."


def _finish(v: Variant) -> str:
    last = f"phase {len(v.phases)}" if v.advance.order == "fixed" else "their last phase"
    if v.game_end.finish == "lay_down":
        return f"The game ends with the round in which someone lays down {last}, out or not."
    return (
        f"The game ends when someone lays down {last} and goes out in the same round, "
        "or when two or more lay it down in one round."
    )


def _winner(v: Variant) -> str:
    if v.game_end.winner == "lowest_score":
        return "The lowest total wins, whatever phase it is on."
    among = " Between players who got equally far, the lowest total wins." if is_scored(v) else ""
    return f"Whoever got furthest wins.{among}"


def is_scored(v: Variant) -> bool:
    return any([*v.scoring.cards.values(), v.scoring.went_out, v.scoring.missed_phase])


def score_rows(v: Variant) -> dict[str, tuple[str, str]]:
    """What the deck's cards cost: for each key of `scoring.cards`, the cards and their points."""
    absent = {"skip": not v.deck.skips, "wild": not v.deck.wilds}
    return {
        key: (
            key.title() if key in absent else key.replace("-", "–"),
            "face value" if isinstance(points, str) else count(points, "point"),
        )
        for key, points in card_scores.summary(v.scoring.cards).items()
        if not absent.get(key)
    }


_WRITTEN: dict[str, Callable[[Variant], str]] = {
    "players": _players,
    "hand_size": lambda v: f"Each player is dealt {v.hand_size} cards.",
    "deck.numbers": _numbers,
    "deck.colors": lambda v: f"Each number comes in {listed(v.deck.colors)}.",
    "deck.copies": _copies,
    "deck.wilds": lambda v: _specials(v.deck.wilds, "Wild"),
    "deck.skips": lambda v: _specials(v.deck.skips, "Skip"),
    "scoring.went_out": lambda v: _bonus(v.scoring.went_out, "Going out"),
    "scoring.missed_phase": lambda v: _bonus(v.scoring.missed_phase, "Not laying down"),
    "advance.went_out": lambda v: f"If you go out, {_step(v.advance.went_out)}.",
    "advance.laid_down": _laid_down,
    "advance.missed_phase": lambda v: f"If you don't lay down, {_step(v.advance.missed_phase)}.",
    "game_end.finish": _finish,
    "game_end.max_rounds": _max_rounds,
    "game_end.winner": _winner,
    "groups.runs_wrap": _runs_wrap,
    "wilds.min_naturals": _min_naturals,
    "wilds.max_per_group": _max_per_group,
    "stalemate_turns": lambda v: (
        f"After {count(v.stalemate_turns, 'turn')} each, the round ends with no one out."
    ),
}

_CHOSEN: dict[str, dict[object, str]] = {
    "advance.order": {
        "fixed": "Everyone starts on phase 1, and the phases are played in order.",
        "choose": "Phases are played in any order: name yours each round, before your first draw.",
        "any": "Phases are played in any order: lay down whichever of your remaining ones you can.",
    },
    "game_end.ties": {
        "playoff": "Tied players play one unscored round of the final phase; the first out wins.",
        "share": "Tied players share the win.",
    },
    "groups.sets_may_match": {
        True: "Two sets may be the same number.",
        False: "Each set in a phase must be a different number.",
    },
    "groups.extra_cards": {
        True: "A group may go down with extra cards that fit it.",
        False: "Groups go down at exactly their size.",
    },
    "wilds.swap": {
        True: "Wherever you could hit, you may swap a natural card for the Wild in its place.",
        False: "A Wild on the table keeps its value and stays there.",
    },
    "wilds.take_from_discard": {
        True: "A discarded Wild can be picked up.",
        False: "A discarded Wild can't be picked up.",
    },
    "hitting.targets": {
        "anyone": "Once you are down, you may hit: add cards that fit to anyone's groups.",
        "own": "Once you are down, you may hit on your own groups only.",
    },
    "hitting.same_turn": {
        True: "You may hit in the same turn that you lay down.",
        False: "You may hit only from the turn after you lay down.",
    },
    "skips.target": {
        "any": "Discard a Skip, and a player of your choice loses their next turn.",
        "next": "Discard a Skip, and the next player loses their turn.",
    },
    "skips.stack": {
        True: "Skips pile up: a player loses one turn for each.",
        False: "A player who is skipped already can't be chosen.",
    },
    "skips.take_from_discard": {
        True: "A discarded Skip can be picked up.",
        False: "A discarded Skip can't be picked up.",
    },
    "going_out": {
        "any": "You go out, and end the round, when your last card leaves your hand in any way.",
        "discard": "You go out only by discarding, so always keep a card to discard.",
        "float": "Only a discard goes out. Empty your hand another way and you float: each turn, "
        "take the discard if it hits, or else draw. Hit that card if you can; if you can't, "
        "discard it and go out.",
    },
}

EXPLAINED = (*_WRITTEN, *_CHOSEN)


def sentence(variant: Variant, path: str) -> str:
    """What `variant` says about the setting at `path`, which is one of `EXPLAINED`."""
    if path in _WRITTEN:
        return _WRITTEN[path](variant)
    return _CHOSEN[path][SETTINGS[path].of(variant)]


def house_rule(variant: Variant, path: str | None) -> str | None:
    """The sentence behind a refusal's `rule`, where it has one."""
    return sentence(variant, path) if path and path in EXPLAINED else None
