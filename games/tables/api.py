from collections.abc import Callable
from contextlib import suppress

from django.db import transaction
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.rulesets import plays
from games.rulesets import services as rulesets
from games.site.access import limits
from games.site.access.passes import new_key
from games.site.api.endpoints import browser_of, documented, holder_of, query_number, read
from games.site.errors import Refused, refusing_in_words_of
from games.site.hosting import links
from games.tables import payloads, schemas, thoughts
from games.tables.live_table import LiveTable
from games.tables.models import Seat
from games.tables.services import arriving, hosting, play, presence
from games.tables.services.change import Outcome, attempt, change, up_to_date
from games.tables.thoughts import History, Position
from rules import IllegalMove
from rules.groups.groups import Group
from rules.groups.lay_down import check_group
from rules.library import phase_of
from rules.messages import say
from rules.play.referee import arrangements, read_cards

CHANGING = (401, 409, 422)


def _reply(request: Request, outcome: Outcome) -> Response:
    live, holder = outcome.live, holder_of(request)
    return Response(payloads.view(live, live.seat_of(holder), outcome.since, holder))


class Tables(APIView):
    @documented("open_table", schemas.NewTable, {201: schemas.Opened})
    def post(self, request: Request) -> Response:
        """Opens a table, with the caller in seat 0 as its host."""
        limits.CREATING.spend(limits.address_of(request))
        body = read(schemas.NewTable, request)
        revision = rulesets.revision_of(rulesets.find(body.ruleset), body.revision)
        with transaction.atomic():
            seat = arriving.open_table(revision, body)
            table, key = seat.table, new_key(seat, browser_of(request))
        url = links.absolute(request._request, table.get_absolute_url())
        return Response({"code": table.code, "url": url, "seat": seat.number, "seat_key": key}, 201)


class OneTable(APIView):
    since = OpenApiParameter("since", int, description="A version, for the `events` after it.")
    role = OpenApiParameter("as", str, description="`spectator` hides the caller's own hand.")

    @documented("get_table", None, {200: schemas.View}, parameters=[since, role])
    def get(self, request: Request, code: str) -> Response:
        """The caller's view, or the spectators'."""
        live = up_to_date(code)
        holder = None if request.query_params.get("as") == "spectator" else holder_of(request)
        if seat := live.seat_of(holder):
            presence.renew(seat, presence.BRIEFLY)
        return Response(payloads.view(live, seat, query_number(request, "since"), holder))


class Seats(APIView):
    @documented("add_seat", schemas.NewSeat, {201: schemas.Seated}, CHANGING)
    def post(self, request: Request, code: str) -> Response:
        """Joins the table, asks for a lost seat, or adds the host's bot."""
        limits.CREATING.spend(limits.address_of(request))
        body, reply = read(schemas.NewSeat, request), dict[str, object]()

        def seat_them(live: LiveTable) -> None:
            if body.bot:
                seat = arriving.add_bot(live, holder_of(request), body.bot, body.token)
            else:
                seat = arriving.join(live, body, browser_of(request))
                reply["seat_key"] = new_key(seat, browser_of(request))
            reply["seat"] = seat.number

        change(code, seat_them)
        return Response(reply, 201)


class Start(APIView):
    @documented("start_game", None, {200: schemas.View}, CHANGING)
    def post(self, request: Request, code: str) -> Response:
        """The host deals the first round."""
        outcome = change(code, lambda live: hosting.start(live, holder_of(request)))
        plays.tell(request._request, outcome.live.table.revision_id, holder_of(request))
        return _reply(request, outcome)


class Moves(APIView):
    @documented("move", schemas.MoveRequest, {200: schemas.View}, CHANGING)
    def post(self, request: Request, code: str) -> Response:
        """Makes a move. Bots whose turns follow have moved by the time it answers."""

        def move(live: LiveTable) -> None:
            seat, body = live.player(holder_of(request)), read(schemas.MoveRequest, request)
            play.move(live, seat.pk, body.version, body.move)
            presence.renew(seat, presence.BRIEFLY)

        return _reply(request, attempt(code, move))


class Actions(APIView):
    @documented("act", hosting.TableAction, {200: schemas.View}, CHANGING)
    def post(self, request: Request, code: str) -> Response:
        """Everything that isn't a move: seats, bots, the timer, pausing, ending, a rematch."""
        action = read(hosting.TableAction, request).root
        if action.action == "rematch":
            limits.CREATING.spend(limits.address_of(request))
        run = attempt if action.action == "claim_deadline" else change  # That one is a move.
        return _reply(request, run(code, lambda live: action.do(live, holder_of(request))))


class Arrange(APIView):
    @documented("arrange", schemas.Arranging, {200: schemas.Arrangements}, (422,))
    def post(self, request: Request, code: str) -> Response:
        """The ways that some cards can lie as one group of a phase. It changes nothing."""
        limits.CHECKS.spend(limits.address_of(request))
        live, body = LiveTable.load(code), read(schemas.Arranging, request)
        with refusing_in_words_of(live.variant):
            options = [group.to_data() for group in _ways(live, body)]
        return Response({"options": live.variant.worded(options)})


def _ways(live: LiveTable, body: schemas.Arranging) -> list[Group]:
    variant = live.variant
    phase = None if body.phase is None else phase_of(variant, body.phase)
    needs = phase.goal.needs if phase else variant.extra_groups
    if not 0 <= body.group < len(needs):
        raise Refused(422, "no_such_group", say("That phase has no such group."))
    need, cards = needs[body.group], read_cards(variant, body.cards)
    any_length = not phase or variant.laying(phase) == "whole_hand"
    try:
        options = arrangements(variant, need, cards, any_length=any_length)
    except IllegalMove as refusal:
        raise play.explained(live, refusal) from None
    if phase and phase.judged:  # Its words may be about the order, so the player's is kept.
        with suppress(IllegalMove):
            given = check_group(need, cards, variant.group_rules)
            return [given, *(way for way in options if sorted(way.slots) != sorted(given.slots))]
    return options


def held(code: str, holder: str | None) -> tuple[Seat, str]:
    live = LiveTable.load(code)
    return live.player(holder), live.table.get_absolute_url()


def _about_whole_game(code: str, work: Callable[[Position, History], bytes]) -> HttpResponse:
    """It may have had very many moves."""
    live = LiveTable.load(code)
    if live.table.status != "finished":
        raise Refused(409, "not_finished", say("The record is secret until the game is over."))
    changes = live.table.changes.order_by("version").values_list("events", "format")
    history = History([seat.name for seat in live.seats], list(changes))
    return HttpResponse(live.thinker(work, live.position, history), "application/json")


class GameLuck(APIView):
    @documented("get_luck", None, {200: schemas.GameLuck}, (409,))
    def get(self, request: Request, code: str) -> HttpResponse:
        """Once the game is over: each seat's Wilds, against the number to be expected."""
        return _about_whole_game(code, thoughts.luck_as_json)


class GameRecord(APIView):
    @documented("get_record", None, {200: schemas.GameRecord}, (409,))
    def get(self, request: Request, code: str) -> HttpResponse:
        """Once the game is over: the seed, and every card of every deal."""
        return _about_whole_game(code, thoughts.record_as_json)
