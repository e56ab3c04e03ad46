"""The site's words, for a field that it will read again."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rules import Unreadable
from rules.language import ENGLISH, Language, Words


class Typable(Words):
    """`Typable(words, read)` takes a language or a dialect only where `read` finds the same."""

    @staticmethod
    def _put(language: Language, form: str, /, *parts: Any) -> str:
        words, read = parts
        for speaker in (language, ENGLISH.speaking(language.dialect)):
            if _reads_as(text := speaker.text(words), str(words), read):
                return text
        return str(words)


def _reads_as(text: str, meant: str, read: Callable[[str], object]) -> bool:
    with suppress(Unreadable):
        return text == meant or read(text) == read(meant)
    return False
