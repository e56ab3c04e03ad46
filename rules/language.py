"""A language that words can be said in, and the one that their present reader reads."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from gettext import NullTranslations
from html import escape
from typing import Any, Self

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_decimal_symbol, get_group_symbol

from rules.dialects import IN_ENGLISH, PHASE_10, Dialect, Swaps

ANY_NUMBER = "{n}"
_NO_SWAPS = Swaps()


class Words(str):
    """A string, which is its English. It keeps its `parts`, from which it can be said afresh."""

    parts: tuple[Any, ...]

    def __new__(cls, *parts: Any) -> Self:
        words = super().__new__(cls, cls._put(ENGLISH, "", *parts))
        words.parts = parts
        return words

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.parts

    def __html__(self) -> str:
        """Whatever puts text in a page asks for this, and so gets the reader's language."""
        return escape(reader().text(self))

    def put(self, language: "Language", form: str) -> str:
        return self._put(language, form, *self.parts)

    @staticmethod
    def _put(language: "Language", form: str, /, *parts: Any) -> str:
        raise NotImplementedError


class Language:
    """A gettext catalog, with its locale's way of writing lists and numbers.

    In `{card:a}`, "a" is a *form*. A catalog gives a form's wording under that context, and may use
    whichever forms its grammar needs. Written with a capital, a form starts a sentence.
    """

    def __init__(self, locale: str, catalog: NullTranslations, swaps: Swaps = _NO_SWAPS) -> None:
        self.code, self.locale = locale, Locale.parse(locale.replace("-", "_"))
        self.catalog, self.swaps, self.dialect = catalog, swaps, PHASE_10

    def speaking(self, dialect: Dialect) -> Self:
        twin = copy(self)
        twin.dialect = dialect
        return twin

    def reworded(self, template: str) -> str:
        return self.dialect.reworded(template, self.swaps)

    def text(self, value: object, form: str = "") -> str:
        """People's own words, and anything else that isn't a message, stay as they are."""
        if isinstance(value, str) and not isinstance(value, Words):
            return value
        if isinstance(value, Words) or form.isalpha():
            return self.inflected(self.uninflected(value, form.lower()), form)
        return self.figure(value, form) if form else str(value)

    def uninflected(self, value: object, form: str) -> str:
        """In the catalog's wording for `form`, which it may give for a number too."""
        if isinstance(value, Words):
            return str(value) if self is ENGLISH and not form else value.put(self, form)
        if not (form and isinstance(value, int)):
            return str(value)
        digits = str(value)
        own = self.catalog.pgettext(form, digits)
        return own if own != digits else self.catalog.pgettext(form, ANY_NUMBER).format(n=value)

    def inflected(self, text: str, form: str) -> str:
        return text[:1].upper() + text[1:] if form[:1].isupper() else text

    def figure(self, value: object, layout: str) -> str:
        """`layout` is as for `format`, such as "," or ".1f"."""
        marks = {",": get_group_symbol(self.locale), ".": get_decimal_symbol(self.locale)}
        return format(value, layout).translate(str.maketrans(marks))

    def joined(self, texts: list[str], joiner: str) -> str:
        return format_list(texts, "or" if joiner == "or" else "standard", self.locale)


class _English(Language):
    """It writes its own lists and numbers, which spares every process 3 MB of locale data."""

    def figure(self, value: object, layout: str) -> str:
        return format(value, layout)

    def joined(self, texts: list[str], joiner: str) -> str:
        return f"{', '.join(texts[:-1])} {joiner} {texts[-1]}" if texts[1:] else "".join(texts)

    def inflected(self, text: str, form: str) -> str:
        """The form "a" takes its article, "A" does so to start a sentence, and "many" is plural."""
        if form == "many":
            return re.sub(r"(?= of )|$", "s", text, count=1)
        if form not in {"a", "A"} or re.match(r"\d+\b(?! of )", text):  # "7 cards" has its count.
            return text
        return f"{form}n {text}" if text[0].lower() in "aeiou8" else f"{form} {text}"


ENGLISH = _English("en", NullTranslations(), IN_ENGLISH)
_reader = ContextVar[Language]("reader", default=ENGLISH)
reader = _reader.get


@contextmanager
def reading_in(language: Language) -> Iterator[None]:
    """It changes only what leaves for a page or is `translated`. Words themselves stay English."""
    token = _reader.set(language)
    try:
        yield
    finally:
        _reader.reset(token)
