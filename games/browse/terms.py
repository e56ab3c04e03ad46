"""What a listing is found by. A filter is a term too, so one index answers every search."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Literal, get_args

from django.conf import settings
from Stemmer import Stemmer

from games.browse.models import Listing
from games.playtests import panel
from games.site.languages.catalogs import every_language
from rules import Variant, preset
from rules.groups.needs import KIND_NAMES
from rules.language import ENGLISH, Language
from rules.playtest.advice import rounded_minutes
from rules.words.differences import described, differences

Deck = Literal["phase-10", "playing-cards", "other"]
Minutes = Literal[15, 30, 45, 60, 90, 120, 180]
METHOD = 2  # Raise it when the same rules get other terms, and listings are indexed afresh.
MOST_WORDS = 300  # In each language.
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


def in_any_language(term: str) -> list[str]:
    """What a word that is searched for may stand as in the index."""
    return [*dict.fromkeys(_stem(term, code) for code, _ in settings.LANGUAGES)]


def of_rules(variant: Variant, base: Variant, *, is_preset: bool) -> str:
    """Its words as each language's reader sees them, its filters, and last the `edition`."""
    texts = _texts(variant, base)
    words = [term for each in every_language() for term in _words(variant.name, texts, each)]
    filters = [of_filter("players", count) for count in variant.players]
    filters += [of_filter("deck", deck_of(variant)), of_filter("preset", int(is_preset))]
    return " ".join(dict.fromkeys([*words, *filters, edition()]))


def edition() -> str:
    """Terms that end otherwise were made by another method, or for other languages."""
    return of_filter(f"edition{METHOD}", "".join(code for code, _ in settings.LANGUAGES))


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


def _words(name: str, texts: Iterable[str], reader: Language) -> Iterator[str]:
    """A name is also found by how its words begin."""
    in_name = of_text(reader.text(name))
    yield from (start for term in in_name for start in _starts(term))
    others = of_text(" ".join(map(reader.text, texts)))[:MOST_WORDS]
    yield from (_stem(term, reader.code) for term in (*in_name, *others))


def _stem(term: str, code: str) -> str:
    """The database knows only English stems, so another language's are made here, and marked."""
    if code == ENGLISH.code or not term.isalpha():
        return term
    with suppress(KeyError):  # A language with no stemmer has its words whole.
        term = Stemmer(code.partition("-")[0], 0).stemWord(term)
    return of_filter(f"in{code}", term)


def _starts(term: str) -> list[str]:
    return [term] if term.startswith(_MARK) else [term[: end + 1] for end in range(len(term))]


def _texts(variant: Variant, base: Variant) -> list[str]:
    # A language may name a group in one word, in which its kind can't be found.
    kinds = dict.fromkeys(need.kind for phase in variant.played for need in phase.needs)
    return [
        variant.description,
        base.name if base.deck.has_suits else "",
        *(difference.message for difference in differences(variant, base)),
        *variant.worded([described(phase) for phase in variant.played]),
        *variant.notes,
        *variant.worded([KIND_NAMES[kind] for kind in kinds]),
    ]


def _of_figures(minutes: float | None, turns: float | None) -> Iterator[str]:
    if minutes is not None:
        enough = (most for most in get_args(Minutes) if rounded_minutes(minutes) <= most)
        yield from (of_filter("minutes", most) for most in enough)
    if turns is not None:
        yield of_filter("difficulty", panel.rating(turns)["style"])
