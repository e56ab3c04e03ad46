"""How English names a group: "2 red runs of 4", "a 4-card run", "6 evens"."""

from parsy import Parser, alt, eof, fail, peek, seq, success, test_item

from rules.variant.reading.grammar.parts import Group, names
from rules.variant.reading.grammar.syntax import (
    QUALITIES,
    adjectives,
    cards,
    count,
    group_of,
    not_added,
    noun,
    number,
    of,
    of_pairs,
    phase_of,
    quality,
    size,
)
from rules.variant.reading.grammar.terminals import NOUNS, not_before, one, some, stated_by, where
from rules.variant.reading.grammar.tokens import Token, Word

pairs = test_item(lambda token: token.text in {"pair", "pairs", "doubles", "twins"}, "pairs")
each = one(Word.EACH)  # "10 cards each" is a deal.


def _group(before: list[Token], name: Token, between: list[Token], size: int | None) -> Group:
    return Group(NOUNS[name.word], size, stated_by([*before, name, *between]))


def _named_set(before: list[Token], name: Token) -> Group:
    return Group("set", name.number, stated_by([*before, name]))


def _loose(before: list[Token], size: int) -> Group:
    return Group("", size, stated_by(before))


singular = test_item(lambda token: token.word in NOUNS and not token.is_plural, "noun")
# In "2 sets 1 run" and "1 set 2 runs", no number is a size.
counts_the_next = where(seq(number, noun), lambda found: found[0] == 1 or found[1].is_plural)
of_size = (
    one(Word.OF)
    | one(Word.WITH) << peek(number >> cards)
    | one(Word.SLASH).optional() >> not_before(counts_the_next)
) >> size

# "2 colors of 5" may be ten cards.
kind_of_cards = where(
    some(*QUALITIES, Word.COLOR, least=1), lambda words: "colors" not in names(stated_by(words))
)


def heads(noun: Parser, set_name: Parser, sized_by: Parser) -> Parser:
    named = seq(adjectives, noun, adjectives, of_size).combine(_group)
    return alt(
        # run of 3 odd pairs
        seq(where(named, lambda group: group.noun == "run"), adjectives << pairs).combine(of_pairs),
        # red run of 4
        named,
        # 4-card red run
        seq(adjectives, number << cards, adjectives, noun).combine(
            lambda before, size, between, name: _group(before, name, between, size)
        ),
        # red pair
        seq(adjectives, set_name).combine(_named_set) << not_before(noun),
        # run, with its size left out
        seq(adjectives, noun, success([]), success(None)).combine(_group),
        # odd of 7
        seq(kind_of_cards << cards.optional() << sized_by, number).combine(_loose),
        # 7 color even
        seq(number, one(Word.COLOR).times(1)).combine(lambda size, color: _loose(color, size)),
        # 6, before "evens" or "cards over 7"
        seq(success([]), size).combine(_loose) << peek(quality) << not_before(cards >> each >> eof),
    )


a_set_name = one(Word.SET_NAME)
# "2 color run of 6" may count the colors or the runs.
counts_either = seq(where(number, lambda n: n > 1), one(Word.COLOR), singular)
head = some(Word.ANY, Word.AT_LEAST) >> alt(
    # 3-pair run
    seq(number << pairs, adjectives, one(Word.RUN)).combine(
        lambda size, between, name: of_pairs(_group([], name, between, size), [])
    ),
    # a 4 run
    seq(one(Word.A) >> number, singular << not_before(of_size)).combine(
        lambda size, name: _group([], name, [], size)
    ),
    # 5 odd run
    seq(
        where(number, lambda n: n > 2), some(*QUALITIES, least=1), singular << not_before(of_size)
    ).combine(lambda size, before, name: _group(before, name, [], size)),
    # 5 color run
    seq(where(number, lambda n: n > 4), adjectives, one(Word.RUN), not_before(of_size)).bind(
        lambda found: (
            fail("run") if found[2].is_plural else success(_group(found[1], found[2], [], found[0]))
        )
    ),
    # 2 red runs of 4
    not_before(counts_either)
    >> seq(count, heads(noun, a_set_name, one(Word.OF))).combine(
        lambda times, group: group._replace(times=times)
    ),
    # red run of 4 x 2
    seq(
        not_before(counts_either)
        >> heads(singular, where(a_set_name, lambda name: not name.is_plural), of.optional()),
        (one(Word.TIMES) >> number).optional(1),
    ).combine(lambda group, times: group._replace(times=times)),
    # cards 6
    (cards >> number).map(lambda size: Group("", size)),
)
# "All red, 7 cards"
size_last = seq(
    some(Word.ALL) >> kind_of_cards << cards.optional(),
    one(Word.COMMA) >> number << cards | one(Word.OPEN) >> number << cards << one(Word.CLOSE),
).combine(lambda before, size: [_loose(before, size)])
group = group_of(head)
unjoined = alt(
    # 2 sets - 1 run
    one(Word.BREAK) >> peek(count >> noun << not_before(of_size)) >> group,
    (peek(number | noun) >> group).map(not_added),
)
phase = phase_of(group, size_last, unjoined)
