"""What templates say. Like `say` and `plural` in Python, these take a sentence written out."""

from typing import Any

from django import template
from django.conf import settings
from django.template import Context
from django.urls import reverse
from django.utils import html
from django.utils.safestring import SafeString
from django.utils.translation import get_language_info
from frozendict import frozendict

from games.site.languages.scripts import script
from rules import Variant, messages
from rules.language import ENGLISH, Language, Words, reader
from rules.messages import Message

register = template.Library()
register.filter("translated", messages.translated)  # Django's own filters would take the English.
register.filter("listed", messages.listed)


@register.simple_tag(name="say", takes_context=True)
def sentence(context: Context, text: str, /, **params: Any) -> str:
    """`text` is markup, and its parameters are escaped. `rules=variant` puts it in that dialect."""
    return _written(context, text, "", **params)


@register.simple_tag(name="plural", takes_context=True)
def counted(context: Context, one: str, many: str, n: int, /, **params: Any) -> str:
    return _written(context, one, many, n=n, **params)


@register.filter(name="say")
def plain_sentence(text: str, sense: str = "") -> Message:
    """Plain text, for handing on to a filter, a tag or an include."""
    return Message(text[:], "", frozendict(sense=sense))


@register.filter
def json_script(data: object, element_id: str) -> SafeString:
    return html.json_script(messages.translated(data), element_id)


@register.simple_tag
def language_code() -> str:
    return reader().code


@register.simple_tag
def languages() -> list[tuple[str, str, bool]]:
    """Each by its own name for itself, and whether it is the reader's."""
    return [
        (code, get_language_info(code)["name_local"], code == reader().code)
        for code, _ in settings.LANGUAGES
    ]


@register.simple_tag
def words_script() -> str:
    """It must come before any other script. English needs none."""
    if (language := reader()) is ENGLISH:
        return ""
    url, digest = reverse("words", args=[language.code]), script(language.code).digest
    return html.format_html('<script defer src="{}?v={}"></script>', url, digest)


class _Escaped(Words):
    @staticmethod
    def _put(language: Language, form: str, /, *parts: Any) -> str:
        return html.escape(language.uninflected(parts[0], form))


def _written(
    context: Context, one: str, many: str, /, rules: Variant | None = None, **params: Any
) -> str:
    if context.autoescape:
        params = {name: _escaped(value) for name, value in params.items()}
    message = Message(one, many, frozendict(params))
    return SafeString(reader().text(rules.worded(message) if rules else message))


def _escaped(value: Any) -> object:
    if isinstance(value, Words):
        return _Escaped(value)
    return value if isinstance(value, int | float) else html.conditional_escape(value)
