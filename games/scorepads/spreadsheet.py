"""A scorepad as rows of a spreadsheet. Each player's column adds up to their total."""

from collections.abc import Iterator

from games.rulesets.models import variant_of
from games.scorepads import pages
from games.scorepads.models import Scorepad
from games.scorepads.paper import Adjustment, Arrival, Revised, Round
from games.scorepads.totals import Line, add_up, scored
from games.site.names import distinct
from games.site.spreadsheets import Cell
from rules.messages import Words, listed, say


def rows(pad: Scorepad) -> Iterator[list[Cell]]:
    variant, paper = variant_of(pad.revision_id), pages.whole(pad)
    standings, lines = add_up(variant, paper)
    names, people = distinct(paper.names), [*paper.order, *paper.departed]
    laid = [variant.worded(say("Phase laid by {name}", name=names[each])) for each in people]
    yield [say("Round"), *(names[each] for each in people), *laid, say("Went out"), say("Note")]
    numbers = paper.numbers()
    for line in lines:
        entry, note = line.entry, _note(line, names)
        if not isinstance(entry, Round) and not note:
            continue
        results = entry.results if isinstance(entry, Round) else {}
        down = {each: written.result for each, written in results.items() if line.counts}
        phases = {
            each: line.before.players[each].phase or result.phase
            for each, result in down.items()
            if result.laid_down
        }
        yield [
            numbers.get(entry.token, say("Playoff")) if isinstance(entry, Round) else None,
            *(scored(line, each) for each in people),
            *map(phases.get, people),
            listed(names[each] for each, result in down.items() if result.went_out),
            variant.worded(note),
        ]
    totals = [standings.players[each].score for each in people]
    won = listed(names[each] for each in standings.winners)
    yield [say("Total"), *totals, *[None] * len(people), None, won and say("Won by {won}", won=won)]


def _note(line: Line, names: list[str]) -> Words | None:
    match line.entry:
        case Round() if not line.counts:
            return say("Doesn't count: a correction has changed how the game ends")
        case Arrival(kind="joined", player=player):
            return say("Joined: {name}", name=names[player])
        case Arrival(player=player):
            return say("Left: {name}", name=names[player])
        case Adjustment(player=player, phase=phase, note=why) if line.counts:
            parts = [names[player], phase and say("phase {phase}", phase=phase), why]
            return say("Adjusted: {what}", what=listed(filter(None, parts), "comma"))
        case Revised(number=number):
            return say("Rules changed to revision {number}", number=number)
    return None
