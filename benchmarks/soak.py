"""A game of each of many random variants, held to every law of the property tests.

python -m benchmarks.soak [VARIANTS [FIRST_SEED]]
"""

import json
import random
import sys
import time
from collections import Counter

from rules.stored.record import verify
from tests.support import laws
from tests.support.games import moments
from tests.support.variants import random_variant


def played(seed: int) -> list[str]:
    """The type of each event. Raises whatever a broken law does."""
    chance = random.Random(seed)
    variant, players = random_variant(chance), chance.randint(2, 4)
    games = list(moments(variant, players, seed))
    laws.check_cards_and_movers(games)
    laws.check_legal(games[chance.randrange(len(games)) :], samples=1)
    laws.check_replay(games, players)
    laws.check_secrecy(games[seed % 5 :: 5], chance)
    verify(json.dumps(laws.record_of(games, players, seed)))
    return [event.type for game in games for event in game.events]


def main(variants: int = 1200, first: int = 0) -> None:
    happened, faults = Counter[str](), 0
    for done, seed in enumerate(range(first, first + variants), 1):
        try:
            happened.update(played(seed))
        except Exception as fault:
            faults += 1
            print(f"Seed {seed}: {fault!r:.300}")
        if done % 500 == 0 or done == variants:
            print(f"{done:,} variants, {faults} faults, {time.process_time():.0f} s", flush=True)
    print(", ".join(f"{count:,} {kind}" for kind, count in happened.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
