"""The most that a scorepad holds. One that is past a limit already may stay there, but not grow."""

from collections.abc import Callable

from games.scorepads import pages
from games.scorepads.paper import Paper
from games.site.errors import Refused
from rules.messages import plural, say
from rules.variant.limits import ROUNDS

MOST_ENTRIES = 2 * ROUNDS
MOST_PEOPLE = 30  # Every round has a column for each, even after they leave.
MOST_SWITCHES = 10  # The page carries all the rules that the game has had.
MOST_BYTES = 2_500_000


def check(paper: Paper, was: Paper) -> None:
    def passes(most: int, measure: Callable[[Paper], int]) -> bool:
        return (now := measure(paper)) > most and now > measure(was)

    if passes(MOST_ENTRIES, lambda each: each.length):
        message = plural(
            "A scorepad holds {n:,} entry at most.",
            "A scorepad holds {n:,} entries at most.",
            MOST_ENTRIES,
        )
    elif passes(MOST_PEOPLE, lambda each: len(each.names)):
        message = say("A scorepad holds {most} names, with those who have left.", most=MOST_PEOPLE)
    elif passes(MOST_SWITCHES, lambda each: len(each.revisions)):
        message = say("A scorepad's rules can change {most} times at most.", most=MOST_SWITCHES)
    elif paper.rounds != was.rounds and passes(MOST_BYTES, pages.size):
        message = say("This scorepad is full. End the game, and start another.")
    else:
        return
    raise Refused(422, "pad_full", message)
