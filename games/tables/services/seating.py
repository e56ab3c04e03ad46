"""Opening a table, and people and bots coming and going."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone

from games.rulesets import pins
from games.rulesets.models import Revision
from games.site.access.passes import inherit, inherit_each, revoke
from games.site.errors import Refused
from games.tables.given_names import ANOTHER_BOT, BOT_NAMES, FORGOTTEN
from games.tables.live_table import Caller, LiveTable
from games.tables.models import Change, Seat, Table
from games.tables.services import revisions
from games.tables.services.change import amend
from games.tables.services.presence import BRIEFLY
from rules.messages import say


@transaction.atomic
def open_table(revision: Revision, name: str) -> Seat:
    """Gives the host's seat, which no one holds yet."""
    table = Table.objects.create(revision=revision)
    until = timezone.now() + BRIEFLY
    return table.seats.create(number=0, name=name, is_host=True, here_until=until)


def join(live: LiveTable, name: str, holder: str | None, *, wait: bool = False) -> Seat:
    """With `wait`, someone who is late joins the queue that the host lets in."""
    seat = _newcomer(live, name, holder)
    if not (wait and live.game):
        live.check_lobby()
        return sit(live, seat)
    if refusal := live.why_no_seat():
        raise refusal
    _queue(live, seat)
    live.note("asked_to_join", seat)
    return seat


def ask_back(live: LiveTable, seat_id: int, holder: str | None) -> Seat:
    """Someone who has lost their seat's pass joins the queue, however full the table is."""
    wanted = live.with_id(seat_id)
    asker = _newcomer(live, wanted.name, holder)
    _check_can_hand_over(live, wanted)
    if refusal := live.why_no_waiting():
        raise refusal
    asker.wants = wanted
    _queue(live, asker)
    live.note("asked_for_seat", wanted)
    return asker


def hand_over(live: LiveTable, seat: Seat, asker: Seat) -> None:
    """Everyone is told, since the host could be the one who asked."""
    _check_can_hand_over(live, seat)
    _take_from_holders(live, seat, "handed_over")
    inherit(seat, asker)
    seat.here_until = timezone.now() + BRIEFLY
    seat.save(update_fields=["here_until"])
    live.waiting.remove(asker)
    asker.delete()
    live.announce("handed_over", seat)


def _check_can_hand_over(live: LiveTable, seat: Seat) -> None:
    live.check_not_over()
    if not seat.person:
        raise Refused(422, "not_a_person", say("Only a person's seat can be handed over."))


def _newcomer(live: LiveTable, name: str, holder: str | None) -> Seat:
    if live.seat_of(holder):
        raise Refused(409, "already_seated", say("You have a seat at this table already."))
    seat = Seat(table=live.table, here_until=timezone.now() + BRIEFLY)
    seat.take_name(name, live.everyone)
    return seat


def _queue(live: LiveTable, seat: Seat) -> None:
    seat.save()
    live.waiting.append(seat)


def add_bot(live: LiveTable, level: str) -> Seat:
    if live.vacant:
        return set_bot(live, live.seats[live.vacant[0]], level)
    taken = {seat.name.casefold() for seat in live.everyone}
    name = next((name for name in BOT_NAMES if name.casefold() not in taken), ANOTHER_BOT)
    seat = Seat(table=live.table, person=False, bot=level)
    seat.take_name(name, live.everyone)
    return sit(live, seat)


def set_bot(live: LiveTable, seat: Seat, level: str) -> Seat:
    """An empty level gives the seat back to its person."""
    seat.bot = level
    seat.save(update_fields=["bot"])
    live.note("bot_took_over" if level else "came_back", seat)
    return seat


def sit(live: LiveTable, seat: Seat, phase: int | None = None, score: int | None = None) -> Seat:
    """Gives the next seat. In a game, that player is dealt in from the next round."""
    joined = live.game and live.game.join(phase, score)  # Its refusals come first.
    if refusal := live.why_no_room():
        raise refusal
    seat.number, seat.wants = len(live.seats), None
    seat.save()
    live.seats.append(seat)
    if joined:
        live.advance(joined)
    else:
        live.note("sat_down", seat)
    return seat


def unseat(live: LiveTable, seat: Seat, why: str) -> None:
    """In a game of two, the seat stays empty until it gets a bot or the game is ended."""
    number = live.number_of(seat)
    heir = next((other for other in live.seats if other.person and other != seat), None)
    if seat.is_host and heir is None:
        message = say("You are the last person here. End the game instead.")
        raise Refused(409, "last_person", message)
    live.check_not_over()
    if seat.has_left:
        return
    if seat.is_host and heir:
        make_host(live, heir)
    live.note("stopped_asking" if seat.wants_id else "stood_up", seat, why=why)
    _take_from_holders(live, seat, why)
    if number is None or live.game is None:
        (live.waiting if number is None else live.seats).remove(seat)
        seat.delete()
        renumber(live)
    else:
        seat.person, seat.bot = False, ""
        seat.save(update_fields=["person", "bot"])


def _take_from_holders(live: LiveTable, seat: Seat, why: str) -> None:
    live.see_off(seat.passes.values_list("holder", flat=True), why)
    revoke(seat)


def renumber(live: LiveTable) -> None:
    for number, seat in enumerate(live.seats):
        seat.number = number
    Seat.objects.bulk_update(live.seats, ["number"])


def make_host(live: LiveTable, host: Seat) -> None:
    if not host.person:
        raise Refused(422, "not_a_person", say("Only a person can be the host."))
    for seat in live.seats:
        seat.is_host = seat == host
    Seat.objects.bulk_update(live.seats, ["is_host"])
    live.note("new_host", host)


def rematch(live: LiveTable, caller: Caller, revision: int | None = None) -> None:
    """A new table, with a new seed, for the same people. Whoever asks first hosts it."""
    asker, old = live.player(caller), live.table
    if old.status != "finished":
        raise Refused(409, "not_finished", say("This game isn't over yet."))
    if old.rematch:
        return
    table = Table.objects.create(
        revision_id=old.revision_id,
        hints=old.hints,
        turn_seconds=old.turn_seconds,
        offer_seconds=old.offer_seconds,
    )
    staying = [seat for seat in live.seats if not seat.has_left]
    again = [
        table.seats.create(
            number=number,
            name=seat.name,
            suffix=seat.suffix,
            person=seat.person,
            bot="" if seat.person else seat.bot,
            is_host=seat == asker,
        )
        for number, seat in enumerate(staying)
    ]
    inherit_each(zip(again, staying, strict=True))
    if revision is not None:
        host = table.seats.get(is_host=True)
        amend(table.code, lambda new: revisions.take_up(new, host, revision))
    old.rematch = table.code
    pins.move(old.revision, old.get_absolute_url(), table.get_absolute_url())
    live.note("rematch", asker)


def forget_name(seat: Seat) -> None:
    """For a deleted account. The others' game goes on."""

    def forget(live: LiveTable) -> None:
        # Older notes have only a name, which stays if it is someone else's too.
        is_shared = any(other.name == seat.name for other in live.everyone if other != seat)
        nameless = [] if is_shared else [seat.name]
        for past in Change.objects.filter(table=live.table).exclude(notes=[]):
            kept = [n for n in past.notes if n.get("id", n["name"]) not in {seat.pk, *nameless}]
            if kept != past.notes:
                past.notes = kept
                past.save(update_fields=["notes"])
        own = next(other for other in live.everyone if other == seat)
        own.take_name(FORGOTTEN, live.everyone)
        own.save(update_fields=["name", "suffix"])
        live.passes_changed = True  # The account's go with it.

    amend(seat.table.code, forget)


def clear_out_guest_tables(before: datetime) -> int:
    """Deletes the tables untouched since `before` at which no account has a seat."""
    kept = Seat.objects.filter(passes__holder__startswith="user:").values("table_id")
    ids = list(
        Table.objects.filter(touched__lt=before).exclude(pk__in=kept).values_list("pk", flat=True)
    )
    for table_id in ids:  # One at a time, so that games in play never wait long for the lock.
        Table.objects.filter(pk=table_id, touched__lt=before).delete()
    return len(ids)
