"""What can be made of words that can't be read: their typos mended, or the part that is sure."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

from frozendict import frozendict
from parsy import Result

from rules.cards.faces import COLORS_AND_SUITS
from rules.groups.shapes import Need, Needs
from rules.problems import Unreadable
from rules.variant import limits
from rules.variant.reading.grammar.english import grammar
from rules.variant.reading.grammar.english.spelling import NUMBER_WORDS, RANK_WORDS, spelled_out
from rules.variant.reading.grammar.english.tokens import Token, Word
from rules.variant.reading.grammar.english.words import tokens, unknown_words
from rules.variant.reading.grammar.english.words.groups import SET_NAMES
from rules.variant.reading.grammar.meaning import meanings
from rules.variant.reading.grammar.parts import Group, Part, Reading

_PLURAL = (
    "set run card color colour number pair wild group even odd step suit sequence straight book "
    "joker"
)
_OTHERS = (
    "of one and with without same different kind flush consecutive rainbow natural least most "
    "exactly over under above below each both dealt higher lower"
)
_VOCABULARY = [
    *(word + ending for word in _PLURAL.split() for ending in ("", "s")),
    *_OTHERS.split(),
    *COLORS_AND_SUITS,
    *(f"{word}s" for word in RANK_WORDS if word != "ace"),
    *NUMBER_WORDS,
]
# Near to one of those, but meant as they are.
_OTHER_WORDS = {
    "add", "no", "not", "or", "on", "if", "to", "all", "any", "the", "then", "none", "poker",
    *RANK_WORDS,
}  # fmt: skip
_MOST_TYPOS = 3
_MOST_TRIES = 2
_MOST_PIECES = 10
_MOST_TOKENS = 28

# After these, a run or a set may not be one as the engine knows it.
_LOOSENS = re.compile(
    r"\b(?:or|either|except|unless|instead|may|can|steps?|gaps?|missing|skipping|multiples?|primes?"
    r"|wrap\w*|around|apart|every|by \d|fibonacci|like|such|example|eg|ex"
    r"|different (?:number|value)s?|not (?:in|all|of|con\w+))\b"
)
# After these, the colors or numbers that came before may be only some of the cards.
_MIXES = re.compile(rf"\b(?:alternat\w+|half|evens?|odds?|{'|'.join(COLORS_AND_SUITS)})\b")
# "Run of 3 sets", "2 cards of each color" and "a pair of Wilds" aren't what they start as.
_HIDES_THE_SIZE = re.compile(
    r"^(?:of )?(?:set|run|group|pair)s\b|^of (?:each|every|wild|skip)|\b(?:set|run)s? of \d"
)
_CARD_COUNTS = (
    re.compile(r"(?:any )?(?:(?P<times>\d+) (?:x )?)?(?:[a-z]+ )*?(?P<size>\d+) card\b"),
    re.compile(r"(?:any )?(?P<size>\d+) (?:[a-z]+ ){0,3}(?:cards|numbers|primes|multiples)\b"),
    re.compile(r"(?:any )?(?:(?P<times>\d+) )?(?:[a-z]+ ){1,4}of (?P<size>\d+)\b"),
)
_NOT_NUMBERED = re.compile(r"\b(?:wild|joker|skip)s?\b")


def corrected(words: str) -> Iterator[str]:
    """With each unknown word changed to a known one that is a single slip away."""
    slips = sorted(set(unknown_words(words)).difference(_VOCABULARY, _OTHER_WORDS))
    if 0 < len(slips) <= _MOST_TYPOS and len(tokens(words)) <= _MOST_TOKENS:
        near = [[word for word in _VOCABULARY if _is_one_slip(slip, word)] for slip in slips]
        for chosen in islice(product(*near), _MOST_TRIES):
            mended = dict(zip(slips, chosen, strict=True))
            yield " ".join(mended.get(word, word) for word in spelled_out(words))


def _is_one_slip(typed: str, word: str) -> bool:
    """A letter added, dropped or changed, or two swapped."""
    if abs(len(typed) - len(word)) > 1 or not typed.isalnum() or typed.isdigit() or len(typed) < 2:
        return False
    at = next((n for n, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if at is None:
        return True
    typed, word = typed[at:], word[at:]
    is_swap = typed[:2] == word[1::-1] and typed[2:] == word[2:]
    return is_swap or typed[1:] in {word, word[1:]} or typed == word[1:]


@dataclass
class _Piece:
    joiner: str
    tokens: list[Token]

    @property
    def text(self) -> str:
        return _text(self.tokens)

    @cached_property
    def as_group(self) -> Result:
        return grammar.group(self.tokens, 0)


def checkable(words: str) -> Reading | None:
    """What any lay-down that fits `words` surely has. None if not even its size is known."""
    pieces = _pieces(tokens(words))
    known = sum(token.word is not Word.UNKNOWN for token in tokens(words))
    if len(pieces) > _MOST_PIECES or known > _MOST_TOKENS or not (needs := _sure_needs(pieces)):
        return None
    last = pieces[-1]
    most_wilds = {}
    if last.joiner in {",", ";"} and (limit := grammar.only_limits(last.tokens, 0)).status:
        said = dict(limit.value[0].traits | limit.value[1].traits)
        is_of_all = limit.index == len(last.tokens) and limit.value[0][2:] == ("", "")
        most_wilds = {"max_wilds": said["max_wilds"]} if is_of_all and "max_wilds" in said else {}
    return Reading(needs, frozendict(most_wilds))


def _pieces(found: Sequence[Token]) -> list[_Piece]:
    pieces = [_Piece("+", [])]
    for token in found:
        if (
            token.word in {Word.AND, Word.ALSO, Word.COMMA, Word.BREAK, Word.OPEN}
            or token.text == "or"
        ):
            pieces.append(_Piece(token.text, []))
        else:
            pieces[-1].tokens.append(token)
    return [piece for piece in pieces if piece.tokens]


def _sure_needs(pieces: Sequence[_Piece]) -> Needs:
    starts = _group_starts(pieces)
    needs: list[Need] = []
    for start, end in zip(starts, [*starts[1:], len(pieces)], strict=False):
        found = _sure_of(pieces[start], pieces[start + 1 : end])
        if not found:
            return ()
        needs += found
    size = sum(need.size for need in needs)
    # Of "set of 5 or run of 5", only the number of cards is sure.
    others = [_sure_of(piece, []) for piece in pieces if piece.joiner == "or"]
    if sizes := {sum(need.size for need in other) for other in others if other}:
        return (Need("cards", size),) if sizes == {size} and len(starts) == 1 else ()
    # A remark at the end may be about every group.
    remarks = " ".join(piece.text for piece in pieces[starts[-1] + 1 :]) if starts else ""
    is_vague = _LOOSENS.search(remarks) or all(need == Need("cards", need.size) for need in needs)
    return (Need("cards", size),) if needs and is_vague else tuple(needs)


def _group_starts(pieces: Sequence[_Piece]) -> list[int]:
    """The pieces that surely add cards. Others may only describe those before them."""
    starts: list[int] = []
    is_describing = False
    for place, piece in enumerate(pieces):
        head = grammar.head(piece.tokens, 0)
        has_cards = head.status or _counted_cards(piece.text)
        is_named = head.status and head.value.noun and head.value.size
        is_new = piece.joiner in {"+", "plus"} or (
            piece.joiner in {"and", "&"} and (is_named or not is_describing)
        )
        follows_a_group = piece.joiner in {",", ";"} and is_named and not is_describing
        if (has_cards and (is_new or follows_a_group)) or not place:
            starts.append(place)
            whole = piece.as_group
            is_read = whole.status and whole.index == len(piece.tokens)
            is_describing = not is_read or (piece.text.endswith(" cards") and not is_named)
        else:
            is_describing = True
    return starts


def _sure_of(piece: _Piece, following: Sequence[_Piece]) -> Needs:
    parsed = piece.as_group
    if not parsed.status or parsed.value[0].size is None:
        size = _counted_cards(piece.text)
        return (Need("cards", size),) if size else ()
    parts: list[Part] = parsed.value
    groups = [part for part in parts if isinstance(part, Group)]
    size = sum((group.size or 0) * group.times for group in groups)
    rest = piece.tokens[parsed.index :]
    if rest and rest[0].word is Word.SET_NAME:  # "run of 3 triplets"
        return (Need("cards", size * SET_NAMES[rest[0].text.removesuffix("s")]),)
    if _HIDES_THE_SIZE.search(_text(rest)) or (not groups[0].noun and " of each " in piece.text):
        return ()
    unread = " ".join([_text(rest), *(f"{other.joiner} {other.text}" for other in following)])
    is_a_group = groups[0].noun == "group" and unread.strip()  # Only by itself is that a set.
    if not (_LOOSENS.search(unread) or is_a_group):
        for sure in ([] if _MIXES.search(unread) else [parts]) + [groups]:
            with suppress(Unreadable):
                is_whole = sure is parts or not _changes_the_kind(parts)
                if is_whole and (reading := meanings(sure).sure):
                    return reading.needs
    return (Need("cards", size),) if size >= limits.GROUP_SIZE else ()


def _changes_the_kind(parts: Sequence[Part]) -> bool:
    """As "of one color" may in "set of 7 of one color", and "odd" does in "run of 5 odd"."""
    first, *remarks = parts
    said = {name for remark in remarks for name, _ in getattr(remark, "traits", ())}
    is_run = isinstance(first, Group) and first.noun == "run"
    is_long = isinstance(first, Group) and (first.size or 0) > 4
    changing = {"parity", "step", "in_a_row", "one_number", "one_parity", "example"}
    return bool(
        said & changing or (not is_run and is_long and said & {"one_color", "same_color", "color"})
    )


def _counted_cards(text: str) -> int:
    text = re.sub(r"\bone\b", "1", text)
    found = next(filter(None, (pattern.match(text) for pattern in _CARD_COUNTS)), None)
    if not found or _NOT_NUMBERED.search(found[0]):
        return 0
    size = int(found["size"]) * int(found.groupdict().get("times") or 1)
    return size if size >= limits.GROUP_SIZE else 0


def _text(found: Sequence[Token]) -> str:
    return " ".join(token.text for token in found)
