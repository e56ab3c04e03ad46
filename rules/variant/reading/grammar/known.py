"""The languages that are read. Each is read everywhere, whichever a page is in."""

import re
from collections.abc import Callable

from rules.variant.reading.grammar.english import ENGLISH
from rules.variant.reading.grammar.german import GERMAN
from rules.variant.reading.grammar.language import Grammar

# Add a new one last, where it can't change what the others are sure of.
GRAMMARS = (ENGLISH, GERMAN)


def in_any(pattern: Callable[[Grammar], str]) -> str:
    """One pattern for what each language has one for."""
    return f"(?:{'|'.join(map(pattern, GRAMMARS))})"


JUDGED = re.compile(rf"{in_any(lambda grammar: grammar.frame.judged)} ?:\s*", re.IGNORECASE)
CONDITION = re.compile(in_any(lambda grammar: grammar.frame.condition.pattern), re.IGNORECASE)
_ISOLATES = re.compile("[\u2068\u2069]")


def without_judged(text: str) -> tuple[str, str]:
    """The phase, and the words that follow "judged by the table:"."""
    text, *judged = JUDGED.split(_ISOLATES.sub("", text), maxsplit=1)
    if not judged:
        return text, ""
    text, words = text.rstrip(" ,;.–—-"), judged[0].strip()
    if text.count("(") > text.count(")") and words.endswith(")"):
        return f"{text})".removesuffix("()"), words[:-1]
    return text, words
