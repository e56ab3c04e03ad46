"""Cuts English into words."""

import re

_WORD = re.compile(r"[^\W\d_]+|\d+(?:st|nd|rd|th)?")
_APOSTROPHE = re.compile(r"(?<=n)['’‘`´](?=t\b)")


def words_in(text: str) -> list[str]:
    return _WORD.findall(_APOSTROPHE.sub("", text))
