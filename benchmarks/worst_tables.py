"""The slowest moments at a table of ten bots, under the heavy files and any worse that it finds.

python -m benchmarks.worst_tables [SECONDS [SEED [FOLDER]]]

The search changes the costliest rules so far, a little at a time. FOLDER gets the worst of each.
"""

import gc
import random
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

import yaml

from benchmarks.measure import row, timed
from rules import Game, Variant, bot_move, effort, load, validate
from rules.cards.faces import COLOR_KEYS
from rules.groups.canonical import canonical
from rules.groups.shapes import KINDS, Need
from rules.play.legality import resolve
from rules.play.public import own_part
from rules.variant import limits
from rules.variant.schema import SETTINGS
from rules.variant.writing import put
from tests.support.qualities import CONDITIONS, random_need
from tests.support.variants import values_of

Result = TypeVar("Result")
Slowest = dict[str, float]

HEAVY = Path(__file__).parent / "heavy"
PLAYERS = limits.PLAYERS[-1]
MOVE, TURNS, LEGAL, RESOLVE = "a bot's move", "nine bots' turns", "legal", "resolve"
GAP = "between checkpoints"
ALWAYS = {"players": "2-10", "scoring.cards": 5, "stalemate_turns": 200}
# In place of the schema's own values, which are those of an ordinary game.
LARGE: dict[str, list[Any]] = {
    "hand_size": [20, 20, 16],
    "deck.numbers": ["1-13", "1-16", "1-20"],
    "deck.colors": [list(COLOR_KEYS)[:size] for size in (4, 6, len(COLOR_KEYS))],
    "deck.copies": [3, 4],
    "deck.wilds": [0, 20, 40, 80, 150],
    "wilds.numbers": [[], [2], [2, 5, 9], [2, 4, 6, 8]],
    "advance.order": ["any", "any", "choose"],
    "groups.extra": [[], ["set 2", "run 2", "color 2", "parity 2", "color_run 2", "run 4 (pairs)"]],
}
_ABOUT_CARDS = ("lay_down", "groups", "wilds", "hitting", "discards", "buying", "going_out")
CHOICES = {p: values_of(s) for p, s in SETTINGS.items() if p.startswith(_ABOUT_CARDS)} | LARGE


@dataclass(frozen=True)
class Recipe:
    """Rules whose phases all have the same kinds of group, at different sizes."""

    settings: dict[str, Any]
    needs: tuple[Need, ...]
    conditions: dict[str, Any]
    spare: int  # How many cards of a hand a phase leaves.

    @classmethod
    def drawn(cls, chance: random.Random) -> "Recipe":
        given = {p: chance.choice(v) for p, v in CHOICES.items() if p in LARGE or _odd(chance)}
        needs = tuple(_need(chance) for _ in range(chance.randint(3, limits.GROUPS)))
        return cls(given, needs, _conditions(chance), chance.randrange(8))

    def changed(self, chance: random.Random) -> "Recipe":
        other, paths = Recipe.drawn(chance), chance.sample(list(CHOICES), 3)
        changes: list[dict[str, Any]] = [
            {"settings": self.settings | {path: chance.choice(CHOICES[path]) for path in paths}},
            {"needs": (*chance.sample(self.needs, len(self.needs) - 1), other.needs[0])},
            {"conditions": other.conditions, "spare": other.spare},
        ]
        return replace(self, **chance.choice(changes))

    def rules(self, chance: random.Random) -> dict[str, Any] | None:
        """Without the phases that are refused. None if that doesn't make it valid."""
        rules: dict[str, Any] = {}
        for path, value in (ALWAYS | self.settings).items():
            put(rules, path, value)
        texts = list(dict.fromkeys(self._phase(chance) for _ in range(limits.PHASES)))
        phases = [{"needs": text, **self.conditions} if self.conditions else text for text in texts]
        if not validate(rules | {"phases": phases[:1]}).variant:
            return None
        for _ in range(2):
            checked = validate(rules | {"phases": phases})
            if checked.variant:
                return rules | {"phases": phases}
            refused = {
                problem.path: problem.code
                for problem in checked.problems
                if problem.severity == "error"
            }
            for number in range(len(phases), 0, -1):
                if code := refused.get(f"phases.{number}"):
                    del phases[number - 1 : None if code == "too_hard_to_check" else number]
        return None

    def _phase(self, chance: random.Random) -> str:
        needs = list(self.needs)
        while sum(need.size for need in needs) < self.settings["hand_size"] + 1 - self.spare:
            place = chance.randrange(len(needs))
            need = needs[place]
            needs[place] = need._replace(size=need.size + 1 + need.qualities.pairs)
        return canonical(tuple(needs))


def _odd(chance: random.Random) -> bool:
    return chance.random() < 0.3


def _need(chance: random.Random) -> Need:
    return random_need(chance, 2) if _odd(chance) else Need(chance.choice([*KINDS, "run"]), 2)


def _conditions(chance: random.Random) -> dict[str, Any]:
    return {
        key: chance.choice(CONDITIONS[key]) for key in chance.sample([*CONDITIONS], _odd(chance))
    }


class Watch:
    """Keeps the longest CPU time that each kind of work has taken."""

    def __init__(self) -> None:
        self.slowest: Slowest = defaultdict(float)
        self._last = 0.0

    def note(self, name: str, seconds: float) -> None:
        self.slowest[name] = max(self.slowest[name], seconds)

    def run(self, name: str, work: Callable[..., Result], *args: object) -> tuple[float, Result]:
        seconds, result = timed(work, *args)
        self.note(name, seconds)
        return seconds, result

    def gaps_in(self, work: Callable[..., Result], *args: object) -> Result:
        self._last = time.process_time()
        with effort.until(self._checkpoint):
            result = work(*args)
        self._checkpoint()
        return result

    def _checkpoint(self) -> bool:
        before, self._last = self._last, time.process_time()
        self.note(GAP, self._last - before)
        return False


def slowest(variant: Variant, rounds_of_turns: int) -> Slowest:
    """Seat 0 stands for a person, who is shown what is legal. A bot chooses its moves too.

    The game is played twice. The first time finds the gaps, and fills the caches.
    """
    watch, players = Watch(), variant.players[-1]
    for is_timed in (False, True):
        game, waited, turns = Game.start(variant, players, "worst"), 0.0, 0
        while turns < rounds_of_turns * players and game.status != "finished":
            seat = game.turn
            view = game.view(seat)
            if is_timed:
                seconds, move = watch.run(MOVE, bot_move, view, "hard")
                waited = waited + seconds if seat != 0 or not view.to_move else 0
                watch.note(TURNS, waited)
                watch.run(RESOLVE, resolve, view, replace(move))
                if seat == 0:
                    watch.run(LEGAL, own_part, game, seat)
            else:
                move = watch.gaps_in(bot_move, view, "hard")
                if seat == 0:
                    watch.gaps_in(own_part, game, seat)
            game = watch.gaps_in(game.play, seat, move)
            turns += move.type == "draw"
            game = game.deal() if game.status == "between_rounds" else game
    return watch.slowest


def search(
    seconds: float, chance: random.Random
) -> dict[str, tuple[float, Recipe, dict[str, Any]]]:
    worst: dict[str, tuple[float, Recipe, dict[str, Any]]] = {}
    tried, end = 0, time.process_time() + seconds
    while time.process_time() < end:
        is_new = not worst or chance.random() < 0.6
        recipe = Recipe.drawn(chance) if is_new else chance.choice([*worst.values()])[1]
        recipe = recipe if is_new else recipe.changed(chance)
        if rules := recipe.rules(chance):
            tried += 1
            for name, took in slowest(load(rules), 3).items():
                if name not in worst or took > worst[name][0]:
                    worst[name] = took, recipe, rules
            gc.collect()
    row("Valid files tried", str(tried))
    return worst


def show(title: str, times: Slowest) -> None:
    for name in (MOVE, TURNS, LEGAL, RESOLVE, GAP):
        row(f"{title}: {name}", f"{times[name] * 1000:,.1f} ms")


def main(seconds: str = "60", seed: str = "0", folder: str = "") -> None:
    gc.disable()  # Its pauses come at any moment, whatever the rules.
    for file in sorted(HEAVY.glob("*.yaml")):
        show(file.name, slowest(load(file.read_text()), 4))
    worst = search(float(seconds), random.Random(seed))
    show("The worst found", {name: took for name, (took, _, _) in worst.items()})
    for name, (_, _, rules) in worst.items() if folder else ():
        Path(folder, f"{name}.yaml").write_text(
            yaml.safe_dump(rules, sort_keys=False, width=limits.PHASE_LINE)
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
