"""How German names a group: "2 Drillinge", "eine rote Viererfolge", "Sätze aus je 3 Karten"."""

from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from parsy import Parser, alt, fail, peek, seq, success

from rules.groups.shapes import Need, Needs
from rules.problems import Unreadable
from rules.variant.reading.grammar.meaning import meanings
from rules.variant.reading.grammar.parts import Group, Part, Remark, names, traits
from rules.variant.reading.grammar.syntax import (
    QUALITIES,
    attached,
    cards,
    count,
    group_of,
    not_added,
    noun,
    number,
    of_pairs,
    pause,
    phase_of,
    quality,
    size,
)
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

_SAME_COLOR, _ONE_COLOR = traits(same_color=True), traits(one_color=True)
_ONE_NUMBER = traits(one_number=True)
# Before a plural, these may compare the groups: "2 gleichfarbige Viererfolgen".
_COMPARING = {"same_color", "varied_colors", "max_wilds", "min_wilds", "max_colors"}

adjectives = some(*QUALITIES, Word.COLOR)
each, times, set_name = one(Word.EACH), one(Word.TIMES), one(Word.SET_NAME)
a_name = adjectives >> one(*NOUNS, Word.SET_NAME, Word.SIZE)
pairs = adjectives << where(set_name, lambda name: name.number == 2)
link = one(Word.OF, Word.WITH) >> each.optional() | each
# "Aus 6 Karten insgesamt" isn't each one's size, and "aus 3 und 4 Karten" is two sizes.
plain_size = (
    size
    << not_before(cards >> one(Word.IN_ALL))
    << not_before(one(Word.AND, Word.COMMA) >> number >> cards >> not_before(quality))
)
of_size = alt(
    link >> plain_size << not_before(one(Word.SIZE)),
    one(Word.OPEN) >> each >> size << cards << one(Word.CLOSE),
    plain_size << not_before(times.optional() >> a_name),
)
in_brackets = one(Word.OPEN) >> size << cards << one(Word.CLOSE)


def _named(how_many: int | None, before: list[Token], name: Token, size: int | None) -> Parser:
    """Fails where its words may compare the groups, or there is no telling how many they are."""
    said = {token.word for token in before}
    kind = NOUNS.get(name.word, "set")
    is_a_row = kind == "run" and (how_many or 1) == 1
    is_unclear = (
        (how_many is None and name.is_plural)
        or Word.ONE_NUMBER in said
        or (Word.IN_A_ROW in said and not is_a_row and (kind, size) != ("set", 2))
        or (Word.COLOR in said and kind == "set")
    )
    if is_unclear:
        return fail("a group")
    return success(
        Group(kind, size, stated_by([*before, name]), 1 if how_many is None else how_many)
    )


def _heads(how_many: int | None) -> Parser:
    def named(before: list[Token], name: Token, size: int | None) -> Parser:
        return _named(how_many, before, name, size)

    def sized(before: list[Token], size: int, between: list[Token], name: Token) -> Parser:
        # "Drilling aus 3 Karten" says it twice.
        again = where(link >> number << peek(quality), lambda other: other == size)
        group = named([*before, *between], name, size) << again.optional()
        # In "2 Viererfolgen hintereinander", one may go on from the other.
        are_runs = name.word is Word.RUN and name.is_plural
        return group << not_before(one(Word.IN_A_ROW)) if are_runs else group

    def by_its_noun(before: list[Token], name: Token) -> Parser:
        def of(size: int | None) -> Parser:
            return named(before, name, size)

        def paired(size: int, more: list[Token]) -> Parser:
            return where(of(size), lambda run: run.noun == "run").map(lambda g: of_pairs(g, more))

        is_one = (how_many or 1) == 1
        return alt(
            _then(seq(link >> number, pairs), paired),
            (of_size | in_brackets if is_one else of_size).bind(of),
            # In "4 Folge", the number may be the size.
            of(None) if is_one or name.is_plural else fail("a size"),
        )

    a_size = one(Word.SIZE).map(lambda token: token.number) << cards.optional() | number << cards
    return alt(
        # rote Viererfolge, 4-Karten-Folge
        _then(seq(adjectives, a_size, adjectives, noun), sized),
        # roter Drilling
        _then(seq(adjectives, set_name), lambda before, name: sized(before, name.number, [], name)),
        # Farbfolge aus 4 Karten
        _then(seq(adjectives, noun), by_its_noun),
    )


def _multiplied(group: Group) -> Parser:
    return (times >> number).optional(1).map(lambda n: group._replace(times=n))


def _then(parser: Parser, following: Callable[..., Parser]) -> Parser:
    return parser.bind(lambda found: following(*found))


loose = size << peek(quality) << not_before(a_name)
kinds = some(*KIND_WORDS, Word.QUALITY, Word.COLOR, least=1)
# "3 Rote aus 7 Karten" are only some of them.
whole_groups = where(count, lambda n: n == 1) | count << peek(one(Word.COLOR))
head = some(Word.AT_LEAST) >> alt(
    count.bind(_heads),
    (each >> where(count, lambda n: n == 1)).bind(_heads),
    (number << times << where(number, lambda n: n == 1)).bind(_heads),  # zweimal ein Drilling
    _heads(None).bind(_multiplied),
    # 7 Straße
    _then(
        seq(where(number, lambda n: n > 3), adjectives, one(Word.RUN)),
        lambda size, before, name: _named(None, before, name, size),
    ),
    # 1 Gerade oder Ungerade aus 8
    seq(whole_groups.optional(1), kinds, one(Word.OF) >> plain_size << not_before(cards)).combine(
        lambda n, before, size: Group("", size, stated_by(before), n)
    ),
    # 2 x 3 gleiche
    seq(number << times, loose).combine(lambda n, size: Group("", size, times=n)),
    # 7 Karten einer Farbe, 7 x Rot
    (loose | number << times << peek(one(*QUALITIES)) << not_before(a_name)).map(
        lambda size: Group("", size)
    ),
)


def _with_comparisons_apart(parts: list[Part]) -> list[Part]:
    first, *rest = parts
    if not isinstance(first, Group) or first.times == 1:
        return parts
    comparing = frozenset(trait for trait in first.traits if trait[0] in _COMPARING)
    return [first._replace(traits=first.traits - comparing), Remark(comparing), *rest]


plain_group = group_of(head).map(_with_comparisons_apart)


def _needs(parts: list[Part]) -> Needs:
    with suppress(Unreadable):
        if reading := meanings(parts).sure:
            return reading.needs if not reading.keys else ()
    return ()


def _explains(gloss: list[Part], parts: list[Part]) -> bool:
    said, meant = _needs(gloss), _needs(parts)
    counts = tuple(Need("cards", need.size) for need in meant)
    return bool(meant) and said in (meant, meant[:1], counts, counts[:1])


def _with_its_gloss(parts: list[Part]) -> Parser:
    """As in "Drilling (3 gleiche Zahlen)". After a mere comma, that may be a second one."""
    gloss = where(each.optional() >> plain_group, lambda found: _explains(found, parts))
    in_other_words = peek(each | number >> not_before(a_name)) >> gloss
    if not isinstance(parts[0], Group) or not parts[0].noun:
        return (one(Word.OPEN) >> gloss << one(Word.CLOSE)).optional().result(parts)
    return alt(
        (one(Word.OPEN) >> gloss >> one(Word.CLOSE)).result(parts) + attached.optional([]),
        (one(Word.COMMA).optional() >> one(Word.BREAK) >> in_other_words).result(parts),
        not_before(pause >> in_other_words).result(parts),
    )


def _with_its_own_color(parts: list[Part]) -> list[Part]:
    """In "Drilling + Viererfolge gleicher Farbe", nothing before the run has a color to share."""
    for place, part in enumerate(parts[:-1]):
        said = parts[place + 1]
        if isinstance(part, Group) and part.noun == "run":
            if part.times == 1 and said == Remark(_SAME_COLOR):
                return [*parts[: place + 1], Remark(_ONE_COLOR), *parts[place + 2 :]]
            break
        if isinstance(part, Group | Remark) and not names(part.traits) <= {"one_number"}:
            break
    return parts


def _may_tie_sets(parts: list[Part]) -> bool:
    """A "Drilling" is of one number anyway, so "2 Drillinge mit gleicher Zahl" may share theirs."""
    stated = [part for part in parts if not isinstance(part, Remark) or part.traits]
    follows_a_set = False
    for part, said in pairwise(stated):
        if isinstance(part, Group) and part.noun == "set" and part.traits >= _ONE_NUMBER:
            if said != Remark(_ONE_NUMBER):
                follows_a_set = True
            elif follows_a_set or part.times > 1:
                return True
    return False


group = plain_group.bind(_with_its_gloss)
# "Einfarbig, 7 Karten"
size_last = seq(some(*QUALITIES, least=1), one(Word.COMMA) >> size << cards | in_brackets).combine(
    lambda before, size: [Group("", size, stated_by(before))]
)
unjoined = (peek(count >> a_name | one(Word.SIZE) >> noun) >> group).map(not_added)
phase = where(
    phase_of(group, size_last, unjoined).map(_with_its_own_color),
    lambda parts: not _may_tie_sets(parts),
)
