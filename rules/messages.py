"""All that the engine says, as whole sentences with named parameters.

A message is a string, which is its English. It also keeps what it was made from, so that another
`Language` can say it afresh. So never cut one up or add to it: make another that holds it.
"""

import re
import unicodedata
from collections.abc import Iterable
from copy import copy
from functools import cache
from gettext import NullTranslations
from typing import Any, Literal, NamedTuple, Self, TypeGuard, TypeVar

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal
from frozendict import frozendict

from rules.dialects import PHASE_10, Dialect

Data = TypeVar("Data")
Joiner = Literal["and", "or", "comma", "semicolon", "plus", "space", "dot"]
_MARKS = {"comma": ", ", "semicolon": "; ", "plus": " + ", "space": " ", "dot": " · "}


class Language:
    """A gettext catalog, with its locale's way of writing lists and numbers.

    In `{card:a}`, "a" is a *form*. A catalog gives a form's wording under that context, and may use
    whichever forms its grammar needs.
    """

    def __init__(self, locale: str, catalog: NullTranslations) -> None:
        self.locale, self.catalog, self.dialect = Locale.parse(locale), catalog, PHASE_10

    def speaking(self, dialect: Dialect) -> Self:
        twin = copy(self)
        twin.dialect = dialect
        return twin

    def reworded(self, template: str) -> str:
        return template

    def text(self, value: object, form: str = "") -> str:
        """People's own words, and anything else that isn't a message, stay as they are."""
        if isinstance(value, Words):
            return self.inflected(value.put(self, form), form)
        if isinstance(value, int) and form == ",":
            return self.number(value)
        return format(value, "" if isinstance(value, str) else form)

    def inflected(self, text: str, form: str) -> str:
        return text

    def number(self, value: int) -> str:
        return format_decimal(value, locale=self.locale)

    def joined(self, texts: list[str], joiner: str) -> str:
        return format_list(texts, "or" if joiner == "or" else "standard", self.locale)


class _English(Language):
    """It writes its own lists and numbers, which spares every process 3 MB of locale data."""

    def number(self, value: int) -> str:
        return f"{value:,}"

    def joined(self, texts: list[str], joiner: str) -> str:
        return f"{', '.join(texts[:-1])} {joiner} {texts[-1]}" if texts[1:] else "".join(texts)

    def reworded(self, template: str) -> str:
        return self.dialect.reworded(template)

    def inflected(self, text: str, form: str) -> str:
        """The form "a" takes its article, "A" does so to start a sentence, and "many" is plural."""
        if form == "many":
            return re.sub(r"(?= of )|$", "s", text, count=1)
        if form not in {"a", "A"} or re.match(r"\d+\b(?! of )", text):  # "7 cards" has its count.
            return text
        return f"{form}n {text}" if text[0].lower() in "aeiou8" else f"{form} {text}"


ENGLISH = _English("en_GB", NullTranslations())


class Words(str):
    """Made of `parts`, which are all that copying or pickling it needs."""

    parts: tuple[Any, ...]

    def __new__(cls, *parts: Any) -> Self:
        words = super().__new__(cls, cls._put(ENGLISH, "", *parts))
        words.parts = parts
        return words

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.parts

    def put(self, language: Language, form: str) -> str:
        return self._put(language, form, *self.parts)

    @staticmethod
    def _put(language: Language, form: str, /, *parts: Any) -> str:
        raise NotImplementedError


class Message(Words):
    @property
    def params(self) -> frozendict[str, object]:
        params: frozendict[str, object] = self.parts[-1]
        return params

    def changed(self, **params: object) -> "Message":
        return Message(*self.parts[:-1], self.params | params)

    @staticmethod
    def _put(language: Language, form: str, /, *parts: Any) -> str:
        (one, many, params), catalog = parts, language.catalog
        count = abs(params["n"]) if many else 1
        template = catalog.ngettext(one, many, count) if many else catalog.gettext(one)
        if form:
            formed = (
                catalog.npgettext(form, one, many, count) if many else catalog.pgettext(form, one)
            )
            template = template if formed in (one, many) else formed
        named = {name: _Param(language, value) for name, value in params.items()}
        return language.reworded(template).format_map(named)


class Listing(Words):
    @staticmethod
    def _put(language: Language, form: str, /, *parts: Any) -> str:
        items, joiner = parts
        texts = [language.text(item) for item in items]
        return _MARKS[joiner].join(texts) if joiner in _MARKS else language.joined(texts, joiner)


class _ByDeck(Words):
    @staticmethod
    def _put(language: Language, form: str, /, *parts: Any) -> str:
        said = parts[language.dialect.suits]
        return said.put(language, form) if isinstance(said, Words) else str(said)


class _InDialect(Words):
    """Holds what the words were made of. They hold it, and a cycle would wait to be collected."""

    @staticmethod
    def _put(language: Language, form: str, /, *parts: Any) -> str:
        dialect, kind, *made_of = parts
        return str(kind._put(language.speaking(dialect), form, *made_of))


class _Param(NamedTuple):
    language: Language
    value: object

    def __format__(self, form: str) -> str:
        return self.language.text(self.value, form)


def say(template: str, /, **params: object) -> Message:
    """`template` is always written out at the call, where the catalog's tools find it."""
    return Message(template, "", frozendict(params)) if params else _fixed(template)


@cache
def _fixed(template: str) -> Message:
    """Bots are refused all the time, and mostly in the same words."""
    return Message(template, "", frozendict())


def plural(one: str, many: str, n: int, /, **params: object) -> Message:
    """A message whose wording depends on the number `{n}`."""
    return Message(one, many, frozendict(params | {"n": n}))


def by_deck(with_colors: object, with_suits: object) -> Words:
    """For what a dialect can't change word by word, such as 12 to Queen."""
    return _ByDeck(with_colors, with_suits)


def in_dialect(dialect: Dialect, data: Data) -> Data:
    """With every message in it said afresh. It may be one, or any nest of lists and mappings."""
    return _all_afresh(data, dialect) if dialect.suits else data


def worded(dialect: Dialect, text: str) -> str:
    """Likewise, but plain text is reworded too. It must be the site's own, and never a person's."""
    return in_dialect(dialect, text) if isinstance(text, Words) else dialect.reworded(str(text))


def as_first_said(text: str) -> str:
    """Words from before they were put in a dialect, when a message can still be changed."""
    if not isinstance(text, _InDialect):
        return text
    _, kind, *made_of = text.parts
    first: Words = kind(*made_of)
    return first


def _all_afresh(item: Any, dialect: Dialect) -> Any:
    if isinstance(item, str):
        return _said_afresh(item, dialect) if isinstance(item, Words) else item
    if isinstance(item, dict):
        return {key: _all_afresh(value, dialect) for key, value in item.items()}
    if isinstance(item, list | tuple):
        return getattr(item, "_make", type(item))([_all_afresh(each, dialect) for each in item])
    return item


def _said_afresh(words: Words, dialect: Dialect) -> Words:
    """Kept with the message, since the same few are shown after every move."""
    known: dict[Dialect, Words] = vars(words).setdefault("afresh", {})
    if dialect not in known:
        known[dialect] = _InDialect(dialect, type(words), *words.parts)
    return known[dialect]


def listed(items: Iterable[object], joiner: Joiner = "and") -> Listing:
    """Items in a sentence: "a, b and c"."""
    return Listing(tuple(items), joiner)


def sentences(*whole: object) -> Listing:
    """One after another. Any that is empty, None or False is left out."""
    return listed(filter(None, whole), "space")


def quoted(text: str, longest: int = 60) -> Message:
    """Someone's own words, cut short enough to quote back at them."""
    return say("“{text}”", text=isolated(f"{text[:longest]}…" if len(text) > longest else text))


def isolated(text: str) -> str:
    """Left bare, Hebrew or Arabic turns the numbers beside it round: −20 reads "20-"."""
    if any(unicodedata.bidirectional(letter) in {"R", "AL"} for letter in text):
        return f"\u2068{text}\u2069"
    return text


def from_to(span: range) -> Words | int:
    """A range in a sentence: "2 to 6", or 4 alone."""
    return span[0] if len(span) == 1 else say("{low} to {high}", low=span[0], high=span[-1])


# The `{subject}` of a problem, until someone who knows where the value stood puts its name there.
THIS = say("This")


def has_subject(text: str, subject: str) -> TypeGuard[Message]:
    return isinstance(text, Message) and text.params.get("subject") == subject
