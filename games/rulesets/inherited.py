"""Knowing a preset's own phases in a form, whichever deck and language it showed them for."""

from collections.abc import Iterator

from games.rulesets.phase_rows import Row, row_of
from games.rulesets.wording import dialect_of
from games.site.languages.catalogs import every_language
from rules import Variant
from rules.dialects import PHASE_10, Dialect
from rules.variant.reading.phase_text import reading_of


def presets_rows(rows: list[Row], base: Variant) -> list[Row] | None:
    """The rows that `rows` were shown from, if they are `base`'s and no one has retyped any."""
    if not _need_the_same(rows, base):  # Which spares loading every language.
        return None
    return next((own for own, shown in _as_shown(base) if shown == rows), None)


def _need_the_same(rows: list[Row], base: Variant) -> bool:
    return len(rows) == len(base.phases) and all(
        (reading := reading_of(row["needs"])) and reading.needs == phase.needs
        for row, phase in zip(rows, base.phases, strict=True)
    )


def _as_shown(base: Variant) -> Iterator[tuple[list[Row], list[Row]]]:
    for language in every_language():
        for dialect in (dialect_of(base), PHASE_10, Dialect(suits=True)):
            own = [row_of(phase, dialect) for phase in base.phases]
            yield own, [row | {"needs": language.text(row["needs"])} for row in own]
