"""The book as rows of a spreadsheet."""

from collections.abc import Iterator

from games.book import contents
from games.book.models import Book
from games.book.names import Merges, shown
from games.site.spreadsheets import Cell
from rules.messages import say


def people(book: Book | None, ruleset: str) -> Iterator[list[Cell]]:
    yield [
        say("Player"),
        say("Games", sense="played"),
        say("Wins"),
        say("Scored games"),
        say("Average score"),
        say("Best score"),
        say("Longest wait (rounds)"),
        say("On phase"),
    ]
    for each in contents.people(book, ruleset):
        average = None if each.average is None else round(each.average, 1)
        scores = [each.scored_games, average, each.best]
        yield [shown(each.name), each.games, each.wins, *scores, each.wait, each.wait_phase]


def games(book: Book | None, ruleset: str) -> Iterator[list[Cell]]:
    """A row for each player in each game, which suits a pivot table."""
    yield [
        say("Date (UTC)"),
        say("Game", sense="played"),
        say("Kind", sense="of game"),
        say("Rules"),
        say("Rounds"),
        say("Minutes"),
        say("Player"),
        say("Counts as"),
        say("Place", sense="rank"),
        say("Won"),
        say("Score", sense="points"),
        say("Longest wait (rounds)"),
        say("On phase"),
        say("Left out", sense="of the book"),
    ]
    merges = Merges(book.merges if book else [])
    for entry in contents.results(book, ruleset).iterator():
        game = entry.summary
        about: list[Cell] = [
            game.began.date(),
            entry.code,
            say("Scorepad") if entry.is_pad else say("Table"),
            entry.rules_name,
            game.rounds,
            None if game.seconds is None else round(game.seconds / 60),
        ]
        lines = [player.name for player in game.players if player.has_a_line]
        counts_as = dict(zip(lines, merges.people(lines), strict=True))
        for player in sorted(game.players, key=lambda player: player.place):
            who = [player.label, shown(counts_as.get(player.name, ""))]
            result = [player.place, int(player.won), player.score]
            yield [
                *about,
                *who,
                *result,
                player.wait or None,
                player.wait_phase,
                int(entry.left_out),
            ]
