"""A language's folder of `.po` files. They are read as they are, so no install has to compile."""

from collections.abc import Iterable, Iterator
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from django.conf import settings
from frozendict import frozendict

from rules.dialects import Swaps
from rules.language import ENGLISH, Language

SCRIPTS = ".scripts"  # How the parts end that browsers get.
# Two parts have no source: a language fills them as its grammar needs.
DIALECTS, NUMBERS = "dialects", "numbers"


def path_of(code: str, part: str) -> Path:
    return Path(settings.TRANSLATIONS, code, f"{part}.po")


def parts_of(code: str) -> list[str]:
    return sorted(path.stem for path in Path(settings.TRANSLATIONS, code).glob("*.po"))


def entries(code: str, parts: Iterable[str]) -> Iterator[Message]:
    for path in filter(Path.exists, (path_of(code, part) for part in parts)):
        with path.open("rb") as file:
            yield from (entry for entry in read_po(file, abort_invalid=True) if entry.id)


def empty_catalog(code: str) -> Catalog:
    return Catalog(code.replace("-", "_"), fuzzy=False)


def originals(entry: Message) -> tuple[str, ...]:
    return (entry.id,) if isinstance(entry.id, str) else tuple(entry.id)


def wordings(entry: Message) -> tuple[str, ...]:
    """One, or one for each of the language's plural forms."""
    return (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ("",))


def is_translated(entry: Message) -> bool:
    return all(wordings(entry)) and not entry.fuzzy


@cache
def language(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    parts = [part for part in parts_of(code) if part != DIALECTS and not part.endswith(SCRIPTS)]
    whole, compiled = empty_catalog(code), BytesIO()
    for entry in filter(is_translated, entries(code, parts)):
        whole[entry.id] = entry
    write_mo(compiled, whole)
    return Language(code, GNUTranslations(BytesIO(compiled.getvalue())), _swaps(code))


def every_language() -> Iterator[Language]:
    """English first. Each is loaded only when it is reached."""
    return (language(code) for code, _ in settings.LANGUAGES)


def _swaps(code: str) -> Swaps:
    """Each entry's context says what changes its word."""
    listed = list(entries(code, [DIALECTS]))
    return Swaps._make(
        frozendict((each.id, each.string) for each in listed if each.context == cause)
        for cause in Swaps._fields
    )
