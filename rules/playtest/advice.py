"""A playtest's figures in plain words."""

from collections.abc import Mapping
from typing import Any

from rules.english import count, listed
from rules.playtest.phases import MOST_TURNS

# Each word holds below this many mean turns. The classic phases run from about 2 to 7½.
DIFFICULTY = {"easy": 3.5, "medium": 5.5, "hard": 8.0, "very hard": 13.0, "brutal": MOST_TURNS + 1}
LONG_MINUTES = 120
MANY_STALEMATES = 0.05


def difficulty(mean_turns: float) -> str:
    return next(word for word, below in DIFFICULTY.items() if mean_turns < below)


def chance_text(chance: float) -> str:
    if chance < 0.001:
        return "under 1 in 1,000"
    return f"{chance:.0%}" if chance >= 0.1 else f"1 in {float(f'{1 / chance:.2g}'):,.0f}"


def duration_text(minutes: float) -> str:
    if minutes < 105:
        return count(max(round(minutes / 5) * 5, 5) if minutes > 12 else round(minutes), "minute")
    hours, half = divmod(round(minutes / 30), 2)
    return f"{hours}{'½' * half} hours"


def warnings(report: Mapping[str, Any]) -> list[str]:
    found = []
    hardest = max(report["classic_turns"])
    harder = [
        number
        for number, row in enumerate(report["phases"], 1)
        if row["mean_turns"] - 3 * row["turns_error"] > hardest
    ]
    if harder:
        subject = f"Phase {harder[0]} is" if len(harder) == 1 else f"Phases {listed(harder)} are"
        found.append(f"{subject} harder than any classic phase.")
    found += [
        f"Phase {number} takes about {row['mean_turns']:.0f} turns. A player may be stuck on it."
        for number, row in enumerate(report["phases"], 1)
        if row["difficulty"] == "brutal"
    ]
    stalled = report["stalled_rounds"] / report["played_rounds"]
    if stalled >= MANY_STALEMATES:
        how_many = "Most rounds end" if stalled > 0.6 else f"One round in {1 / stalled:.0f} ends"
        found.append(f"{how_many} with no one out.")
    if report["unfinished_games"]:
        found.append(
            f"{report['unfinished_games']} of {count(report['games'], 'game')} never finished. "
            "Ease the hardest phase, or stop after a set number of rounds."
        )
    elif report["minutes"]["median"] >= LONG_MINUTES:
        length = duration_text(report["minutes"]["median"])
        found.append(f"About {length} with {report['players']} players.")
    return found
