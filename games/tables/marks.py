"""What tells long names apart where there is room only for their starts: "Chris…A", "Chris…ine"."""

import re
from functools import lru_cache
from itertools import takewhile
from unicodedata import normalize

_LETTERS = 3
_ALWAYS_SEEN = 4  # Names that differ this early need no mark.


@lru_cache(maxsize=512)
def marks(names: tuple[str, ...]) -> tuple[str, ...]:
    """One for each name, and no two alike. It is empty if no other name starts the same way."""
    whole = [normalize("NFC", name) for name in names]
    options = [_options(whole, number) for number in range(len(whole))]
    while True:
        chosen = [each[0].casefold() for each in options]
        clashing = [each for each in options if each[1:] and chosen.count(each[0].casefold()) > 1]
        if not clashing:
            return tuple(each[0] for each in options)
        for each in clashing:
            del each[0]


def _options(names: list[str], number: int) -> list[str]:
    """The most natural first."""
    name = names[number]
    fork = max((_shared(name, other) for n, other in enumerate(names) if n != number), default=0)
    if fork < _ALWAYS_SEEN:
        return [""]
    word = next((found for found in re.finditer(r"[^\s-]+", name) if found.end() > fork), None)
    last_resorts = [name[-_LETTERS - 1 :].strip(), f"#{number + 1}"]
    if word is None or word.start() == 0:
        return [name[-_LETTERS:].strip(), *last_resorts]
    start = word.start() if fork < word.start() + _LETTERS else fork
    return [name[start : word.end()][:_LETTERS], *last_resorts]


def _shared(name: str, other: str) -> int:
    pairs = zip(name, other, strict=False)
    return len(list(takewhile(lambda pair: pair[0].casefold() == pair[1].casefold(), pairs)))
