"""A phase as people write one. It is read only if all of its words fit, in exactly one way.

Each language's grammar is tried in turn. The first that is sure decides, so a file that opens
still opens, and means the same, when a language is added.
"""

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
from rules.variant.reading.grammar.known import GRAMMARS, without_judged
from rules.variant.reading.grammar.language import Grammar
from rules.variant.reading.grammar.meaning import too_many_groups
from rules.variant.reading.grammar.parts import Meanings, Reading
from rules.variant.reading.whole_line import meanings_in, mended, own_words, sure_part

__all__ = ["Reading", "read_phase", "reading_of", "usual_reading"]


@remembered
def read_phase(text: str) -> Reading:
    """What `text` asks for. Raises `Unreadable` rather than guess.

    The refusal of words that can't be read has `readings`, which are texts that keep all of their
    meaning, and `checkable`, a text for as much of them as the engine can check, or None.
    """
    _check_length(text)
    if not all(own_words(grammar, text) for grammar in GRAMMARS):
        raise Unreadable("phase_empty", say("Say what it needs, such as “2 sets of 3”."))
    try:
        found = _meanings(text)
    except Unreadable as refusal:
        if refusal.code != "phase_contradiction":
            raise
        sure = _checkable(_likeliest(text)[0], text, Meanings())
        raise _with_ways_out(refusal.code, refusal.message, Meanings(), sure) from None
    if found.sure:
        return _within_limits(found.sure)
    raise _refusal(text, found)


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
    found: list[Meanings] = []
    refusals = []
    for grammar in GRAMMARS:
        try:
            found.append(meanings_in(grammar, text))
        except Unreadable as refusal:
            refusals.append(refusal)
        else:
            if found[-1].sure and not any(each.readings for each in found[:-1]):
                return found[-1]
    read = [each for each in found if each.readings]
    if refusals and not read:
        raise refusals[0]
    readings = tuple(dict.fromkeys(reading for each in read for reading in each.readings))
    doubtful = next((each for each in read or found if each.doubt), Meanings())
    return doubtful._replace(readings=readings)


def _check_length(text: str) -> None:
    """Each group has a limit of its own, so that whatever a page prints can be read back."""
    groups = without_judged(text[: limits.PHASE_LINE + 1])[0].split(" + ")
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


def _likeliest(text: str) -> list[Grammar]:
    """Those that know the most of its words."""
    unknown = {each: len(each.lexicon.unknown_words(own_words(each, text))) for each in GRAMMARS}
    return [grammar for grammar, count in unknown.items() if count == min(unknown.values())]


def _refusal(text: str, found: Meanings) -> Unreadable:
    likeliest = _likeliest(text)
    grammar, offers = likeliest[0], _texts(found.readings)
    words = own_words(grammar, text)
    if found.doubt == "no_size":
        message = say(
            "{text} doesn't say how many cards. Add a size, as in {example}.",
            text=quoted(words),
            example=_either(offers or [need_name(Need("run", 4))]),
        )
        return _with_ways_out("phase_no_size", message, found, None)
    if offers:
        message = say(
            "{text} could mean more than one thing. Write {readings}.",
            text=quoted(words),
            readings=_either(offers),
        )
        return _with_ways_out("phase_ambiguous", message, found, _checkable(grammar, text, found))
    if grammar.lexicon.unknown_words(words):
        return _mixed(text) or _unknown_word(likeliest, text)
    message = say(
        "I can't read {text}. Give each group its kind and size, as in "
        "“set of 3 + run of 4” or “7 cards of one color”.",
        text=quoted(words),
    )
    sure = _checkable(grammar, text, Meanings())
    return _with_ways_out("phase_unreadable", message, Meanings(), sure)


def _mixed(text: str) -> Unreadable | None:
    """Each group can be read by itself, though no one language has all their words."""
    needs: list[Need] = []
    for piece in text.split("+", limits.GROUPS - 1):
        if piece == text or not (reading := reading_of(piece.strip())) or reading.keys:
            return None
        needs += reading.needs
    found = Meanings((Reading(tuple(needs)),))
    if not (offers := _texts(found.readings)):
        return None
    message = say(
        "{text} is in more than one language. Write {readings}.",
        text=quoted(text),
        readings=_either(offers),
    )
    return _with_ways_out("phase_unreadable", message, found, found.sure)


def _unknown_word(likeliest: list[Grammar], text: str) -> Unreadable:
    """Of languages that know equally many words, it is the one in which the rest are typos."""
    tried = ((each, readings) for each in likeliest if (readings := mended(each, text)))
    grammar, readings = next(tried, (likeliest[0], ()))
    unknown, found = grammar.lexicon.unknown_words(own_words(grammar, text))[0], Meanings(readings)
    offers = _texts(found.readings)
    advice = (
        say("Did you mean {readings}?", readings=_either(offers))
        if offers
        else say("Write groups like “2 sets of 3”, “run of 5” or “7 red cards”, joined with +.")
    )
    problem = say("I don't know what {word} means in a phase.", word=quoted(unknown))
    message, sure = sentences(problem, advice), _checkable(grammar, text, found)
    return _with_ways_out("phase_unreadable", message, found, sure, word=unknown)


def _with_ways_out(
    code: str, message: Words, found: Meanings, sure: Reading | None, **params: Any
) -> Unreadable:
    checkable = next(iter(_texts((sure,) if sure else ())), None)
    return Unreadable(code, message, readings=_texts(found.readings), checkable=checkable, **params)


def _checkable(grammar: Grammar, text: str, found: Meanings) -> Reading | None:
    sizes = {reading.size for reading in found.readings}
    if len(sizes) > 1:
        return None
    so_many = (Reading((Need("cards", size),)) for size in sizes)
    return sure_part(grammar, text) or next(so_many, None)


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
