from games.tables import snapshots
from games.tables.models import Table
from rules.stored.games import write_state
from tests.support.positions import position

FIRST, SECOND = position(["R1", "R2"]).state, position(["B1", "B2"]).state


def test_what_was_just_written_is_not_read_again():
    kept, table = snapshots.Snapshots(), Table()
    kept.write(table, FIRST)
    assert kept.read(table) is FIRST


def test_a_row_that_another_process_has_written_is_read_afresh():
    kept, table = snapshots.Snapshots(), Table()
    kept.write(table, FIRST)
    table.snapshot = write_state(SECOND)
    assert kept.read(table) == SECOND


def test_the_tables_longest_unplayed_are_forgotten_first(monkeypatch):
    monkeypatch.setattr(snapshots, "MOST_LETTERS", 2 * len(write_state(FIRST)))
    kept, (a, b, c) = snapshots.Snapshots(), (Table(), Table(), Table())
    for table in (a, b, a, a, c):
        kept.write(table, FIRST)
    assert [kept.read(table) is FIRST for table in (a, b, c)] == [True, False, True]
    assert kept.read(b) == FIRST
