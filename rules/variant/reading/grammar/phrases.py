"""The notation of a word list, in any language, and how text is cut into its phrases.

A form is words, written as they stand in the text:

    (a | b)     one of them
    [a | b]     one of them, or none
    (a){0,3}    up to three of it
    (?> a)      it, as far as it goes, with no word given back
    <name>      a piece that the list names
    $           the end of the text

A word is a regular expression, such as `wilds?`, and so `\\+` is a plus. `(?= a)`, `(?! a)`,
`(?<= a)` and `(?<! a)` look at the words beside a phrase without taking them.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum
from typing import Generic, TypeVar

from rules.variant.reading.grammar.parts import NO_TRAITS, Traits, traits

Kind = TypeVar("Kind", bound=Enum)

_SYMBOL = re.compile(
    r"(?P<as_is>\(\?(?:<?[=!]|>)|\)\{0,\d+\})|<(?P<piece>[\w-]+)>|(?:\\.|[^\s()\[\]|])+|\S"
)
_MARKS = {"(": "(?:", ")": ")", "[": "(?:", "]": "|)", "|": "|", "$": "$"}


class Phrase(Generic[Kind]):
    """The ways to say one thing. `states` is what it says, or finds that in the phrase's text."""

    def __init__(
        self, kind: Kind, *forms: str, states: Traits | Callable[[str], Traits] = NO_TRAITS
    ) -> None:
        self.kind, self.forms, self.states = kind, forms, states


class WordList(Generic[Kind]):
    """Phrases are tried in order, so each comes before the words that it is made of."""

    def __init__(
        self,
        phrases: Sequence[Phrase[Kind]],
        pieces: Mapping[str, str],
        loosely: Callable[[str], str] = str,
    ) -> None:
        """`loosely` widens a regular expression to the other ways that its letters are typed."""
        self._phrases = phrases
        patterns = (_pattern(" | ".join(phrase.forms), pieces) for phrase in phrases)
        # An empty group after each tells which it was, and is far quicker than one around it.
        self._any_phrase = re.compile(loosely("|".join(f"(?:{each})()" for each in patterns)))

    def cut(self, words: Sequence[str]) -> Iterator[tuple[Kind, str, Traits]]:
        for match in self._any_phrase.finditer("".join(f"{word} " for word in words)):
            phrase, text = self._phrases[(match.lastindex or 0) - 1], match[0].strip()
            yield (
                phrase.kind,
                text,
                phrase.states(text) if callable(phrase.states) else phrase.states,
            )


def from_its_numbers(
    numbers_in: Callable[[str], list[int]], *names: str, plus: int = 0, **more: bool
) -> Callable[[str], Traits]:
    """Gives each of `names` the phrase's number, or its first and its last."""

    def states(text: str) -> Traits:
        numbers = numbers_in(text)
        ends = (numbers[0] + plus, numbers[-1] + plus)
        return traits(**dict(zip(names, ends, strict=False)), **more)

    return states


def _pattern(form: str, pieces: Mapping[str, str]) -> str:
    """For text in which a space follows every word."""

    def translated(symbol: re.Match[str]) -> str:
        if symbol["piece"]:
            return f"(?:{_pattern(pieces[symbol['piece']], pieces)})"
        return symbol["as_is"] or _MARKS.get(symbol[0], f"{symbol[0]} ")

    return "".join(map(translated, _SYMBOL.finditer(form)))
