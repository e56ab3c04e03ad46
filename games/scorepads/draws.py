"""Who is given which phase, under `advance.order: random`.

A draw is written on the paper, and stands for as long as its phase remains. It comes from lots that
every phone has, so `draws.js` can make the same draw with no signal.
"""

import random

from games.scorepads.paper import Paper
from rules import Variant
from rules.scoring.standings import Standings

_LOTS = 24  # A longer game goes through them again.


def lots(code: str, player: int) -> list[int]:
    chance = random.Random(f"{code} {player}")
    return [chance.getrandbits(24) for _ in range(_LOTS)]


def fill_in(variant: Variant, paper: Paper, standings: Standings, code: str) -> None:
    """Draws for whoever has no phase, or one that is done."""
    if variant.advance.order != "random":
        paper.drawn = {}
        return
    rounds = paper.round_count
    for player, standing in enumerate(standings.players):
        if paper.drawn.get(player) not in standing.remaining:
            lot = lots(code, player)[rounds % _LOTS]
            paper.drawn[player] = standing.remaining[lot % len(standing.remaining)]
