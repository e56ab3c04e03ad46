"""How long phases and files take to read: the usual ones, and the costliest that a search finds."""

import json
import random
import re
import statistics
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product
from typing import Any

import yaml

from benchmarks.measure import row, timed
from benchmarks.solver import big_variant, many_groups, plain_at_random
from rules import Unreadable, dump, preset, validate
from rules.memory import forget
from rules.variant import limits
from rules.variant.reading.lists.whole import MOST_WORDS
from rules.variant.reading.phase_text import read_phase
from rules.variant.schema import Phase
from rules.variant.solvers import can_be_made, example
from tests.support.qualities import random_phase

CLASSIC = preset("classic")
SCRAPS = [
    "2 sets of 3", "run of 4", "set of 2", "2", "3", "a", "one", "of", "pair", "cards", "color",
    "red", "even", "all", "the", "each", "both", "in all", "with a wild", "no wilds", "same color",
    "one color", "different colors", "2 colors", "over 7", "in a row", "of a kind", "x 2", "rnu",
    "sest", "prime", "or", "and", "with", "+", ",", ":", "-", "(", ")", "(odd)", "Lucky:",
]  # fmt: skip
GERMAN_SCRAPS = [
    "2 Drillinge", "Viererfolge", "Satz aus 2", "2", "3", "ein", "3er", "aus", "Paar", "Karten",
    "rote", "gerade", "alle", "der", "je", "insgesamt", "mit einem Joker", "ohne Joker", "gleiche",
    "einer Farbe", "über 7", "in Folge", "x 2", "Drilinge", "oder", "und", "mit", "+", ",", ":",
    "-", "(", ")", "(2 gleiche)", "Oma:",
]  # fmt: skip
# The search seldom comes upon these by itself.
HARD = [
    "rot: gerade: " + " + ".join(["Paar rot (2 gleiche rot)"] * 6),
    "a: b: " + "3er + " * 5 + "2er Folge " + "der rot " * 20 + "(rot)",
    "red: odd: " + " + ".join(["set of 2 all red with a wild"] * 6),
    "Lucky: " + "run of 2 with a wild + " * 5 + "2 color run of 2, sest",
    "a: b: " + " + ".join(["of the " * 40] * 4) + "(of the)",
    "a: b: " + "of the " * 40 + "(of the)",
    "3 one color one of a kind in a row " + "one in a row " * 7 + "x 2 of 3 (- of one color sest)",
    "and - one color " + "rnu " * 24 + "sest (odd)",
    "one even: of a kind 2 same color and over 7 of a kind run of 4 and one cards even"
    " and one even even and one even and one even and (odd)",
    "2 even 3 "
    + "all " * 7
    + "2 even 3 all 2 - "
    + "3 all " * 9
    + "all (odd) cards " * 9
    + "- red",
]
GENERATIONS, KEPT, DECKS = 30, 8, 1
chance = random.Random(0)


def afresh(work: Callable[[str], object], text: str, tries: int = 1) -> float:
    """The least CPU seconds, with no phase remembered."""

    def once() -> None:
        forget()
        with suppress(Unreadable):
            work(text)

    return min(timed(once)[0] for _ in range(tries))


def mutated(scraps: list[str], known: list[str]) -> list[str]:
    start = chance.randrange(len(scraps))
    end = start + chance.randint(0, 4)
    middle = chance.choice([[chance.choice(known)], scraps[start:end] * chance.randint(0, 8)])
    return [*scraps[:start], *middle, *scraps[end:]] or scraps


def costliest_phases(known: list[str]) -> list[str]:
    """Each generation keeps the slowest texts, and changes them a little."""
    kept = [chance.choices(known, k=chance.randint(2, 12)) for _ in range(20 * KEPT)]
    for _ in range(GENERATIONS):
        kept.sort(key=lambda scraps: -afresh(read_phase, " ".join(scraps)))
        kept = [*kept[:KEPT], *(mutated(scraps, known) for scraps in kept[:KEPT] * 3)]
    return list(map(" ".join, kept))


def files(phases: list[str]) -> Iterator[tuple[str, str]]:
    """Each is as long as it may be, and has no phase twice."""
    lines = [f"{phases[n % 5]}{'!' * (n // 5)}" for n in range(limits.PHASES)]
    items = [f"- {json.dumps(f'{n % 5 + 1} {line}')}\n" for n, line in enumerate(lines)]
    yield "items", _file("phases:\n", [f"- {json.dumps(line)}\n" for line in lines])
    yield "items with counts", _file("phases:\n", items)
    pasted = {"a list": "  {0} {1}\n", "a table": "  {0}\t{1}\t{1}.\n", "one line": " {1};"}
    for name, form in pasted.items():
        parts = [form.format(*numbered) for numbered in enumerate(lines, 1)]
        words = max(len(re.findall(r"\w+|[,;:+&(]", part)) for part in parts)
        yield name, _file("phases: |\n", parts[: MOST_WORDS // words])


def filled_files() -> Iterator[tuple[str, str]]:
    """Where reading the YAML is most of the work."""
    for name, start, part in (
        ("list items", "notes: [", "a,"),
        ("unknown keys", "", "hand_sise: 1\n"),
        ("one long text", "name: ", "a "),
        ("blank lines", "name: a", "\n"),
    ):
        yield name, _file(start, [part] * limits.FILE_BYTES)


def _file(start: str, parts: list[str]) -> str:
    return start + "".join(parts[: (limits.FILE_BYTES - len(start)) // max(map(len, parts))])


def checked_and_pictured(rules: dict[str, Any]) -> tuple[float, float]:
    """CPU seconds to check them with nothing remembered, and then for the sheet's pictures."""
    forget()
    checking, checked = timed(validate, rules)
    variant = checked.variant
    return checking, timed(lambda: variant and [example(variant, p) for p in variant.played])[0]


def costliest_groups(invent: Callable[..., Phase], suits: bool) -> dict[str, Any]:
    """A full list of the phases that are slowest to prove and picture, for a random deck."""
    variant, costs = big_variant(suits), dict[Phase, float]()
    while len(costs) < 1.5 * limits.PHASES:
        phase = many_groups(invent, range(15, 22))
        proving, is_possible = timed(can_be_made, variant, phase)
        costs[phase] = proving + timed(example, variant, phase)[0] if is_possible else 0
    slowest = sorted(filter(costs.get, costs), key=costs.__getitem__, reverse=True)
    return variant.changed(phases=tuple(slowest[: limits.PHASES]) or variant.phases).to_data()


def main() -> None:
    classic = json.dumps(CLASSIC.to_data())
    whole = dump(CLASSIC.changed(phases=CLASSIC.phases[::-1]))
    for name, text in (("every setting", classic), ("its phases", whole)):
        pairs = [(afresh(validate, text), afresh(yaml.safe_load, text)) for _ in range(21)]
        ours, baseline = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
        row(f"Checking classic, with {name}", f"{ours:.1f} ms; PyYAML alone {baseline:.1f} ms")
    texts = {*HARD, *costliest_phases(SCRAPS), *costliest_phases(GERMAN_SCRAPS)}
    phases = sorted(texts, key=lambda text: -afresh(read_phase, text, 3))
    row("The costliest phase found", f"{afresh(read_phase, phases[0], 5) * 1000:.1f} ms")
    row("  how it starts", phases[0][:80])
    for name, text in files(phases):
        row(f"A file of the costliest phases, as {name}", f"{afresh(validate, text, 2):.2f} s")
    for name, text in filled_files():
        row(f"A file full of {name}", f"{afresh(validate, text, 2):.2f} s")
    decks = product((plain_at_random, random_phase), (False, True), range(DECKS))
    lists = [costliest_groups(invent, suits) for invent, suits, _ in decks]
    for name, laying in (("usual", "phase"), ("whole-hand", "whole_hand")):
        costs = [checked_and_pictured(rules | {"lay_down": laying}) for rules in lists]
        checking, picturing = map(max, zip(*costs, strict=True))
        row(
            f"The costliest list of {name} phases",
            f"{checking:.2f} s to check; {picturing:.2f} s to picture",
        )


if __name__ == "__main__":
    main()
