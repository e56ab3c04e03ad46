"""Inventing a list of phases to fit an evening."""

import random
import statistics
from collections.abc import Iterable, Sequence
from functools import cache

from rules.groups.shapes import Kind
from rules.playtest.games import play_game
from rules.playtest.ideas import random_phase
from rules.playtest.phases import turns_to_make
from rules.variant import limits
from rules.variant.schema import Phase, Variant
from rules.variant.solvers import can_be_made

# The mean turns that each wish allows a phase.
BANDS = {"easy": (1.5, 4.2), "medium": (2.5, 7.0), "hard": (4.5, 10.0)}
MINUTES = range(15, 181)
_IDEAS, _TRIES, _TRIALS = 30, 500, 24
_NEAR_ENOUGH = 0.08
_TURNS_TO_FIT, _GAMES_TO_FIT = 12_000, 100  # The most bot play that goes into timing one list.


def surprise(
    variant: Variant,
    minutes: int,
    difficulty: str,
    kinds: Sequence[Kind],
    players: int,
    bot: str,
    seed: int,
    twists: bool = False,
) -> list[str]:
    """Phases from easy to hard, for the variant's deck and rules. Empty if none suit the wishes."""
    chance, variant = random.Random(seed), variant.at(players)
    easiest, hardest = BANDS[difficulty]
    thought_of = (random_phase(variant, kinds, chance, twists=twists) for _ in range(_TRIES))
    ideas = _ideas(variant, BANDS[difficulty], thought_of, bot)
    suited = {phase: turns for phase, turns in ideas.items() if easiest <= turns <= hardest}
    if not suited:
        return []
    # Seed 0 is the report's own, so that its chart rises too.
    true_turns = cache(lambda phase: turns_to_make(variant, phase, bot, seed=0))
    length = cache(lambda phases: _minutes(variant.changed(phases=phases), players, bot, seed))

    def miss(phases: tuple[Phase, ...]) -> float:
        return abs(length(phases) / minutes - 1)

    # A guess at the minutes for one turn of difficulty, which each trial then corrects.
    pace, rough, rising = 0.25 * players, [], []
    for attempt in range(_TRIALS):
        # A short evening may fall between two hard phases and three. Then easier ones fill the gap.
        pool = suited if attempt < _TRIALS / 3 else ideas
        phases = _list_weighing(minutes / pace, pool, list(suited), chance)
        rough.append(phases)
        if miss(phases) < 2 * _NEAR_ENOUGH:
            # The true order costs more to find, and changes the length: the last phase counts most.
            rising.append(tuple(sorted(phases, key=true_turns)))
            if miss(rising[-1]) < _NEAR_ENOUGH:
                break
        pace = statistics.fmean(length(tried) / _weight(tried, ideas) for tried in rough[-3:])
    rising = rising or [tuple(sorted(min(rough, key=miss), key=true_turns))]
    return [phase.wording for phase in min(rising, key=miss)]


def _ideas(
    variant: Variant, band: tuple[float, float], phases: Iterable[Phase], bot: str
) -> dict[Phase, float]:
    """Those phases that the deck can make, each with a quick measure of its turns."""
    ideas: dict[Phase, float] = {}
    tried = set()
    for phase in phases:
        if phase in tried or phase.size > variant.hand_size or not can_be_made(variant, phase):
            continue
        tried.add(phase)
        rough, _ = turns_to_make(variant, phase, bot, 0, most=10)
        if band[0] * 0.7 <= rough <= band[1] * 1.4:
            ideas[phase], _ = turns_to_make(variant, phase, bot, 0, most=60)
        elif rough < band[0]:
            ideas[phase] = rough
        if sum(band[0] <= turns <= band[1] for turns in ideas.values()) == _IDEAS:
            break
    return ideas


def _weight(phases: Sequence[Phase], ideas: dict[Phase, float]) -> float:
    """A round also takes time to play out once the phase is down, hence the 3."""
    return sum(ideas[phase] + 3 for phase in phases)


def _list_weighing(
    wanted: float, ideas: dict[Phase, float], suited: list[Phase], chance: random.Random
) -> tuple[Phase, ...]:
    """Some of the ideas, at least one of them `suited`."""
    length = round(wanted / (statistics.fmean(ideas.values()) + 3))
    lengths = [min(max(length + more, 1), limits.PHASES) for more in (-1, 0, 1)]
    # Where few ideas suit the wishes, a long evening has to repeat some.
    pool = list(ideas) * -(-max(lengths) // len(ideas))
    lists = [chance.sample(pool, length) for length in lengths * 20]
    lists = [
        each if set(each) & set(suited) else [*each[1:], chance.choice(suited)] for each in lists
    ]
    best = min(lists, key=lambda phases: abs(_weight(phases, ideas) - wanted))
    return tuple(sorted(best, key=ideas.__getitem__))


def _minutes(variant: Variant, players: int, bot: str, seed: int) -> float:
    minutes: list[float] = []
    turns = 0
    while turns < _TURNS_TO_FIT and len(minutes) < _GAMES_TO_FIT:
        outcome = play_game(variant, [bot] * players, f"{seed}:{len(minutes)}")
        minutes.append(outcome.minutes)
        turns += outcome.turns
    return statistics.median(minutes)
