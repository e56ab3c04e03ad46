"""The editor's own text, in the words of the context's `dialect`.

Text that depends on the deck is marked with its words for Phase 10, in the reader's language, from
which `editor/dialect.js` says it afresh. None of it may be a person's.
"""

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.rulesets.wording import depends_on_deck
from rules.dialects import PHASE_10
from rules.messages import in_dialect

register = template.Library()


@register.simple_tag(takes_context=True)
def words(context: Context, text: str) -> SafeString:
    if not depends_on_deck(text):
        return format_html("{}", text)
    return format_html('<span data-said="{}">{}</span>', text, said_once(context, text))


@register.simple_tag(takes_context=True)
def attribute(context: Context, name: str, text: str) -> SafeString:
    mark = format_html(' data-said-{}="{}"', name, text) if depends_on_deck(text) else ""
    return format_html('{}="{}"{}', name, said_once(context, text), mark)


@register.simple_tag(takes_context=True)
def said_once(context: Context, text: str) -> str:
    """With no mark, for what the scripts write for themselves."""
    return in_dialect(context.get("dialect") or PHASE_10, text)
