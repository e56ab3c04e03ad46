"""What a line says in one language: its phase, with the nickname and the words for the table."""

from contextlib import suppress

from rules.problems import Unreadable
from rules.variant import limits
from rules.variant.reading.grammar.frame import plain
from rules.variant.reading.grammar.known import GRAMMARS, without_judged
from rules.variant.reading.grammar.language import Grammar
from rules.variant.reading.grammar.parts import Meanings, Reading
from rules.variant.reading.grammar.reader import EFFORT, Reader
from rules.variant.reading.grammar.tokens import Word

_USUAL_DEAL = 10  # With buys, so many may be dealt for a phase of any size.


def own_words(grammar: Grammar, text: str) -> str:
    return grammar.frame.own_words(without_judged(text)[0])


def meanings_in(grammar: Grammar, text: str) -> Meanings:
    text, judged = without_judged(text)
    frame, reader = grammar.frame, grammar.reader()
    found = reader.read(frame.own_words(text))
    is_named = any(frame.names_playing_cards(plain(h)) for h, _ in frame.headings(text))
    if not found.readings or is_named or frame.opens_with_a_nickname(text):
        found = _nicknamed(grammar, reader, text) or found
    found = _or_dealt(found, frame.deal_number(text))
    return _with_keys(found, judged=judged) if judged else found


def mended(grammar: Grammar, text: str) -> tuple[Reading, ...]:
    """The readings that it would have without its typos."""
    words = own_words(grammar, text)
    text, judged = without_judged(text)
    keys = {"judged": judged} if judged else {}
    if named := _plain_nickname(grammar, text):
        keys["name"], words = named
    readings: list[Reading] = []
    reader = grammar.reader(EFFORT // 2)
    for corrected in grammar.lexicon.corrected(words):
        with suppress(Unreadable):
            readings += _with_keys(reader.read(corrected), **keys).readings
    return tuple(readings)


def sure_part(grammar: Grammar, text: str) -> Reading | None:
    """What any lay-down that fits it surely has."""
    text, frame = without_judged(text)[0], grammar.frame
    named = _plain_nickname(grammar, text)
    sure = grammar.salvage.checkable(named[1] if named else frame.own_words(text))
    if not sure and (headed := next(frame.headings(text), None)):
        return grammar.salvage.checkable(f"{frame.own_words(headed[1])}, {plain(headed[0])}")
    return sure


def _plain_nickname(grammar: Grammar, text: str) -> tuple[str, str] | None:
    """One that has no number in it, and the words after it."""
    heading, rest = next(grammar.frame.headings(text), ("", ""))
    if not heading or _may_be_a_rule(grammar, heading):
        return None
    said = {token.word for token in grammar.lexicon.tokens(plain(heading))}
    return None if said & {Word.NUMBER, Word.SIZE} else (heading, grammar.frame.own_words(rest))


def _may_be_a_rule(grammar: Grammar, heading: str) -> bool:
    """Later languages have no say, so that a nickname which was read once always will be."""
    languages = GRAMMARS[: GRAMMARS.index(grammar) + 1]
    return any(each.frame.may_be_a_rule(heading) for each in languages)


def _or_dealt(found: Meanings, cards: int) -> Meanings:
    """ "Deal 3: 2 runs of 4" is the third deal, but "Deal 11: 2 runs of 4" may be eleven cards."""
    usual = found.usual
    if not usual or cards not in limits.HAND or "hand_size" in usual.keys:
        return found
    if cards < min(usual.size - 1, _USUAL_DEAL):
        return found
    dealt = _with_keys(found, hand_size=cards)
    return Meanings(found.readings + dealt.readings, found.doubt or "ambiguous")


def _nicknamed(grammar: Grammar, reader: Reader, text: str) -> Meanings | None:
    frame = grammar.frame
    if named := frame.quoted_nickname(text):
        return _with_keys(reader.read(frame.own_words(named[1])), name=named[0])
    for heading, rest in frame.headings(text):
        words = frame.own_words(rest)
        if not (found := reader.read(words)).readings:
            continue
        named_so = _with_keys(found, name=heading)
        said = plain(heading)
        if not (grammar.lexicon.unknown_words(said) or frame.names_playing_cards(said)):
            return _headed_by_phase_words(reader, said, words, found, named_so)
        is_doubtful = _may_be_a_rule(grammar, heading)
        return named_so._replace(doubt="ambiguous") if is_doubtful else named_so
    return None


def _headed_by_phase_words(
    reader: Reader, heading: str, words: str, found: Meanings, named: Meanings
) -> Meanings:
    """ "Evens: 6 even cards" has a nickname, but "Evens: run of 6" may have a rule."""
    as_a_rule, size = Meanings(), found.readings[0].size
    rules: tuple[Reading, ...] = ()
    with suppress(Unreadable):
        as_a_rule = reader.read(f"{words}, {heading}")
        rules = tuple(reading for reading in as_a_rule.readings if reading.size == size)
    with suppress(Unreadable):
        if found.sure and found.sure in {as_a_rule.sure, reader.read(heading).sure}:
            return named
    return Meanings(rules + named.readings, (rules and found.doubt) or "ambiguous")


def _with_keys(found: Meanings, **keys: object) -> Meanings:
    return found._replace(readings=tuple(r._replace(keys=r.keys | keys) for r in found.readings))
