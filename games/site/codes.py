"""The short codes in links."""

import re
import secrets

from rules import PRESETS

# No 0, O, 1, I or L: codes get read aloud and typed on phones.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 9


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def normal(code: str) -> str:
    """A code as it is stored, whatever case it was typed in."""
    return code.lower() if code.lower() in PRESETS else code.upper()


def is_random(text: str) -> bool:
    """Whether `new_code` could have made it."""
    return len(text) == LENGTH and set(text) <= set(ALPHABET)


def is_code(text: str) -> bool:
    return re.fullmatch(CodeConverter.regex, text) is not None


class CodeConverter:
    regex = "[A-Za-z0-9-]{1,32}"

    def to_python(self, value: str) -> str:
        return normal(value)

    def to_url(self, value: str) -> str:
        return value
