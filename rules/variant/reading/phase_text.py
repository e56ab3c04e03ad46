"""A phase as people write one. It is read only if all of its words fit, in exactly one way."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rules.groups.needs import need_name
from rules.groups.shapes import Need
from rules.memory import remembered
from rules.messages import THIS, Message, Words, isolated, listed, quoted, say, sentences
from rules.problems import Unreadable
from rules.variant import limits
from rules.variant.phase_wording import wording
from rules.variant.reading.grammar.english import frame, salvage
from rules.variant.reading.grammar.english.reader import EFFORT, Reader
from rules.variant.reading.grammar.english.tokens import Word
from rules.variant.reading.grammar.english.words import tokens, unknown_words
from rules.variant.reading.grammar.meaning import too_many_groups
from rules.variant.reading.grammar.parts import Meanings, Reading

__all__ = ["Reading", "read_phase", "reading_of", "usual_reading"]

_USUAL_DEAL = 10  # With buys, so many may be dealt for a phase of any size.


@remembered
def read_phase(text: str) -> Reading:
    """What `text` asks for. Raises `Unreadable` rather than guess.

    The refusal of words that can't be read has `readings`, which are texts that keep all of their
    meaning, and `checkable`, a text for as much of them as the engine can check, or None.
    """
    _check_length(text)
    words = frame.own_words(frame.without_judged(text)[0])
    if not words:
        raise Unreadable("phase_empty", say("Say what it needs, such as “2 sets of 3”."))
    try:
        found = _meanings(text)
    except Unreadable as refusal:
        if refusal.code != "phase_contradiction":
            raise
        raise _with_ways_out(refusal.code, refusal.message, text, Meanings()) from None
    if found.sure:
        return _within_limits(found.sure)
    raise _refusal(text, words, found)


@remembered
def reading_of(text: str) -> Reading | None:
    """For those who only ask whether it is a phase, and so are spared the search for ways out."""
    return _if_readable(text, lambda found: found.sure)


def usual_reading(text: str) -> Reading | None:
    """Likewise, but "2 books and a run" is a phase too, with the sizes that would be offered."""
    return _if_readable(text, lambda found: found.usual)


def _if_readable(text: str, choose: Callable[[Meanings], Reading | None]) -> Reading | None:
    with suppress(Unreadable):
        _check_length(text)
        if reading := choose(_meanings(text)):
            return _within_limits(reading)
    return None


@remembered
def _meanings(text: str) -> Meanings:
    text, judged = frame.without_judged(text)
    reader = Reader()
    found = reader.read(frame.own_words(text))
    is_named = any(frame.names_playing_cards(frame.plain(h)) for h, _ in frame.headings(text))
    if not found.readings or is_named or frame.opens_with_a_nickname(text):
        found = _nicknamed(reader, text) or found
    found = _or_dealt(found, frame.deal_number(text))
    return _with_keys(found, judged=judged) if judged else found


def _or_dealt(found: Meanings, cards: int) -> Meanings:
    """ "Deal 3: 2 runs of 4" is the third deal, but "Deal 11: 2 runs of 4" may be eleven cards."""
    usual = found.usual
    if not usual or cards not in limits.HAND or "hand_size" in usual.keys:
        return found
    if cards < min(usual.size - 1, _USUAL_DEAL):
        return found
    dealt = _with_keys(found, hand_size=cards)
    return Meanings(found.readings + dealt.readings, found.doubt or "ambiguous")


def _nicknamed(reader: Reader, text: str) -> Meanings | None:
    if named := frame.quoted_nickname(text):
        return _with_keys(reader.read(frame.own_words(named[1])), name=named[0])
    for heading, rest in frame.headings(text):
        words = frame.own_words(rest)
        if not (found := reader.read(words)).readings:
            continue
        named_so = _with_keys(found, name=heading)
        said = frame.plain(heading)
        if not (unknown_words(said) or frame.names_playing_cards(said)):
            return _headed_by_phase_words(reader, said, words, found, named_so)
        return named_so._replace(doubt="ambiguous") if frame.may_be_a_rule(heading) else named_so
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


def _check_length(text: str) -> None:
    """Each group has a limit of its own, so that whatever a page prints can be read back."""
    groups = frame.without_judged(text[: limits.PHASE_LINE + 1])[0].split(" + ")
    if len(text) > limits.PHASE_LINE or max(map(len, groups)) > limits.PHASE_TEXT:
        raise Unreadable(
            "too_long",
            say(
                "A phase can be at most {most} characters long. Shorten it.", most=limits.PHASE_TEXT
            ),
            limit=limits.PHASE_TEXT,
        )


def _within_limits(reading: Reading) -> Reading:
    if len(reading.needs) > limits.GROUPS:
        raise too_many_groups()
    if any(need.size < limits.GROUP_SIZE for need in reading.needs):
        raise Unreadable(
            "group_too_small",
            say("A group needs {least} or more cards. Make it bigger.", least=limits.GROUP_SIZE),
            limit=limits.GROUP_SIZE,
        )
    if reading.size > limits.PHASE_CARDS:
        raise Unreadable(
            "phase_too_big",
            say(
                "{subject} needs {size} cards, but no hand holds over {most}. Shorten it.",
                subject=THIS,
                size=reading.size,
                most=limits.PHASE_CARDS,
            ),
            needs=reading.size,
            most=limits.PHASE_CARDS,
        )
    return reading


def _refusal(text: str, words: str, found: Meanings) -> Unreadable:
    offers = _texts(found.readings)
    if found.doubt == "no_size":
        message = say(
            "{text} doesn't say how many cards. Add a size, as in {example}.",
            text=quoted(words),
            example=_either(offers or [need_name(Need("run", 4))]),
        )
        return _with_ways_out("phase_no_size", message, text, found)
    if offers:
        message = say(
            "{text} could mean more than one thing. Write {readings}.",
            text=quoted(words),
            readings=_either(offers),
        )
        return _with_ways_out("phase_ambiguous", message, text, found)
    unknown = next(iter(unknown_words(words)), None)
    if unknown is None:
        message = say(
            "I can't read {text}. Give each group its kind and size, as in "
            "“set of 3 + run of 4” or “7 cards of one color”.",
            text=quoted(words),
        )
        return _with_ways_out("phase_unreadable", message, text, Meanings())
    found = Meanings(_mended(text, words))
    offers = _texts(found.readings)
    advice = (
        say("Did you mean {readings}?", readings=_either(offers))
        if offers
        else say("Write groups like “2 sets of 3”, “run of 5” or “7 red cards”, joined with +.")
    )
    problem = say("I don't know what {word} means in a phase.", word=quoted(unknown))
    return _with_ways_out("phase_unreadable", sentences(problem, advice), text, found, word=unknown)


def _mended(text: str, words: str) -> tuple[Reading, ...]:
    """The readings that it would have without its typos."""
    text, judged = frame.without_judged(text)
    keys = {"judged": judged} if judged else {}
    if named := _plain_nickname(text):
        keys["name"], words = named
    readings: list[Reading] = []
    reader = Reader(EFFORT // 2)
    for mended in salvage.corrected(words):
        with suppress(Unreadable):
            readings += _with_keys(reader.read(mended), **keys).readings
    return tuple(readings)


def _plain_nickname(text: str) -> tuple[str, str] | None:
    """One that has no number in it, and the words after it."""
    heading, rest = next(frame.headings(text), ("", ""))
    is_name = heading and not any(
        token.word is Word.NUMBER for token in tokens(frame.plain(heading))
    )
    return (
        (heading, frame.own_words(rest)) if is_name and not frame.may_be_a_rule(heading) else None
    )


def _with_ways_out(
    code: str, message: Words, text: str, found: Meanings, **params: Any
) -> Unreadable:
    sure = _checkable(text, found)
    checkable = next(iter(_texts((sure,) if sure else ())), None)
    return Unreadable(code, message, readings=_texts(found.readings), checkable=checkable, **params)


def _checkable(text: str, found: Meanings) -> Reading | None:
    sizes = {reading.size for reading in found.readings}
    if found.doubt == "no_size":
        return None
    text = frame.without_judged(text)[0]
    words = frame.own_words(text)
    if named := _plain_nickname(text):
        words = named[1]
    sure = salvage.checkable(words)
    if not sure and (headed := next(frame.headings(text), None)):
        sure = salvage.checkable(f"{frame.own_words(headed[1])}, {frame.plain(headed[0])}")
    if len(sizes) > 1:
        return None
    return sure or next((Reading((Need("cards", size),)) for size in sizes), None)


def _texts(readings: tuple[Reading, ...]) -> list[Words]:
    """Those that are within the limits, in words that read back as them."""
    texts = []
    for reading in dict.fromkeys(readings):
        with suppress(Unreadable):
            text, name = wording(*_within_limits(reading)), reading.keys.get("name")
            texts.append(
                say("“{name}”: {phase}", name=isolated(name), phase=text) if name else text
            )
    return texts


def _either(readings: list[Words] | list[Message]) -> Words:
    return listed((say("“{text}”", text=reading) for reading in readings), "or")
