"""A language's words: from text to tokens, and from a typo to the words that may be meant."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple, TypeAlias

from rules.cards.faces import SUIT_KEYS
from rules.memory import remembered
from rules.variant.reading.grammar.phrases import WordList
from rules.variant.reading.grammar.tokens import Token, Word

Respellings: TypeAlias = Mapping[str, str | Callable[[re.Match[str]], str]]

SUIT_SIGNS = dict(zip("♠♥♦♣♤♡♢♧", [*SUIT_KEYS] * 2, strict=True))
MOST_TO_SALVAGE = 28  # Tokens.
_MOST_TYPOS = 3
_MOST_TRIES = 2


class Typos(NamedTuple):
    vocabulary: Sequence[str]  # What a typo may be changed to.
    meant: Collection[str]  # Near to one of those, but meant as they are.
    shortest: int = 2


class Lexicon:
    def __init__(
        self,
        spelled_out: Callable[[str], list[str]],
        word_list: WordList[Word],
        token: type[Token],
        typos: Typos,
    ) -> None:
        @remembered
        def tokens(text: str) -> tuple[Token, ...]:
            """Every word of lower-case `text` as part of a token. No word is skipped."""
            return tuple(token(*found) for found in word_list.cut(spelled_out(text)))

        self.tokens, self._spelled_out, self._typos = tokens, spelled_out, typos

    def unknown_words(self, text: str) -> list[str]:
        return [token.text for token in self.tokens(text) if token.word is Word.UNKNOWN]

    def corrected(self, words: str) -> Iterator[str]:
        """With each unknown word changed to a known one that is a single slip away."""
        vocabulary, meant, shortest = self._typos
        slips = sorted(set(self.unknown_words(words)).difference(vocabulary, meant))
        if not 0 < len(slips) <= _MOST_TYPOS or min(map(len, slips)) < shortest:
            return
        if len(self.tokens(words)) <= MOST_TO_SALVAGE:
            near = [[word for word in vocabulary if _is_one_slip(slip, word)] for slip in slips]
            for chosen in islice(product(*near), _MOST_TRIES):
                mended = dict(zip(slips, chosen, strict=True))
                yield " ".join(mended.get(word, word) for word in self._spelled_out(words))


def respelled(text: str, respellings: Respellings) -> list[str]:
    """Its words and marks, after each replacement in turn."""
    for pattern, replacement in respellings.items():
        text = re.sub(pattern, replacement, text)
    return re.findall(r"[\w']+|\S", text)


def _is_one_slip(typed: str, word: str) -> bool:
    """A letter added, dropped or changed, or two swapped."""
    if abs(len(typed) - len(word)) > 1 or not typed.isalnum() or typed.isdigit():
        return False
    at = next((n for n, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if at is None:
        return True
    typed, word = typed[at:], word[at:]
    is_swap = typed[:2] == word[1::-1] and typed[2:] == word[2:]
    return is_swap or typed[1:] in {word, word[1:]} or typed == word[1:]
