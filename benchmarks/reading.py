"""How long phases and files take to read: the usual ones, and the costliest that a search finds."""

import json
import random
import re
import statistics
from collections.abc import Callable, Iterator
from contextlib import suppress

import yaml

from benchmarks.measure import row, timed
from rules import Unreadable, dump, preset, validate
from rules.memory import forget
from rules.variant import limits
from rules.variant.reading.lists.whole import MOST_WORDS
from rules.variant.reading.phase_text import read_phase

CLASSIC = preset("classic")
SCRAPS = [
    "2 sets of 3", "run of 4", "set of 2", "2", "3", "a", "one", "of", "pair", "cards", "color",
    "red", "even", "all", "the", "each", "both", "in all", "with a wild", "no wilds", "same color",
    "one color", "different colors", "2 colors", "over 7", "in a row", "of a kind", "x 2", "rnu",
    "sest", "prime", "or", "and", "with", "+", ",", ":", "-", "(", ")", "(odd)", "Lucky:",
]  # fmt: skip
# The search seldom comes upon these by itself.
HARD = [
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
GENERATIONS, KEPT = 30, 8
chance = random.Random(0)


def afresh(work: Callable[[str], object], text: str, tries: int = 1) -> float:
    """The least CPU seconds, with no phase remembered."""

    def once() -> None:
        forget()
        with suppress(Unreadable):
            work(text)

    return min(timed(once)[0] for _ in range(tries))


def mutated(scraps: list[str]) -> list[str]:
    start = chance.randrange(len(scraps))
    end = start + chance.randint(0, 4)
    middle = chance.choice([[chance.choice(SCRAPS)], scraps[start:end] * chance.randint(0, 8)])
    return [*scraps[:start], *middle, *scraps[end:]] or scraps


def costliest_phases() -> list[str]:
    """Each generation keeps the slowest texts, and changes them a little."""
    kept = [chance.choices(SCRAPS, k=chance.randint(2, 12)) for _ in range(20 * KEPT)]
    for _ in range(GENERATIONS):
        kept.sort(key=lambda scraps: -afresh(read_phase, " ".join(scraps)))
        kept = [*kept[:KEPT], *(mutated(scraps) for scraps in kept[:KEPT] * 3)]
    texts = {*HARD, *map(" ".join, kept)}
    return sorted(texts, key=lambda text: -afresh(read_phase, text, 3))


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


def _file(start: str, parts: list[str]) -> str:
    return start + "".join(parts[: (limits.FILE_BYTES - len(start)) // max(map(len, parts))])


def main() -> None:
    classic = json.dumps(CLASSIC.to_data())
    whole = dump(CLASSIC.changed(phases=CLASSIC.phases[::-1]))
    for name, text in (("every setting", classic), ("its phases", whole)):
        pairs = [(afresh(validate, text), afresh(yaml.safe_load, text)) for _ in range(21)]
        ours, baseline = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
        row(f"Checking classic, with {name}", f"{ours:.1f} ms; PyYAML alone {baseline:.1f} ms")
    phases = costliest_phases()
    row("The costliest phase found", f"{afresh(read_phase, phases[0], 5) * 1000:.1f} ms")
    row("  how it starts", phases[0][:80])
    for name, text in files(phases):
        row(f"A file of the costliest phases, as {name}", f"{afresh(validate, text, 2):.2f} s")


if __name__ == "__main__":
    main()
