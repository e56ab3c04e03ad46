"""A preset's texts are the site's own, so they are messages. A family's never are, even if alike.

Marked rules still equal the plain ones, and are stored and written out in English.
"""

from collections.abc import Iterator
from functools import cache

from frozendict import frozendict

from rules import PRESETS, Variant, preset
from rules.messages import Message
from rules.variant.schema import UNNAMED


def shown_name(name: str, *, is_preset: bool) -> str:
    """Rules that were left without a name have ours."""
    return _ours(name) if is_preset or name == UNNAMED else name


def shown(variant: Variant, *, is_preset: bool) -> Variant:
    if not is_preset:
        return variant.changed(name=_ours(UNNAMED)) if variant.name == UNNAMED else variant
    actions = tuple(each.changed(name=_ours(each.name)) for each in variant.deck.actions)
    phases = tuple(each.changed(name=each.name and _ours(each.name)) for each in variant.phases)
    return variant.changed(
        name=_ours(variant.name),
        description=_ours(variant.description),
        notes=tuple(map(_ours, variant.notes)),
        phases=phases,
        deck=variant.deck.changed(actions=actions),
    )


@cache
def shown_preset(code: str) -> Variant:
    return shown(preset(code), is_preset=True)


def texts() -> Iterator[str]:
    """All that a catalog must have for them."""
    yield UNNAMED
    for variant in map(preset, PRESETS):
        yield from (variant.name, variant.description, *variant.notes)
        yield from (each.name for each in variant.deck.actions)
        yield from (each.name for each in variant.phases if each.name)


def _ours(text: str) -> str:
    """A catalog's entry for an empty text is its header."""
    return text and Message(text, "", frozendict())
