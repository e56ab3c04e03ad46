"""The part that is sure, of words that can't be read."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from frozendict import frozendict
from parsy import Parser, Result

from rules.groups.shapes import Need, Needs
from rules.problems import Unreadable
from rules.variant import limits
from rules.variant.reading.grammar.lexicon import MOST_TO_SALVAGE, Lexicon
from rules.variant.reading.grammar.meaning import meanings
from rules.variant.reading.grammar.parts import Group, Part, Reading
from rules.variant.reading.grammar.syntax import only_limits
from rules.variant.reading.grammar.tokens import Token, Word

_MOST_PIECES = 10
_JOINERS = {Word.AND, Word.ALSO, Word.COMMA, Word.BREAK, Word.OPEN}


@dataclass
class _Piece:
    joiner: Token
    tokens: list[Token]
    group: Parser

    @property
    def text(self) -> str:
        return _text(self.tokens)

    @cached_property
    def as_group(self) -> Result:
        return self.group(self.tokens, 0)


@dataclass(frozen=True)
class Salvage:
    """A language's parsers for a group, and its words that cast doubt on what they find."""

    lexicon: Lexicon
    head: Parser
    group: Parser
    either: str  # "or"
    cards: str
    of_each: str
    # After these, a run or a set may not be one as the engine knows it.
    loosens: re.Pattern[str]
    # After these, the colors or numbers that came before may be only some of the cards.
    mixes: re.Pattern[str]
    # "Run of 3 sets", "2 cards of each color" and "a pair of Wilds" aren't what they start as.
    hides_the_size: re.Pattern[str]
    one: re.Pattern[str]
    card_counts: tuple[re.Pattern[str], ...]  # Each finds a `size`, and perhaps `times`.
    not_numbered: re.Pattern[str]

    def checkable(self, words: str) -> Reading | None:
        """What any lay-down that fits `words` surely has. None if not even its size is known."""
        found = self.lexicon.tokens(words)
        pieces, known = self._pieces(found), sum(t.word is not Word.UNKNOWN for t in found)
        if len(pieces) > _MOST_PIECES or known > MOST_TO_SALVAGE:
            return None
        needs = self._sure_needs(pieces)
        return Reading(needs, _most_wilds(pieces[-1])) if needs else None

    def _pieces(self, found: Sequence[Token]) -> list[_Piece]:
        pieces = [_Piece(Token(Word.AND, "+"), [], self.group)]
        for token in found:
            if token.word in _JOINERS or token.text == self.either:
                pieces.append(_Piece(token, [], self.group))
            else:
                pieces[-1].tokens.append(token)
        return [piece for piece in pieces if piece.tokens]

    def _sure_needs(self, pieces: Sequence[_Piece]) -> Needs:
        starts = self._group_starts(pieces)
        needs: list[Need] = []
        for start, end in zip(starts, [*starts[1:], len(pieces)], strict=False):
            found = self._sure_of(pieces[start], pieces[start + 1 : end])
            if not found:
                return ()
            needs += found
        size = sum(need.size for need in needs)
        # Of "set of 5 or run of 5", only the number of cards is sure.
        others = [self._sure_of(piece, []) for piece in pieces if piece.joiner.text == self.either]
        if sizes := {sum(need.size for need in other) for other in others if other}:
            return (Need("cards", size),) if sizes == {size} and len(starts) == 1 else ()
        # A remark at the end may be about every group.
        remarks = " ".join(piece.text for piece in pieces[starts[-1] + 1 :]) if starts else ""
        is_vague = self.loosens.search(remarks) or all(n == Need("cards", n.size) for n in needs)
        return (Need("cards", size),) if needs and is_vague else tuple(needs)

    def _group_starts(self, pieces: Sequence[_Piece]) -> list[int]:
        """The pieces that surely add cards. Others may only describe those before them."""
        starts: list[int] = []
        is_describing = False
        for place, piece in enumerate(pieces):
            head, joiner = self.head(piece.tokens, 0), piece.joiner
            has_cards = head.status or self._counted_cards(piece.text)
            is_named = head.status and head.value.noun and head.value.size
            is_new = joiner.word is Word.AND and (joiner.is_plus or is_named or not is_describing)
            follows_a_group = joiner.word is Word.COMMA and is_named and not is_describing
            if (has_cards and (is_new or follows_a_group)) or not place:
                starts.append(place)
                whole = piece.as_group
                is_read = whole.status and whole.index == len(piece.tokens)
                is_bare = piece.text.endswith(f" {self.cards}") and not is_named
                is_describing = not is_read or is_bare
            else:
                is_describing = True
        return starts

    def _sure_of(self, piece: _Piece, following: Sequence[_Piece]) -> Needs:
        parsed = piece.as_group
        if not parsed.status or parsed.value[0].size is None:
            size = self._counted_cards(piece.text)
            return (Need("cards", size),) if size else ()
        parts: list[Part] = parsed.value
        groups = [part for part in parts if isinstance(part, Group)]
        size = sum((group.size or 0) * group.times for group in groups)
        rest = piece.tokens[parsed.index :]
        if rest and rest[0].word is Word.SET_NAME:  # "run of 3 triplets"
            return (Need("cards", size * rest[0].number),)
        is_of_each = not groups[0].noun and f" {self.of_each} " in piece.text
        if self.hides_the_size.search(_text(rest)) or is_of_each:
            return ()
        unread = " ".join([_text(rest), *(f"{p.joiner.text} {p.text}" for p in following)])
        is_a_group = groups[0].noun == "group" and unread.strip()  # Only by itself is that a set.
        if not (self.loosens.search(unread) or is_a_group):
            for sure in ([] if self.mixes.search(unread) else [parts]) + [groups]:
                with suppress(Unreadable):
                    is_whole = sure is parts or not _changes_the_kind(parts)
                    if is_whole and (reading := meanings(sure).sure):
                        return reading.needs
        return (Need("cards", size),) if size >= limits.GROUP_SIZE else ()

    def _counted_cards(self, text: str) -> int:
        text = self.one.sub("1", text)
        found = next(filter(None, (pattern.match(text) for pattern in self.card_counts)), None)
        if not found or self.not_numbered.search(found[0]):
            return 0
        size = int(found["size"]) * int(found.groupdict().get("times") or 1)
        return size if size >= limits.GROUP_SIZE else 0


def _most_wilds(last: _Piece) -> frozendict[str, int]:
    """A limit for the whole phase, where it ends with one."""
    if last.joiner.word is Word.COMMA and (limit := only_limits(last.tokens, 0)).status:
        said = dict(limit.value[0].traits | limit.value[1].traits)
        is_of_all = limit.index == len(last.tokens) and limit.value[0][2:] == ("", "")
        if is_of_all and "max_wilds" in said:
            return frozendict(max_wilds=said["max_wilds"])
    return frozendict()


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


def _text(found: Sequence[Token]) -> str:
    return " ".join(token.text for token in found)
