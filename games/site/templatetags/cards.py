"""Cards and phases as pictures. `site/cards.js` builds the same markup in the browser."""

from collections.abc import Sequence

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from rules import Variant
from rules.cards import NUMBER, Card, card_name
from rules.play.examples import example
from rules.variant.differences import phase_conditions
from rules.variant.schema import Phase

register = template.Library()
register.filter("conditions", phase_conditions)


@register.filter
def cards(group: Sequence[Card]) -> SafeString:
    faces = [(card[0], NUMBER.get(card, card)) for card in group]
    return format_html(
        '<span class="cards" role="img" aria-label="{}">{}</span>',
        ", ".join(map(card_name, group)),
        format_html_join("", '<span class="card {}">{}</span>', faces),
    )


@register.simple_tag
def pictured(variant: Variant, phase: Phase) -> SafeString:
    groups = format_html_join("", "{}", ((cards(group),) for group in example(variant, phase)))
    return format_html('<span class="picture">{}</span>', groups)
