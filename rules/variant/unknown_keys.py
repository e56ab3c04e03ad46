"""What to tell someone who wrote a key that the format doesn't have."""

import re
from collections.abc import Collection, Mapping
from typing import TypeVar

from rules.messages import Words, listed, quoted, say, sentences
from rules.variant.reading.typed import nearest, word
from rules.variant.schema import SETTINGS

Meaning = TypeVar("Meaning")
# Things that real tables do and no setting does, by the words that their keys are made of.
_UNSUPPORTED = {
    r"timers?|time_limit|turn_time|clock|seconds|timeout": say("a timer"),
    r"teams?|partners?|partnerships?": say("playing in teams"),
    r"super_wilds?": say("Wilds of different strengths"),
    r"mulligans?|redeal|redraw": say("swapping cards for new ones"),
    r"trad(?:e|es|ing)|steal\w*|pass_cards|passing": say("taking cards from other players"),
    r"eliminat\w+|knock_?out|drop_out": say("putting players out of the game"),
    r"bet(?:s|ting)?|gambl\w+|wagers?|stakes|chips": say("betting"),
    r"handicaps?|head_start": say("a handicap"),
    r"dice|die": say("dice"),
    r"cut|cutting": say("a bonus for cutting the deck"),
    r"out_of_turn": say("playing out of turn"),
    r"anti_phase": say("other ways of getting a phase"),
    r"slid(?:e|ing)": say("moving a Wild within a run"),
}
# Other names for what a setting does.
_ALSO_CALLED = {
    "title": "name",
    "rules": "notes",
    "house_rules": "notes",
    "levels": "phases",
    "contracts": "phases",
    "rounds": "game_end.max_rounds",
    "deal": "hand_size",
    "cards_dealt": "hand_size",
    "points": "scoring",
    "decks": "deck.copies",
    "packs": "deck.copies",
    "ranks": "deck.numbers",
    "suits": "deck.colors",
    "jokers": "deck.wilds",
    "melds": "groups",
    "books": "groups",
    "nickname": "name",
    "wild_cards": "deck.wilds",
    "skip_cards": "deck.skips",
    "floating": "going_out",
}
# Rules that a setting does, by the words that their keys are made of.
_DONE_BY = {
    r"buy\w*|bought|may_i": "buying.per_round",
    r"revers\w+|direction|draw_?(?:two|four|\d)|actions?|special_cards?|skip_all": "deck.actions",
    r"wild_(?:numbers?|ranks?)|(?:twos|2s|deuces|kings)_wild": "wilds.numbers",
    r"redeem\w*": "wilds.swap",
    r"jokers?": "deck.wilds",
    r"corner": "groups.runs_wrap",
    r"(?:suited|in_suit|flush)_runs?|runs?_in_suit": "groups.one_color_runs",
    r"aces?": "groups.aces",
    r"suits|face_cards|playing_cards": "deck.colors",
    r"piles": "discards.piles",
    r"saves?": "discards.saves",
    r"extra_(?:groups|melds|sets|runs)": "groups.extra",
    r"by_group|whole_hand|partial\w*": "lay_down",
    r"final_turn": "last_turn",
    r"random_phases?": "advance.order",
}
_WITH_SUITS = {"suit": "color", "rank": "number", "joker": "wild", "contract": "phase"}
_ALIKE, _NEARLY_THE_SAME = 0.7, 0.8


def advice(key: str, known: Collection[str]) -> tuple[Words, str]:
    """The message, and the setting that was probably meant, if any."""
    missing = say("There is no setting called {key} here.", key=quoted(key))
    closest = _meant(key, known, _NEARLY_THE_SAME)
    if not closest and (feature := _by_its_words(key, _UNSUPPORTED)):
        unsupported = say(
            "This site doesn't support {feature}, so it can't referee that. Write it under notes, "
            "and it goes on the sheet as a note.",
            feature=feature,
        )
        return sentences(missing, unsupported), ""
    closest = closest or _by_its_words(key, _DONE_BY) or _meant(key, known, _ALIKE)
    section, _, name = closest.rpartition(".")
    if section:
        hint = say("Did you mean {key}, indented under {section}?", key=name, section=section)
    elif name:
        hint = say("Did you mean {key}?", key=name)
    else:
        hint = say(
            "The settings here are {keys}. Any other rule can go under notes, as a note.",
            keys=listed(known),
        )
    return sentences(missing, hint), closest


def _meant(key: str, known: Collection[str], cutoff: float) -> str:
    name = word(key)
    # Keys keep Phase 10's words, whatever the deck.
    if (plain := _in_phase_10s_words(name)) in known:
        return plain
    homes = [path for path in SETTINGS if name in {path.split(".")[-1], word(path)}]
    other = _ALSO_CALLED.get(name, "")
    also = [other] if other in known or "." in other else []
    # "Number of players" has a setting's whole name in it.
    within = [each for each in known if cutoff == _ALIKE and f"_{each}_" in f"_{name}_"]
    return nearest(key, known, cutoff) or next(iter([*homes, *also, *within]), "")


def _in_phase_10s_words(name: str) -> str:
    return re.sub("|".join(_WITH_SUITS), lambda found: _WITH_SUITS[found[0]], name)


def _by_its_words(key: str, meanings: Mapping[str, Meaning]) -> Meaning | None:
    name = word(key)[:40]
    found = (
        what
        for words, what in meanings.items()
        if re.search(rf"(?:^|[_.])(?:{words})(?:_|\b)", name)
    )
    return next(found, None)
