"""A socket's move starts from the rows of the last, unless they may be out of date."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.site.errors import Refused
from games.site.live.writes import alone
from games.tables.models import Seat, Table
from games.tables.services import play, presence
from games.tables.services.recent import Recent

DRAW = {"type": "draw", "from": "pile"}


class Mover:
    """Ann, who has just drawn by her socket."""

    def __init__(self, api):
        self.table = api.table(api.save("deck: {skips: 0}")["code"])
        self.recent, view = Recent(), self.table.view(0)
        self.ann, self.ben = (seat["id"] for seat in view["seats"])
        self.move(DRAW, view["version"])
        self.version = view["version"] + 1
        self.discard = next(m for m in self.table.view(0)["legal"] if m["type"] == "discard")

    def move(self, move, version, meanwhile=lambda: None, seat=None):
        def work(live):
            meanwhile()
            play.move(live, seat or self.ann, version, move)

        with CaptureQueriesContext(connection) as queries:
            live = alone(self.recent.attempting(self.table.code, version, work)).live
        self.has_read = any(query["sql"].startswith("SELECT") for query in queries)
        return live


@pytest.fixture
def mover(api):
    return Mover(api)


def test_the_next_move_reads_nothing_and_is_stored_whole(mover):
    live = mover.move(mover.discard, mover.version)
    assert not mover.has_read
    assert Table.objects.values().get() == live.stored
    assert mover.table.view(1)["discard_top"] == mover.discard["card"]


@pytest.mark.parametrize("is_legal", [True, False])
def test_a_change_from_elsewhere_is_neither_overwritten_nor_missed(mover, is_legal):
    mover.table.act(0, "pause")
    with pytest.raises(Refused, match="moved on"):
        mover.move(mover.discard if is_legal else DRAW, mover.version)
    assert mover.table.view(0)["paused"]


def test_a_mover_who_knows_a_newer_version_is_judged_by_it(mover):
    mover.table.act(1, "rename", name="Benjamin")
    assert mover.move(mover.discard, mover.version + 1).seats[1].name == "Benjamin"


def test_a_refused_move_leaves_nothing_behind(mover):
    with pytest.raises(Refused):
        mover.move(DRAW, mover.version)
    mover.move(mover.discard, mover.version)
    assert mover.has_read


def test_someone_who_goes_during_a_move_is_away_at_the_next(mover):
    def ben_goes():
        presence.end(mover.ben)
        mover.recent.forget(mover.table.code)

    mover.move(mover.discard, mover.version, ben_goes)
    assert mover.move(DRAW, mover.version + 1, seat=mover.ben).seats[1].is_away


def test_a_lease_that_was_renewed_isnt_taken_to_have_run_out(mover, monkeypatch):
    later = timezone.now() + timedelta(minutes=1)
    Seat.objects.update(here_until=later + presence.CONNECTED)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert not any(seat.is_away for seat in mover.move(mover.discard, mover.version).seats)


def test_a_roll_call_keeps_the_rows_good(mover, monkeypatch):
    later, both = timezone.now() + timedelta(minutes=1), {mover.ann, mover.ben}
    monkeypatch.setattr(timezone, "now", lambda: later)
    mover.recent.renew([mover.table.code], both, presence.renew_connected(both))
    assert not any(seat.is_away for seat in mover.move(mover.discard, mover.version).seats)
    assert not mover.has_read
