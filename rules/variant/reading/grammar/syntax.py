"""From tokens to the parts of a phase. Each language brings its own `head`, which names a group.

    phase  = [opening] group {joiner group | "," remark | "(" remark {"," remark} ")"}
    group  = head [remark]
    remark = quality {quality}

A parser gives a list of parts. Its alternatives are tried in order, and the first that fits stands.
"""

from collections.abc import Sequence
from typing import Literal

from parsy import Parser, alt, eof, fail, peek, seq, success

from rules.variant.reading.grammar.parts import Group, Part, Remark, Scope, Total, names, traits
from rules.variant.reading.grammar.terminals import (
    KIND_WORDS,
    NOUNS,
    not_before,
    one,
    some,
    stated_by,
    where,
)
from rules.variant.reading.grammar.tokens import Token, Word

QUALITIES = (*KIND_WORDS, Word.ANY_COLOR, Word.QUALITY, Word.COUNT)
_SCOPES: dict[Word, Scope] = {
    Word.EACH: "each",
    Word.EACH_GROUP: "each",
    Word.BOTH: "both",
    Word.ALL: "all",
}
_FIRMEST_FIRST = ("each", "both", "all")
Place = Literal["attached", "bracketed", "apart"]

# Words.

number = one(Word.NUMBER).map(lambda token: token.number)
cards, noun, of = one(Word.CARDS), one(*NOUNS), one(Word.OF, Word.SLASH)
adjectives = some(*QUALITIES, Word.COLOR, Word.ALL)
links = some(Word.OF, Word.WITH, Word.SLASH, Word.LINK)

# Remarks: "with no Wilds", "each in one color", "at most 2 colors in all".

quality = links >> alt(
    one(*QUALITIES, *_SCOPES, Word.CARDS, Word.IN_ALL, Word.THE_GROUP, Word.KEY),
    # "Including red" doesn't say that all are red, but "using only reds" does.
    one(Word.INCLUDING, Word.USING)
    >> (one(Word.COUNT, Word.WILD_CARD, Word.ALL, Word.ONE_COLOR, Word.SAME_COLOR)),
    one(Word.USING) >> one(*QUALITIES),
)
with_a_wild = one(Word.WITH) >> one(Word.WILD_CARD)
# "And" goes on with a remark only if nothing that follows could be a card or a group of its own.
and_quality = (
    where(one(Word.AND), lambda token: not token.is_plus)
    >> not_before(where(one(Word.COUNT), lambda token: "min_wilds" in names(token.traits)))
    >> (with_a_wild | quality)
    << not_before(adjectives >> (noun | one(Word.SET_NAME, Word.NUMBER, Word.SIZE) | of >> number))
)
one_quality = with_a_wild | quality
qualities = seq(one_quality, (one_quality | and_quality).many()).combine(
    lambda first, rest: [first, *rest]
)


def remark(place: Place) -> Parser:
    return qualities.bind(lambda words: _remarks(words, place))


def _remarks(words: Sequence[Token], place: Place) -> Parser:
    """ "In all" is about the quality beside it, and a word such as "each" about all the others."""
    stating = [token for token in words if token.traits]
    joint = []
    for at, token in enumerate(words):
        if token.word is Word.IN_ALL:
            before = [other for other in words[:at] if other.traits]
            after = [other for other in words[at:] if other.traits and token.looks_ahead]
            joint += after[:1] or before[-1:] or stating
    rest = [token for token in stating if token not in joint]
    scopes = {_SCOPES[token.word] for token in words if token.word in _SCOPES}
    if any(token.word in KIND_WORDS and token.says_all for token in rest):
        scopes.add("all")
    scope: Scope = min(scopes, key=_FIRMEST_FIRST.index) if scopes else ""
    about = {
        token.about for token in words if token.word in {Word.THE_GROUP, Word.EACH_GROUP, Word.BOTH}
    } - {""}
    is_empty = not stating and any(token.word is Word.THE_GROUP for token in words)
    is_idle = place != "attached" and not any(t.traits or t.word is Word.QUALITY for t in words)
    if len(about) > 1 or is_empty or is_idle:
        return fail("a quality")
    return success(
        [
            Remark(stated_by(rest), place, scope, *about),
            Remark(stated_by(joint), place, "in_all", *about),
        ]
    )


# Groups.

size = one(Word.AT_LEAST).optional() >> number << one(Word.OR_MORE).optional()
count = (number | one(Word.A).result(1)) << one(Word.TIMES).optional()
full_house = one(Word.A).optional() >> one(Word.FULL_HOUSE)
# With no joiner after it, a quality may belong to the group that follows.
attached = (
    remark("attached")
    << one(Word.OR_MORE).optional()
    << not_before(one(*NOUNS, Word.SET_NAME, Word.SIZE))
)


def _one_by_one(group: Group) -> Parser:
    """What follows "2 sets of 4": ", one red and one blue"."""
    if group.times < 2:
        return fail("several groups")
    own = where(number, lambda n: n == 1) >> one_quality.at_least(1).map(stated_by)
    listing = own.sep_by(some(Word.COMMA, Word.AND, least=1), min=group.times, max=group.times)
    return alt(
        one(Word.OPEN) >> listing << one(Word.CLOSE),
        one(Word.COMMA, Word.BREAK) >> listing << peek(one(Word.COMMA, Word.AND) | eof),
    ).map(lambda each: [group._replace(times=1, traits=group.traits | said) for said in each])


def group_of(head: Parser) -> Parser:
    return alt(
        full_house.result([Group("set", 3), Group("set", 2)]) << not_before(quality),
        head.bind(lambda found: _one_by_one(found) | success([found]) + attached.optional([])),
    )


def of_pairs(group: Group, more: list[Token]) -> Group:
    """Its size counted pairs."""
    stated = group.traits | stated_by(more) | traits(pairs=True)
    return group._replace(size=2 * (group.size or 0), traits=stated)


def not_added(parts: list[Part]) -> list[Part]:
    first, *rest = parts
    return [first._replace(is_added=False) if isinstance(first, Group) else first, *rest]


# The phase.


def _counts_cards(part: Part) -> bool:
    return isinstance(part, Total) or names(part.traits) <= {"hand_size"}


def _joined(lists: list[list[Part]]) -> list[Part]:
    return [part for parts in lists for part in parts]


pause = some(Word.COMMA, Word.BREAK, least=1)
plus = one(Word.COMMA).optional() >> some(Word.AND, Word.ALSO, least=1)
total = (number << cards).map(lambda cards: [Total(cards)])
in_all = one(Word.IN_ALL)
notation = one(Word.NOTATION).map(lambda token: [Remark(token.traits, "bracketed")])
aside = total << in_all.optional() << peek(one(Word.CLOSE, Word.COMMA)) | remark("bracketed")
brackets = one(Word.OPEN) >> aside.sep_by(pause, min=1).map(_joined) << one(Word.CLOSE)
only_limits = where(
    remark("apart"),
    lambda found: names(found[0].traits | found[1].traits) <= {"max_wilds", "apart", "lay_down"},
)


def phase_of(group: Parser, first: Parser, unjoined: Parser) -> Parser:
    """`first` is a group in a form that only the first may have, and `unjoined` one that follows
    another with no joiner between them.
    """
    more = alt(
        notation + attached.optional([]),
        brackets + attached.optional([]),
        pause >> total << in_all << peek(pause | eof),
        (pause >> number << cards << eof).map(lambda cards: [Total(cards, is_sure=False)]),
        (plus | one(Word.SLASH)) >> group,
        (one(Word.COMMA) >> group).map(not_added),
        # "Run of 6 with 3 reds" is six cards, and "run of 6 with a red pair" may be.
        where(one(Word.WITH) >> group, lambda parts: parts[0].noun).map(not_added),
        pause >> one(Word.AND).optional() >> remark("apart"),
        plus >> only_limits,
        unjoined,
    )
    opening = alt(
        # 8 cards: 2 sets of 4
        total << in_all.optional() << one(Word.BREAK, Word.COMMA) << peek(group),
        # (10 cards): 2 sets
        where(brackets, lambda parts: all(map(_counts_cards, parts)))
        << some(Word.COMMA, Word.BREAK),
        # No Wilds: run of 7
        only_limits << pause,
    )
    return opening.optional([]) + (group | first) + more.many().map(_joined)
