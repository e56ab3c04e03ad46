"""What a listing is found by. A filter is a term too, so one index answers every search."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal, get_args

from games.browse.models import Listing
from games.playtests import panel
from rules import Variant, preset
from rules.playtest.advice import rounded_minutes
from rules.words.differences import described, differences

Deck = Literal["phase-10", "playing-cards", "other"]
Minutes = Literal[15, 30, 45, 60, 90, 120, 180]
MOST_WORDS = 300
LONGEST_WORD = 30
# Starts a filter's or a sign's term, never a word's. Both databases must read it as one word.
_MARK = "zzq"
_UNSPACED = "\u0e01-\u0e2e\u3041-\u30fa\u3400-\u9fff"  # Thai, Japanese and Chinese.
_EMOJI = "\u2600-\u27bf\u2b50\U0001f000-\U0001f3fa\U0001f400-\U0001faff"  # But not skin tones.
# A sign that stands for itself, a number, or a word less any possessive ending.
_TERM = re.compile(rf"([{_UNSPACED}{_EMOJI}])|(\d+|[^\W\d_{_UNSPACED}]+)(?:['’]s\b)?")


def of_filter(name: str, value: object = "") -> str:
    return f"{_MARK}{name}{value}0".replace("-", "")  # The digit keeps stemmers off it.


def of_text(text: str) -> list[str]:
    """Without case, accents or punctuation. The database then reduces each to its stem."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(letter for letter in plain if not unicodedata.combining(letter))
    return [*dict.fromkeys(_term(sign, word) for sign, word in _TERM.findall(plain))]


def of_rules(variant: Variant, base: Variant, *, is_preset: bool) -> str:
    """A name is also found by how its words begin."""
    name = [start for term in of_text(variant.name) for start in _starts(term)]
    words = islice(of_text(" ".join(_texts(variant, base))), MOST_WORDS)
    filters = [of_filter("players", count) for count in variant.players]
    filters += [of_filter("deck", deck_of(variant)), of_filter("preset", int(is_preset))]
    return " ".join(dict.fromkeys([*name, *words, *filters]))


def of_listing(listing: Listing) -> str:
    return " ".join([listing.terms, *_of_figures(listing.minutes, listing.turns)])


def deck_of(variant: Variant) -> Deck:
    """Which cards it takes, in however many boxes or packs."""
    deck, boxed = variant.deck, preset("classic").deck
    if deck.actions:
        return "other"
    if deck.has_suits:
        return "playing-cards"
    fits = deck.numbers[-1] <= boxed.numbers[-1] and len(deck.colors) <= len(boxed.colors)
    return "phase-10" if fits else "other"


def _term(sign: str, word: str) -> str:
    """A sign goes by its number, since PostgreSQL would take an emoji for punctuation."""
    if sign:
        return of_filter("sign", ord(sign))
    return f"{'x' * word.startswith(_MARK)}{word[:LONGEST_WORD]}"


def _starts(term: str) -> list[str]:
    return [term] if term.startswith(_MARK) else [term[: end + 1] for end in range(len(term))]


def _texts(variant: Variant, base: Variant) -> Iterable[str]:
    return [
        variant.description,
        base.name if base.deck.has_suits else "",
        *(difference.message for difference in differences(variant, base)),
        *variant.worded([described(phase) for phase in variant.played]),
        *variant.notes,
    ]


def _of_figures(minutes: float | None, turns: float | None) -> Iterator[str]:
    if minutes is not None:
        enough = (most for most in get_args(Minutes) if rounded_minutes(minutes) <= most)
        yield from (of_filter("minutes", most) for most in enough)
    if turns is not None:
        yield of_filter("difficulty", panel.rating(turns)["style"])
