"""The English grammar of a phase, from its tokens to its parts.

    phase  = [opening] group {joiner group | "," remark | "(" remark {"," remark} ")"}
    group  = [count] head [remark]
    remark = quality {quality}

A parser gives a list of parts. Its alternatives are tried in order, and the first that fits stands.
"""

from collections.abc import Sequence
from typing import Any, Literal

from parsy import Parser, alt, eof, fail, peek, seq, success, test_item

from rules.variant.reading.grammar.english.terminals import KIND_WORDS, NOUNS, one, some, stated_by
from rules.variant.reading.grammar.english.tokens import Token, Word
from rules.variant.reading.grammar.english.words.groups import SET_NAMES
from rules.variant.reading.grammar.parts import (
    Group,
    Noun,
    Part,
    Remark,
    Scope,
    Total,
    names,
    traits,
)

_QUALITIES = (*KIND_WORDS, Word.ANY_COLOR, Word.QUALITY, Word.COUNT)
_SCOPES: dict[Word, Scope] = {
    Word.EACH: "each",
    Word.EACH_GROUP: "each",
    Word.BOTH: "both",
    Word.ALL: "all",
}
_FIRMEST_FIRST = ("each", "both", "all")
_ABOUT: dict[str, Noun] = {
    "set": "set", "book": "set", "pair": "set", "run": "run", "sequence": "run", "straight": "run",
}  # fmt: skip
Place = Literal["attached", "bracketed", "apart"]


def _where(parser: Parser, holds: Any) -> Parser:
    return parser.bind(lambda value: success(value) if holds(value) else fail("another word"))


def _not(parser: Parser) -> Parser:
    return parser.should_fail("another word")


# Words.

number = one(Word.NUMBER).map(lambda token: token.number)
cards, noun, of = one(Word.CARDS), one(*NOUNS), one(Word.OF, Word.SLASH)
pairs = test_item(lambda token: token.text in {"pair", "pairs", "doubles", "twins"}, "pairs")
adjectives = some(*_QUALITIES, Word.COLOR, Word.ALL)
each = one(Word.EACH)  # "10 cards each" is a deal.
links = some(Word.OF, Word.WITH, Word.SLASH, Word.LINK)

# Remarks: "with no Wilds", "each in one color", "at most 2 colors in all".

quality = links >> alt(
    one(*_QUALITIES, *_SCOPES, Word.CARDS, Word.IN_ALL, Word.THE_GROUP, Word.KEY),
    # "Including red" doesn't say that all are red, but "using only reds" does.
    one(Word.INCLUDING)
    >> (one(Word.COUNT, Word.WILD_CARD, Word.ALL, Word.ONE_COLOR, Word.SAME_COLOR)),
    _where(one(Word.INCLUDING), lambda token: token.text == "using") >> one(*_QUALITIES),
)
with_a_wild = one(Word.WITH) >> one(Word.WILD_CARD)
# "And" goes on with a remark only if nothing that follows could be a card or a group of its own.
and_quality = (
    _where(one(Word.AND), lambda token: token.text in {"and", "&"})
    >> _not(_where(one(Word.COUNT), lambda token: "min_wilds" in names(token.traits)))
    >> (with_a_wild | quality)
    << _not(adjectives >> (noun | one(Word.SET_NAME, Word.NUMBER) | of >> number))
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
            joint += before[-1:] or stating
    rest = [token for token in stating if token not in joint]
    scopes = {_SCOPES[token.word] for token in words if token.word in _SCOPES}
    if any(token.word in KIND_WORDS and "all" in token.text.split() for token in rest):
        scopes.add("all")
    scope: Scope = min(scopes, key=_FIRMEST_FIRST.index) if scopes else ""
    about = {
        _ABOUT.get(token.text.split()[-1].removesuffix("s"), "")
        for token in words
        if token.word in {Word.THE_GROUP, Word.EACH_GROUP, Word.BOTH}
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


def _group(before: list[Token], name: Token, between: list[Token], size: int | None) -> Group:
    return Group(NOUNS[name.word], size, stated_by([*before, name, *between]))


def _of_pairs(group: Group, more: list[Token]) -> Group:
    stated = group.traits | stated_by(more) | traits(pairs=True)
    return group._replace(size=2 * (group.size or 0), traits=stated)


def _named_set(before: list[Token], name: Token) -> Group:
    return Group("set", SET_NAMES[name.text.removesuffix("s")], stated_by([*before, name]))


def _loose(before: list[Token], size: int) -> Group:
    return Group("", size, stated_by(before))


size = one(Word.AT_LEAST).optional() >> number << one(Word.OR_MORE).optional()
singular = test_item(lambda token: token.word in NOUNS and not token.is_plural, "noun")
# In "2 sets 1 run" and "1 set 2 runs", no number is a size.
counts_the_next = _where(seq(number, noun), lambda found: found[0] == 1 or found[1].is_plural)
of_size = (
    one(Word.OF)
    | one(Word.WITH) << peek(number >> cards)
    | one(Word.SLASH).optional() >> _not(counts_the_next)
) >> size

# "2 colors of 5" may be ten cards.
kind_of_cards = _where(
    some(*_QUALITIES, Word.COLOR, least=1), lambda words: "colors" not in names(stated_by(words))
)


def heads(noun: Parser, set_name: Parser, sized_by: Parser) -> Parser:
    named = seq(adjectives, noun, adjectives, of_size).combine(_group)
    return alt(
        # run of 3 odd pairs
        seq(_where(named, lambda group: group.noun == "run"), adjectives << pairs).combine(
            _of_pairs
        ),
        # red run of 4
        named,
        # 4-card red run
        seq(adjectives, number << cards, adjectives, noun).combine(
            lambda before, size, between, name: _group(before, name, between, size)
        ),
        # red pair
        seq(adjectives, set_name).combine(_named_set) << _not(noun),
        # run, with its size left out
        seq(adjectives, noun, success([]), success(None)).combine(_group),
        # odd of 7
        seq(kind_of_cards << cards.optional() << sized_by, number).combine(_loose),
        # 7 color even
        seq(number, one(Word.COLOR).times(1)).combine(lambda size, color: _loose(color, size)),
        # 6, before "evens" or "cards over 7"
        seq(success([]), size).combine(_loose) << peek(quality) << _not(cards >> each >> eof),
    )


count = (number | one(Word.A).result(1)) << one(Word.TIMES).optional()
a_set_name = one(Word.SET_NAME)
full_house = one(Word.A).optional() >> one(Word.FULL_HOUSE)
# "2 color run of 6" may count the colors or the runs.
counts_either = seq(_where(number, lambda n: n > 1), one(Word.COLOR), singular)
head = some(Word.ANY, Word.AT_LEAST) >> alt(
    # 3-pair run
    seq(number << pairs, adjectives, one(Word.RUN)).combine(
        lambda size, between, name: _of_pairs(_group([], name, between, size), [])
    ),
    # a 4 run
    seq(one(Word.A) >> number, singular << _not(of_size)).combine(
        lambda size, name: _group([], name, [], size)
    ),
    # 5 odd run
    seq(
        _where(number, lambda n: n > 2), some(*_QUALITIES, least=1), singular << _not(of_size)
    ).combine(lambda size, before, name: _group(before, name, [], size)),
    # 5 color run
    seq(_where(number, lambda n: n > 4), adjectives, one(Word.RUN), _not(of_size)).bind(
        lambda found: (
            fail("run") if found[2].is_plural else success(_group(found[1], found[2], [], found[0]))
        )
    ),
    # 2 red runs of 4
    _not(counts_either)
    >> seq(count, heads(noun, a_set_name, one(Word.OF))).combine(
        lambda times, group: group._replace(times=times)
    ),
    # red run of 4 x 2
    seq(
        _not(counts_either)
        >> heads(singular, _where(a_set_name, lambda name: not name.is_plural), of.optional()),
        (one(Word.TIMES) >> number).optional(1),
    ).combine(lambda group, times: group._replace(times=times)),
    # cards 6
    (cards >> number).map(lambda size: Group("", size)),
)
# With no joiner after it, a quality may belong to the group that follows.
attached = remark("attached") << one(Word.OR_MORE).optional() << _not(noun | a_set_name)


def _one_by_one(group: Group) -> Parser:
    """What follows "2 sets of 4": ", one red and one blue"."""
    if group.times < 2:
        return fail("several groups")
    own = _where(number, lambda n: n == 1) >> one_quality.at_least(1).map(stated_by)
    listing = own.sep_by(some(Word.COMMA, Word.AND, least=1), min=group.times, max=group.times)
    return alt(
        one(Word.OPEN) >> listing << one(Word.CLOSE),
        one(Word.COMMA, Word.BREAK) >> listing << peek(one(Word.COMMA, Word.AND) | eof),
    ).map(lambda each: [group._replace(times=1, traits=group.traits | said) for said in each])


group = alt(
    full_house.result([Group("set", 3), Group("set", 2)]) << _not(quality),
    head.bind(lambda found: _one_by_one(found) | success([found]) + attached.optional([])),
)
# "All red, 7 cards"
size_last = seq(
    some(Word.ALL) >> kind_of_cards << cards.optional(),
    one(Word.COMMA) >> number << cards | one(Word.OPEN) >> number << cards << one(Word.CLOSE),
).combine(lambda before, size: [_loose(before, size)])


def _not_added(parts: list[Part]) -> list[Part]:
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
only_limits = _where(
    remark("apart"),
    lambda found: names(found[0].traits | found[1].traits) <= {"max_wilds", "apart", "lay_down"},
)
more = alt(
    notation + attached.optional([]),
    brackets + attached.optional([]),
    pause >> total << in_all << peek(pause | eof),
    (pause >> number << cards << eof).map(lambda cards: [Total(cards, is_sure=False)]),
    (plus | one(Word.SLASH)) >> group,
    (one(Word.COMMA) >> group).map(_not_added),
    # "Run of 6 with 3 reds" is six cards, and "run of 6 with a red pair" may be.
    _where(one(Word.WITH) >> group, lambda parts: parts[0].noun).map(_not_added),
    pause >> one(Word.AND).optional() >> remark("apart"),
    plus >> only_limits,
    # 2 sets - 1 run
    one(Word.BREAK) >> peek(count >> noun << _not(of_size)) >> group,
    (peek(number | noun) >> group).map(_not_added),
)
opening = alt(
    # 8 cards: 2 sets of 4
    total << in_all.optional() << one(Word.BREAK, Word.COMMA) << peek(group),
    # (10 cards): 2 sets
    _where(brackets, lambda parts: all(map(_counts_cards, parts))) << some(Word.COMMA, Word.BREAK),
    # No Wilds: run of 7
    only_limits << pause,
)
phase = opening.optional([]) + (group | size_last) + more.many().map(_joined)
