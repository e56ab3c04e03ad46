"""Ready-made phases to pick from, easiest first.

Measuring them takes minutes, so they are kept in `shelf.json`. When the bots change, a test fails
until `python -m rules.playtest.shelf` has written it afresh.
"""

import json
import random
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rules.groups.canonical import canonical, read_canonical
from rules.groups.shapes import Kind
from rules.playtest.advice import BRUTAL_TURNS, difficulty
from rules.playtest.figures import turns_of
from rules.playtest.ideas import random_phase
from rules.playtest.jobs import turns_job
from rules.playtest.phases import turns_to_make
from rules.playtest.report import BOT
from rules.variant.loading import preset
from rules.variant.schema import Phase, Variant
from rules.variant.solvers import can_be_made

_FILE = Path(__file__).with_name("shelf.json")
_KINDS: tuple[Kind, ...] = (
    *("set", "run") * 4,
    *("color", "color_run", "parity") * 2,
    "color_parity",
    "cards",
)
_PLACES = {"easy": 30, "medium": 40, "hard": 35, "very hard": 15}
_TRIVIAL_TURNS = 1.6
_OF_A_SORT = 2  # How many may differ only in their sizes.


class Shelved(NamedTuple):
    phase: Phase
    turns: float  # The playtest's mean, with the classic deck and deal.


@cache
def shelf() -> tuple[Shelved, ...]:
    return tuple(
        Shelved(Phase.model_construct(needs=read_canonical(needs), **keys), turns)
        for turns, needs, keys in json.loads(_FILE.read_text("utf-8"))
    )


def _stock(variant: Variant) -> Iterator[Shelved]:
    places, sorts = Counter(_PLACES), Counter[object]()

    def has_room(turns: float) -> bool:
        return _TRIVIAL_TURNS < turns < BRUTAL_TURNS and places[difficulty(turns)] > 0

    for phase in _ideas(variant):
        sort = phase.goal._replace(needs=tuple(need._replace(size=0) for need in phase.needs))
        if sorts[sort] == _OF_A_SORT or not has_room(turns_to_make(variant, phase, BOT, 0, 40)[0]):
            continue
        turns = turns_of(turns_job(variant, phase, BOT, 0).run()).mean
        if turns and has_room(turns):
            places[difficulty(turns)] -= 1
            sorts[sort] += 1
            yield Shelved(phase, turns)
        if not places.total():
            return


def _ideas(variant: Variant) -> Iterator[Phase]:
    chance, seen = random.Random(0), {phase.goal for phase in variant.phases}
    while True:
        phase = random_phase(variant, _KINDS, chance, twists=True)
        if phase.goal not in seen and phase.size <= variant.hand_size:
            seen.add(phase.goal)
            if can_be_made(variant, phase):
                yield phase


def _row(shelved: Shelved) -> str:
    keys = shelved.phase.model_dump(exclude={"needs"}, exclude_defaults=True)
    return json.dumps([shelved.turns, canonical(shelved.phase.needs), keys])


if __name__ == "__main__":
    stock = sorted(_stock(preset("classic")), key=lambda shelved: shelved.turns)
    _FILE.write_text("[\n" + ",\n".join(map(_row, stock)) + "\n]\n", "utf-8")
