"""Words and numbers as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from rules.cards.faces import KING
from rules.messages import THIS, say
from rules.problems import Unreadable
from rules.variant.reading.grammar.known import GRAMMARS, in_any
from rules.variant.reading.nodes import Entries, Node, Scalar

_VALUES = [grammar.values for grammar in GRAMMARS]
_NUMBER_WORDS = {word: number for own in _VALUES for word, number in own.numbers.items()}
_RANK_WORDS = {word: number for own in _VALUES for word, number in own.ranks.items()}
_KEYWORDS = {word: keyword for own in _VALUES for word, keyword in own.keywords.items()}
_TO = rf"\b{in_any(lambda grammar: grammar.values.to)}\b|\.\.|-"
_JOINERS = rf"[,;&/+\s]|\b{in_any(lambda grammar: grammar.values.joiners)}\b"
_FACE_CARDS = rf"\b{in_any(lambda grammar: grammar.values.face_cards)}\b"
MINUTES = re.compile(f"{in_any(lambda grammar: grammar.values.minutes)}$")


def bare(text: str) -> str:
    """`text` without what never matters in a word or number: case, quotes, the kind of dash."""
    text = unicodedata.normalize("NFKC", text).casefold().strip(" \t\n“”‘’\u200b")
    return re.sub("[‐‑–—−]", "-", text)


def word(text: str) -> str:
    """A key or keyword in its one spelling: "Hand size" is ``hand_size``, "Ja" is ``yes``."""
    spelled = re.sub(r"[\s_-]+", "_", bare(text)).replace("colour", "color")
    return _KEYWORDS.get(spelled, spelled)


def squeezed(text: str) -> str:
    """A keyword without its spaces, and with figures: "Draw Two" is ``draw2``."""
    return "".join(str(_NUMBER_WORDS.get(part, part)) for part in word(text).split("_"))


def nearest(given: str, known: Iterable[str], cutoff: float = 0) -> str | None:
    return next(iter(get_close_matches(word(given)[:40], list(known), 1, cutoff)), None)


def whole_number(text: str) -> int | None:
    text = bare(text)
    if re.fullmatch(r"[+-]?[0-9]{1,9}(?:\.0)?", text):
        return int(text.removesuffix(".0"))
    return _NUMBER_WORDS.get(text)


def number_span(text: str) -> range | None:
    """ "1-9", "1 to 9" or "7" as a range, which is empty if it is written backwards."""
    ends = [whole_number(end) for end in re.split(_TO, bare(text), maxsplit=1)]
    return None if ends[0] is None or ends[-1] is None else range(ends[0], ends[-1] + 1)


def ranks_in(text: str) -> list[int] | None:
    """Likewise for cards: "10-K", "Queens", "2s". In "10-A" the ace is high."""
    ends = [end.strip() for end in re.split(_TO, bare(text), maxsplit=1)]
    low, high = _rank(ends[0]), _rank(ends[-1])
    if low is None or high is None or high > 99:
        return None
    if high == 1 < low and not _RANK_WORDS.keys().isdisjoint(_singulars(ends[-1])):
        return [*range(low, KING + 1), high]
    return list(range(low, high + 1))


def names_in(text: str) -> list[str]:
    """Each item of "J, Q and K" or "2s & 10 to K", with its ranges closed up."""
    text = re.sub(rf" ?(?:{_TO}) ?", "-", re.sub(_FACE_CARDS, "j-k", " ".join(bare(text).split())))
    return [name for name in re.split(_JOINERS, text) if name]


def _singulars(text: str) -> tuple[str, ...]:
    return text, re.sub(r"['’]?s$", "", text), text.removesuffix("es")


def _rank(text: str) -> int | None:
    found = (_RANK_WORDS.get(form, whole_number(form)) for form in _singulars(text))
    return next((number for number in found if number is not None), None)


def line_of_text(node: Node) -> str:
    """A list item's text, also where YAML took "Rule 1: no phones" for a mapping."""
    if isinstance(node, Entries) and len(node.entries) == 1:
        key, value = node.entries[0]
        if isinstance(value, Scalar):
            return f"{key.text}: {value.text}".strip()
    if not isinstance(node, Scalar):
        raise Unreadable(
            "wrong_type",
            say(
                "{subject} should be plain text. If it has brackets, put it in quotes.",
                subject=THIS,
            ),
        )
    return node.text
