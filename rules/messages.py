"""All that the engine says, as whole sentences with named parameters.

A message is a string, which is its English. It also keeps what it was made from, so that another
`Language` can say it afresh. So never cut one up or add to it: make another that holds it.
"""

import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, Literal, NamedTuple, TypeGuard, TypeVar

from frozendict import frozendict

from rules.dialects import Dialect
from rules.language import ENGLISH, Language, reader
from rules.language import Words as Words

Data = TypeVar("Data")
Joiner = Literal["and", "or", "comma", "semicolon", "plus", "space", "dot"]
_MARKS = {"comma": ", ", "semicolon": "; ", "plus": " + ", "space": " ", "dot": " · "}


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
        for context in filter(None, (params.get("sense"), form)):
            formed = (
                catalog.npgettext(context, one, many, count)
                if many
                else catalog.pgettext(context, one)
            )
            template = template if formed in (one, many) else formed
        named = {name: _Param(language, value) for name, value in params.items()}
        return language.reworded(template).format_map(named)


class Listing(Words):
    @staticmethod
    def _put(language: Language, form: str, /, *parts: Any) -> str:
        items, joiner = parts
        texts = [language.uninflected(item, form) for item in items]
        return _MARKS[joiner].join(texts) if joiner in _MARKS else language.joined(texts, joiner)


class _ByDeck(Words):
    @staticmethod
    def _put(language: Language, form: str, /, *parts: Any) -> str:
        return language.uninflected(parts[language.dialect.suits], form)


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
    """`template` is always written out at the call, where the catalog's tools find it.

    A parameter `sense` tells a catalog which is meant, where one English text has two meanings.
    """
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
    return _each(partial(_said_afresh, dialect), data) if dialect.suits else data


def translated(data: Data) -> Data:
    """Likewise, in the reader's language. It is the last step: what comes back is plain text."""
    language = reader()
    return data if language is ENGLISH else _each(language.text, data)


def for_programs(data: Data) -> Data:
    """Likewise, as plain English, which no reader's language then changes."""
    plain: Data = _each(str, data)
    return plain


def glossary(dialect: Dialect) -> dict[str, str]:
    """The words that `dialect` changes in the reader's language, for the scripts to do the same."""
    return dialect.glossary(reader().swaps)


def as_first_said(text: str) -> str:
    """Words from before they were put in a dialect, when a message can still be changed."""
    if not isinstance(text, _InDialect):
        return text
    _, kind, *made_of = text.parts
    first: Words = kind(*made_of)
    return first


def _each(change: Callable[[Words], str], item: Any) -> Any:
    if isinstance(item, str):
        return change(item) if isinstance(item, Words) else item
    if isinstance(item, dict):
        return {key: _each(change, value) for key, value in item.items()}
    if isinstance(item, list | tuple):
        return getattr(item, "_make", type(item))([_each(change, each) for each in item])
    return item


def _said_afresh(dialect: Dialect, words: Words) -> Words:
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
