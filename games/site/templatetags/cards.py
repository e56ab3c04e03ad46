"""Cards and phases as pictures. `site/cards.js` builds the same markup in the browser."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from rules import Variant
from rules.cards.faces import ACTIONS, DRAWS, Card, Face
from rules.cards.table import CardTable
from rules.dialects import PHASE_10
from rules.language import Language
from rules.memory import remembered
from rules.messages import Words, isolated, listed, say, translated
from rules.variant.reading.lists.items import item_of
from rules.variant.reading.phase_text import reading_of
from rules.variant.schema import Phase
from rules.variant.solvers import example

register = template.Library()

_SIGNS = {"reverse": "⇄", "skip_all": "⊘", "nothing": "★"} | {
    effect: f"+{taken}" for effect, taken in DRAWS.items()
}
# The most letters in a word, and in a name, that fit on a card at each size of print.
_PRINTS = {"large": (4, 9), "medium": (7, 15)}


class _Nickname(Words):
    """In quotes if it could pass for a rule or a bullet, as “No Wilds” and “7” could."""

    @staticmethod
    def _put(language: Language, form: str, /, *parts: Any) -> str:
        name, needs = language.text(parts[0]), parts[1]
        line = say("{name}: {phase}", name=isolated(name), phase=needs)
        is_plain = _name_in(language.speaking(PHASE_10).text(line)) == name
        return isolated(name) if is_plain else language.text(say("“{text}”", text=isolated(name)))


@remembered
def _name_in(line: str) -> object:
    reading = reading_of(item_of(line).text)
    return reading and reading.keys.get("name")


@register.filter
def nickname(phase: Phase) -> Words:
    return _Nickname(phase.name or "", phase.text)


@register.filter
def titled(phase: Phase) -> Words:
    """All that it asks for, after any nickname. It reads back as the same phase."""
    if not phase.name:
        return phase.wording
    return say("{name}: {phase}", name=nickname(phase), phase=phase.wording)


@register.filter
def said(words: Words, variant: Variant) -> Words:
    return variant.worded(words)


@register.filter
def cards(group: Sequence[Card], table: CardTable) -> SafeString:
    faces = [table.rows[each] for each in group]
    return format_html(
        '<span class="cards" role="img" aria-label="{}">{}</span>',
        listed(map(card_name, faces), "comma"),
        format_html_join("", "{}", ((_drawn(face, table.has_suits),) for face in faces)),
    )


@register.filter
def card(one: Card, table: CardTable) -> SafeString:
    return cards([one], table)


def action_print(face: Face) -> dict[str, str] | None:
    """How one of a family's own cards is printed: a sign for its effect, over its name."""
    if face.id not in ACTIONS or not face.effect:
        return None
    name = translated(face.name)
    longest, letters = max(map(len, name.split()), default=0), len(name)
    fits = (size for size, most in _PRINTS.items() if longest <= most[0] and letters <= most[1])
    return {"sign": _SIGNS[face.effect], "size": next(fits, "small")}


def card_name(face: Face) -> Words:
    return say("wild {card}", card=face.name) if face.is_wild and face.color else face.name


def _drawn(face: Face, has_suits: bool) -> SafeString:
    if printed := action_print(face):
        return format_html(
            '<span class="card {id} action">{sign}'
            '<span class="called" data-size="{size}" dir="auto">{name}</span></span>',
            id=face.id,
            name=face.name,
            **printed,
        )
    if not has_suits:
        classes, label = face.color or face.id, face.label
    elif face.color:
        classes, label = f"suited suit-{face.color} rank-{face.label}", face.label
    else:
        classes, label = f"suited {face.id}", ""
    wild = " wild" if face.is_wild and face.color else ""
    return format_html('<span class="card {}{}">{}</span>', classes, wild, label)


@register.simple_tag
def pictured(variant: Variant, phase: Phase) -> SafeString:
    """Cards that meet only the checked part of a judged phase would mislead, so it has none."""
    if phase.judged:
        return SafeString()
    table = variant.cards
    groups = format_html_join("", "{}", ((cards(g, table),) for g in example(variant, phase)))
    return format_html('<span class="picture">{}</span>', groups)
