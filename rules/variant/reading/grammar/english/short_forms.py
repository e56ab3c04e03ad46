"""Groups that are only a kind and a size, which may run together with no joiner between them.

    phase = group {[joiner] group}
    group = [count] form {more} ["x" count]

These are read first, and every way to cut the words is tried. Saved rules rely on what they mean,
so a new way to write a phase belongs in `grammar`.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from parsy import ParseError, Parser, seq, success, test_item

from rules.groups.shapes import Need, Needs
from rules.variant import limits
from rules.variant.reading.grammar.meaning import plain_needs
from rules.variant.reading.grammar.parts import Group
from rules.variant.reading.grammar.terminals import KIND_WORDS, NOUNS, one, some, stated_by
from rules.variant.reading.grammar.tokens import Token, Word

_JOINERS = (Word.AND, Word.COMMA, Word.SLASH, Word.WITH)
_COLORS = (Word.ANY_COLOR, Word.SAME_COLOR, Word.ONE_COLOR)
_KINDS = (*KIND_WORDS, Word.COLOR)
_MORE = (*_KINDS, Word.ANY_COLOR, Word.CARDS, Word.EACH)
_NAMES = (Word.SET_NAME, Word.FULL_HOUSE)
_KNOWN = {*_JOINERS, *_MORE, *NOUNS, *_NAMES, Word.NUMBER, Word.A, Word.OF, Word.TIMES}

number, noun, cards = one(Word.NUMBER), one(*NOUNS), one(Word.CARDS)
a_count = one(Word.NUMBER, Word.A)
of = one(Word.OF, Word.SLASH, Word.WITH)
kinds = some(*_KINDS)
alike = some(*(word for word in _KINDS if word is not Word.IN_A_ROW), least=1)
size = number.tag("size")

count = a_count << one(Word.TIMES).optional()
FORMS = (
    seq(kinds, noun, one(*_COLORS).optional(), of.optional(), size),  # color run of 4
    seq(size, cards, kinds, noun),  # 4-card run
    seq(alike, cards.optional(), of.optional(), size),  # even or odd of 7
    seq(  # 7 cards of one color
        size, seq(cards.optional(), of).optional(), cards.optional(), one(*_KINDS, Word.ANY_COLOR)
    ),
    seq(size, cards, of.optional(), one(Word.A), one(Word.RUN)),  # 4 cards of a run
    seq(one(*_NAMES)),  # pair
)
_GROUPS = [seq(counted, form) for counted in (count, success(None)) for form in FORMS]
after_a_name = seq(
    seq(of.optional(), some(Word.ONE_NUMBER, Word.CARDS, least=1)).optional(),
    one(Word.ANY_COLOR).optional(),
)

# Two shortenings, and a comma that joins nothing. Each gives the tokens that it stands for.
_plain_noun = one(Word.SET, Word.GROUP, Word.RUN)
_sized = seq(of, number) + cards.at_most(1)
_plural = test_item(lambda token: token.word in NOUNS and token.is_plural, "plural")
REWRITES = (
    # a set of 5 and one of 2
    seq(a_count.at_most(1), _plain_noun, _sized, seq(one(Word.AND), a_count), _sized).combine(
        lambda first, noun, size, second, other: [*first, noun, *size, *second, noun, *other]
    ),
    # sets of 5 and 3
    seq(_plural.bind(lambda noun: _singular(noun)), of, number, one(Word.AND), number).combine(
        lambda noun, of, size, joiner, other: [noun, of, size, joiner, noun, of, other]
    ),
    # run of 5, all one color
    (some(*_KNOWN - {Word.AND, Word.COMMA}, least=1) << one(Word.COMMA))
    + some(*(word for word in _MORE if word is not Word.COLOR), least=1),
)


def _singular(noun: Token) -> Parser:
    return success(noun._replace(text=noun.text.removesuffix("s")))


def short_readings(found: Sequence[Token]) -> set[Needs]:
    """Every way to cut the tokens into such groups."""
    numbers = sum(token.word in {Word.NUMBER, Word.SET_NAME} for token in found)
    if numbers > 2 * limits.GROUPS or not all(token.word in _KNOWN for token in found):
        return set()
    found = _rewritten(found)
    readings = _readings(found, 0, {})
    return set() if any(_may_color_every_run(needs, found) for needs in readings) else readings


def _readings(found: Sequence[Token], start: int, known: dict[int, set[Needs]]) -> set[Needs]:
    """Of the tokens from `start` on. `known` has those of the starts that were tried already."""
    if start not in known:
        readings: set[Needs] = set()
        for end, needs in _groups_at(found, start):
            after = some(*_JOINERS)(found, end).index
            if end == len(found):
                readings.add(needs)
            # In "2 color runs" and "double run", the word belongs to what follows.
            elif after > end or found[end - 1].word not in {Word.COLOR, Word.SET_NAME}:
                readings |= {needs + rest for rest in _readings(found, after, known)}
        known[start] = set(sorted(readings)[: limits.GROUPS])
    return known[start]


def _rewritten(found: Sequence[Token]) -> Sequence[Token]:
    for rewrite in REWRITES:
        try:
            return list(rewrite.parse(found))
        except ParseError:
            continue
    return found


def _groups_at(found: Sequence[Token], start: int) -> Iterator[tuple[int, Needs]]:
    """Each group that can start here, with each place where it can end."""
    for form in _GROUPS:
        if not (result := form(found, start)).status:
            continue
        counted, items = result.value
        size = next((item[1] for item in items if type(item) is tuple), None)
        for end in _ends(found, result.index, is_name=size is None):
            words = found[start:end]
            yield from ((end, needs) for needs in _meant(words, counted, size))
            is_multiplied = [token.word for token in found[end : end + 2]] == [
                Word.TIMES,
                Word.NUMBER,
            ]
            if is_multiplied and not counted:
                yield from ((end + 2, needs) for needs in _meant(words, found[end + 1], size))


def _ends(found: Sequence[Token], head_end: int, is_name: bool) -> list[int]:
    tail: Any = after_a_name if is_name else some(*_MORE)
    ends = range(head_end, tail(found, head_end).index + 1)
    return [end for end in ends if found[end - 1].word not in {Word.OF, *_JOINERS}]


def _meant(words: Sequence[Token], counted: Token | None, size: Token | None) -> list[Needs]:
    times = min(counted.number if counted else 1, limits.GROUPS + 1)
    noun = next((token for token in words if token.word in NOUNS or token.word in _NAMES), None)
    if not times or (noun and noun.is_plural and not counted):
        return []
    if noun and size is None:
        sizes = [3, 2] if noun.word is Word.FULL_HOUSE else [noun.number]
        return [tuple(Need("set", size) for size in sizes) * times]
    is_count_first = times > 1 and counted is words[0]
    if size is None or (is_count_first and _may_share_colors(words, noun)):
        return []
    group = Group(NOUNS[noun.word] if noun else "", size.number, stated_by(words), times)
    return list(filter(None, [plain_needs(group)]))


def _may_share_colors(words: Sequence[Token], noun: Token | None) -> bool:
    """ "2 runs of 4 of the same color" and "2 color run of 6" each mean two things."""
    said = [token.word for token in words]
    if said[:2] == [Word.NUMBER, Word.COLOR] and noun and not noun.is_plural:
        return True
    after_size = said[len(said) - said[::-1].index(Word.NUMBER) :]
    return said[0] is Word.NUMBER and Word.SAME_COLOR in after_size and Word.EACH not in said


def _may_color_every_run(needs: Needs, found: Sequence[Token]) -> bool:
    """In "run of 3 and run of 4 all one color", the color may be meant for both."""
    last = found[-1]
    is_sweeping = last.word is Word.SAME_COLOR or (last.word is Word.ONE_COLOR and last.says_all)
    return is_sweeping and needs[-1].kind == "color_run" and any(n.kind == "run" for n in needs)
