"""Which names are one person."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from games.tables.given_names import given_label


def key(name: str) -> str:
    """The same whatever the case and spacing."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(each for each in letters if unicodedata.category(each)[0] not in "CZ") or "?"


def kept_apart(names: Iterable[str]) -> list[str]:
    """For one game: if "Jo Ann" is there, a later "Joann" is "Joann (2)"."""
    found: dict[str, str] = {}
    for name in names:
        label, number = name, 1
        while key(label) in found:
            number += 1
            label = f"{name} ({number})"
        found[key(label)] = label
    return list(found.values())


def shown(name: str, *, is_person: bool = True) -> str:
    """One that the site gave is said in the reader's language. Only `name` finds its person."""
    bare = re.sub(r" \(\d+\)$", "", name)
    return given_label(bare, name.removeprefix(bare), is_person=is_person) or name


class Merges:
    """Names that count as others. They may form a chain, so that each can be undone alone."""

    def __init__(self, pairs: Iterable[Sequence[str]]) -> None:
        self._by_key: dict[str, tuple[str, str]] = {}
        for name, into in pairs:
            if name not in self and key(self.person(into)) != key(name):
                self._by_key[key(name)] = name, into

    def __contains__(self, name: str) -> bool:
        return key(name) in self._by_key

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return list(self._by_key.values())

    def person(self, name: str) -> str:
        while name in self:
            name = self._by_key[key(name)][1]
        return name

    def people(self, names: Sequence[str]) -> list[str]:
        """For one game. Two in it can't be one person, so then a merged name stays itself."""
        taken, found = {key(name) for name in names}, []
        for name in names:
            person = self.person(name)
            found.append(name if key(person) in taken else person)
            taken.add(key(person))
        return found
