"""Reading and summing up `scoring.cards`, whose keys each cover some of the cards."""

import re
from collections.abc import Iterator, Mapping

from frozendict import frozendict

from rules.cards.faces import HIGHEST_NUMBER, SKIP, WILD, rank_marks
from rules.dialects import PHASE_10, Dialect
from rules.messages import THIS, in_dialect, quoted, say
from rules.problems import Unreadable
from rules.spans import span_text, stretches
from rules.variant import limits
from rules.variant.reading.nodes import Entries, Node, Scalar
from rules.variant.reading.typed import names_in, nearest, number_span, ranks_in, word
from rules.variant.report import Report
from rules.variant.setting_types import Span, Whole

PATH = "scoring.cards"
SPECIALS = {face.score_key: face for face in (SKIP, WILD)}
_NUMBERS = Span(range(1, HIGHEST_NUMBER + 1))
_ALSO_CALLED = {
    **dict.fromkeys(("wilds", "wild_card", "wild_cards", "joker", "jokers", "joker(s)"), "wild"),
    **dict.fromkeys(("skips", "skip_card", "skip_cards"), "skip"),
    "number": "numbers",
}
_POINTS = Whole(-limits.POINTS, limits.POINTS, "face")
_FACE_VALUE = {"face_value", "pip", "pips", "pip_value"}


def read_scores(
    node: Node, inherited: Mapping[str, int], numbers: range, report: Report
) -> dict[str, int]:
    """The inherited scores, with the cards that this file covers changed."""
    scores = dict(inherited)
    if not isinstance(node, Entries):
        with report.reading(PATH, PATH):
            points = _score(node)
            cards = [*map(str, numbers), *(SPECIALS if points != "face" else ())]
            scores |= {card: _points(card, points) for card in cards}
        return scores
    covered_by: dict[str, str] = {}
    for key, value in _rejoined(node):
        path = f"{PATH}.{_key_name(key.text)}"
        report.lines[path] = key.line
        with report.reading(path, say("The score for {cards}", cards=quoted(key.text))):
            cards = _covered(key, numbers)
            if earlier := next((covered_by[card] for card in cards if card in covered_by), None):
                raise Unreadable(
                    "duplicate_key" if word(earlier) == word(key.text) else "scores_overlap",
                    say(
                        "{subject} covers cards that {other} already scores. "
                        "Give each card one score.",
                        subject=THIS,
                        other=quoted(earlier),
                    ),
                    other=earlier,
                )
            covered_by |= dict.fromkeys(cards, key.text)
            points = _score(value)
            scores |= {card: _points(card, points) for card in cards}
            if not any(card in SPECIALS or int(card) in numbers for card in cards):
                report.warn(
                    path,
                    "no_effect",
                    say("The deck has no {cards}, so it needs no score.", cards=key.text),
                )
    return scores


def for_deck(scores: Mapping[str, int], numbers: range) -> Mapping[str, int]:
    return frozendict((c, scores[c]) for c in (*map(str, numbers), *SPECIALS) if c in scores)


def summary(scores: Mapping[str, int], dialect: Dialect = PHASE_10) -> dict[str, int | str]:
    """The same scores under the fewest keys: ``{"1-9": 5, "10-12": 10, …}``, or ``"10-K"``."""
    numbers = sorted(int(card) for card in scores if card not in SPECIALS)
    value: dict[int, int | str] = {number: scores[str(number)] for number in numbers}
    for span in stretches(number for number in numbers if value[number] == number):
        if len(span) > 1:
            value |= dict.fromkeys(span, "face")
    spans = [
        span
        for points in dict.fromkeys(value.values())
        for span in stretches(number for number in numbers if value[number] == points)
    ]
    short = {
        str(in_dialect(dialect, rank_marks(s, "-"))): value[s[0]] for s in sorted(spans, key=min)
    }
    return short | {card: scores[card] for card in SPECIALS}


def _rejoined(node: Entries) -> Iterator[tuple[Scalar, Node]]:
    """In “{J, Q, K: 10}”, YAML takes J and Q for keys with no score."""
    names: list[str] = []
    for place, (key, value) in enumerate(node.entries, 1):
        names.append(key.text)
        goes_on = place < len(node.entries) and node.entries[place][0].line == key.line
        is_bare = isinstance(value, Scalar) and not value.text and ":" not in key.text
        if not (key.line and goes_on and is_bare):
            yield Scalar(", ".join(names), key.line), value
            names = []


def _score(node: Node) -> int | str:
    if isinstance(node, Scalar):
        text = re.sub(r"(?<=\d) ?(?:points?|pts)$", "", node.text.strip())
        node = Scalar("face" if word(text) in _FACE_VALUE else text)
    points: int | str = _POINTS.read(node)
    return points


def _key_name(text: str) -> str:
    if span := number_span(text):
        return span_text(span, "-")
    return text.strip() if ranks_in(text) else _ALSO_CALLED.get(word(text), word(text)[:40])


def _covered(key: Scalar, numbers: range) -> list[str]:
    name = _key_name(key.text)
    if name in SPECIALS:
        return [name]
    if name == "numbers":
        return [str(number) for number in numbers]
    if number_span(key.text) is not None:
        return [str(number) for number in _NUMBERS.read(key)]
    named = [_named(each) for each in names_in(key.text)]
    if not (named and all(named)):
        raise Unreadable(
            "unknown_key",
            say(
                "{subject} names no cards. Use a number, a rank such as Queen, a range such as 1-9 "
                "or 10-K, numbers, skip, wild or joker.",
                subject=THIS,
            ),
            nearest=nearest(name, ("numbers", *SPECIALS)),
        )
    return [card for cards in named for card in cards]


def _named(name: str) -> list[str]:
    """One of those that a key lists."""
    if (special := _ALSO_CALLED.get(name, name)) in SPECIALS:
        return [special]
    return [str(_NUMBERS.parse(str(number))[0]) for number in ranks_in(name) or ()]


def _points(card: str, points: int | str) -> int:
    if isinstance(points, int):
        return points
    if card in SPECIALS:
        raise Unreadable(
            "bad_value",
            say("{card:A} has no face value. Give it points.", card=SPECIALS[card].name),
        )
    return int(card)
