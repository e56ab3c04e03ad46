"""Questions for the referee, as the `referee` command and the API take them."""

from typing import Any, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr
from rest_framework.request import Request
from rest_framework.response import Response

from games.site.access import limits
from games.site.api.endpoints import read
from games.site.errors import refusing_in_words_of
from rules import Unreadable, Variant
from rules.groups.shapes import KINDS, Kind, Need
from rules.library import phase_of
from rules.messages import plural, say
from rules.play import referee
from rules.play.referee import Verdict, read_cards
from rules.scoring.standings import cost
from rules.variant.limits import DECK_CARDS
from rules.variant.reader import read_one_phase
from rules.variant.reading.typed import word
from rules.words.sheet import house_rule


class Question(BaseModel):
    """`phase`: can `cards` lay it down? `group`: are they one? `hit`: may `card` join `table`?
    `swap`: may `card` take the place of a Wild in `table`?
    `extra`: may `cards` go down as a further group?
    """

    ask: Literal["phase", "group", "extra", "hit", "swap", "score"]
    cards: list[StrictStr] = Field(default=[], max_length=DECK_CARDS)
    phase: StrictInt | StrictStr | dict[str, Any] = Field(
        default="", description="A phase's number, or its words or mapping as in a file."
    )
    group: StrictStr = Field(
        default="", description="Such as “run 5 (odd)”. For a hit, a kind will do."
    )
    table: list[StrictStr] = Field(default=[], max_length=DECK_CARDS)
    card: StrictStr = ""
    own: StrictBool | None = Field(default=None, description="Whether `table` is the player's.")


class Answer(BaseModel):
    answer: bool | int
    reason: str
    groups: list[dict[str, Any]] = Field(description="The arrangement, as a table shows groups.")
    rule: str | None = Field(description="The path of the setting behind a no, or a condition.")
    house_rule: str | None = Field(description="What that setting says.")
    short: int | None = Field(description="The fewest cards that `cards` lack, where counted.")
    swap: bool = Field(description="Whether `card` may take the place of a Wild in `table`.")
    judged: str | None = Field(description="What wasn't checked, since the table judges it.")


def reply(request: Request, variant: Variant) -> Response:
    limits.CHECKS.spend(limits.address_of(request))
    return Response(answer(variant, read(Question, request)))


def answer(variant: Variant, question: Question) -> dict[str, Any]:
    with refusing_in_words_of(variant):
        return variant.worded(_answer(variant, question))


def _answer(variant: Variant, question: Question) -> dict[str, Any]:
    cards = read_cards(variant, question.cards)
    match question.ask:
        case "score":
            points = cost(variant, cards)
            verdict = Verdict(True, plural("{n:,} point.", "{n:,} points.", points))
            return _reply(variant, verdict) | {"answer": points}
        case "phase":
            verdict = referee.judge_phase(variant, phase_of(variant, question.phase), cards)
        case "group":
            verdict = referee.judge_group(variant, _need(question.group), cards)
        case "extra":
            verdict = referee.judge_extra(variant, cards)
        case "hit" | "swap":
            *table, card = read_cards(variant, [*question.table, question.card])
            judge = referee.judge_hit if question.ask == "hit" else referee.judge_swap
            verdict = judge(variant, _kind(question.group), table, card, question.own)
    return _reply(variant, verdict)


def _reply(variant: Variant, verdict: Verdict) -> dict[str, Any]:
    return {
        "answer": verdict.answer,
        "reason": verdict.reason,
        "groups": [group.to_data() for group in verdict.groups],
        "rule": verdict.rule,
        "house_rule": house_rule(variant, verdict.rule, verdict.reason),
        "short": verdict.short,
        "swap": verdict.swap,
        "judged": verdict.judged,
    }


def _need(text: str) -> Need:
    phase = read_one_phase(text)
    if phase.judged:
        raise Unreadable("one_group", say("Only a phase can be judged, so ask about the phase."))
    needs = phase.goal.needs
    if len(needs) > 1:
        raise Unreadable("one_group", say("Ask about one group, such as “run 4”."))
    return needs[0]


def _kind(text: str) -> Kind | Need:
    return next((kind for kind in KINDS if kind == word(text)), None) or _need(text)
