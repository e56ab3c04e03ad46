"""The full rules of a variant as prose, section by section."""

from typing import NamedTuple

from rules.english import count
from rules.variant.needs import KIND_MEANINGS, KIND_NAMES, KINDS, RUNS
from rules.variant.schema import SETTINGS, Variant
from rules.variant.sentences import EXPLAINED, is_scored, sentence


class Line(NamedTuple):
    text: str
    changed: bool  # From the variant that it is compared with.


def sections(variant: Variant, base: Variant) -> dict[str, list[Line]]:
    """Each section's lines. A line about something that the deck or phases lack is left out."""

    def line(item: str) -> Line:
        if item not in EXPLAINED:
            return Line(item, changed=False)
        setting = SETTINGS[item]
        return Line(sentence(variant, item), setting.of(variant) != setting.of(base))

    return {
        name: [line(item) for item in items if item] for name, items in _outline(variant).items()
    }


def kinds_used(variant: Variant) -> list[tuple[str, str]]:
    """The name and meaning of each kind of group that the phases ask for."""
    used = {need.kind for phase in variant.phases for need in phase.needs}
    return [(KIND_NAMES[kind].capitalize(), KIND_MEANINGS[kind]) for kind in KINDS if kind in used]


def _outline(v: Variant) -> dict[str, list[str]]:
    """Each item is a setting's path or a plain sentence; an empty one is dropped."""
    kinds = [[need.kind for need in phase.needs] for phase in v.phases]
    has_runs = any(RUNS.intersection(phase) for phase in kinds)
    in_order, scored = v.advance.order == "fixed", is_scored(v)
    wilds = [
        "A Wild stands for any number and color. You fix its value as you play it.",
        "wilds.min_naturals",
        "wilds.max_per_group" * (v.wilds.max_per_group is not None),
        "wilds.swap",
        "wilds.take_from_discard",
    ]
    skips = [
        "skips.target",
        "skips.stack" * (v.skips.target == "any"),
        "skips.take_from_discard",
        "A Skip is never part of a group. Turned up at the deal, it skips the first player.",
    ]
    steps = [
        "advance.went_out" * (v.advance.went_out != v.advance.laid_down),
        "advance.laid_down",
        "advance.missed_phase",
    ]
    return {
        "overview": [
            f"Race through {count(len(v.phases), 'phase')}. Each round, collect the cards that "
            "your phase asks for, lay them down, and get rid of the rest of your hand.",
            "Cards left in your hand count against you, so a low score is a good one."
            * any(points > 0 for points in v.scoring.cards.values()),
        ],
        "deck": ["deck.numbers", "deck.colors", "deck.copies", "deck.wilds", "deck.skips"],
        "setup": [
            "players",
            "hand_size",
            "Some phases deal their own number of cards."
            * any(phase.hand_size for phase in v.phases),
            "The rest is the draw pile. Turn one card up to start the discard pile.",
            "The player left of the dealer starts, and the deal moves left each round.",
        ],
        "phases": ["advance.order"],
        "turn": [
            "Draw one card: the top of the draw pile, or the top discard if it isn't your own.",
            "Lay down your phase if you can, and hit if you are down. Both are up to you.",
            "Discard one card.",
        ],
        "laying": [
            "Lay down your whole phase at once, on your own turn, once a round.",
            "groups.extra_cards",
            "groups.sets_may_match" * any(phase.count("set") > 1 for phase in kinds),
            "groups.runs_wrap" * has_runs,
            "hitting.targets",
            "hitting.same_turn",
            "A run grows at either end." * has_runs,
        ],
        "wilds": wilds if v.deck.wilds else [],
        "skips": skips if v.deck.skips else [],
        "round": [
            "going_out",
            *(steps if in_order else ["If you laid down, that phase is done."]),
            "The last phase can't be jumped: it must be played."
            * (max(v.advance.went_out, v.advance.laid_down) > 1),
            "When the draw pile runs out, shuffle all the discards but the top one into a new one.",
            "stalemate_turns",
        ],
        "scoring": [
            "After each round, add up the cards left in your hand." if scored else "No one scores.",
            "scoring.went_out" * bool(v.scoring.went_out),
            "scoring.missed_phase" * bool(v.scoring.missed_phase),
        ],
        "winning": [
            "game_end.finish",
            "game_end.max_rounds" * (v.game_end.max_rounds is not None),
            "game_end.winner",
            "game_end.ties",
        ],
    }
