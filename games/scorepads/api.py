from collections.abc import Callable

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.rulesets import plays, questions
from games.rulesets import services as rulesets
from games.scorepads import schemas
from games.scorepads.models import Scorepad
from games.scorepads.payloads import View
from games.scorepads.services import deleting, rounds
from games.scorepads.services.actions import PadAction
from games.scorepads.services.change import change, find, open_pad
from games.scorepads.services.desk import Desk
from games.site.access import holders, limits
from games.site.access.passes import new_key
from games.site.api.endpoints import browser_of, documented, holder_of, query_number, read
from games.site.hosting import links
from rules.messages import say

CHANGING = (401, 409, 422)


def _reply(text: str, status: int = 200) -> HttpResponse:
    return HttpResponse(text, "application/json", status)


def _shown(request: Request, view: View, status: int = 200) -> HttpResponse:
    return _reply(view.text(is_owner=view.pad.is_held_by(holder_of(request))), status)


def _changed(request: Request, code: str, work: Callable[[Desk], object]) -> HttpResponse:
    return _shown(request, change(code, holder_of(request), work))


class Scorepads(APIView):
    @documented("open_scorepad", schemas.NewScorepad, {201: schemas.OpenedPad}, (422,))
    def post(self, request: Request) -> HttpResponse:
        """Opens a scorepad. The edit key is shown only here."""
        limits.CREATING.spend(limits.address_of(request))
        body = read(schemas.NewScorepad, request)
        revision = rulesets.revision_of(rulesets.find(body.ruleset), body.revision)
        pad = open_pad(revision, body, browser_of(request))
        key = new_key(pad)
        url = links.absolute(request._request, pad.get_absolute_url())
        return _reply(View(pad).text(is_owner=True, url=url, edit_key=key), 201)


class OneScorepad(APIView):
    @documented("get_scorepad", None, {200: schemas.Pad})
    def get(self, request: Request, code: str) -> HttpResponse:
        """The standings, and every round."""
        return _shown(request, View(find(code)))

    @documented("delete_scorepad", None, {204: None}, (401,))
    def delete(self, request: Request, code: str) -> HttpResponse:
        """Deletes it for good, for everyone. Only the scorekeeper may."""
        deleting.delete(held(code, holder_of(request))[0])
        return Response(status=204)


class Rounds(APIView):
    @documented("enter_round", schemas.RoundResults, {201: schemas.Pad}, CHANGING)
    def post(self, request: Request, code: str) -> HttpResponse:
        """Enters the next round. A slip is refused with 422, unless it is overruled."""
        holder = holder_of(request)
        view = change(
            code, holder, lambda desk: rounds.enter(desk, read(schemas.RoundResults, request))
        )
        if view.rounds == 1:
            plays.tell(request._request, view.pad.revision_id, holder)
        return _shown(request, view, 201)


class OneRound(APIView):
    query = [
        OpenApiParameter("version", int, required=True),
        OpenApiParameter("round_id", description="Names the round, whatever its number is now."),
        OpenApiParameter("token", description="Sent twice with one token, it is done once."),
    ]

    @documented("correct_round", schemas.RoundResults, {200: schemas.Pad}, CHANGING)
    def put(self, request: Request, code: str, number: int) -> HttpResponse:
        """Corrects a round, counted from 1. Everything after it is worked out again."""
        return _changed(
            request,
            code,
            lambda desk: rounds.correct(desk, number, read(schemas.RoundResults, request)),
        )

    @documented("delete_round", None, {200: schemas.Pad}, CHANGING, parameters=query)
    def delete(self, request: Request, code: str, number: int) -> HttpResponse:
        """Deletes a round. Everything after it is worked out again."""
        version = query_number(request, "version")
        asked = read(
            schemas.OnRound, request.GET.dict() | {"version": -1 if version is None else version}
        )
        return _changed(request, code, lambda desk: rounds.delete(desk, number, asked))


class Actions(APIView):
    @documented("act_on_scorepad", PadAction, {200: schemas.Pad}, CHANGING)
    def post(self, request: Request, code: str) -> HttpResponse:
        """Players, adjustments, sharing, undo, a time to stop, newer rules, ending, a rematch."""
        action = read(PadAction, request)
        if action.root.action == "rematch":
            limits.CREATING.spend(limits.address_of(request))
        return _changed(request, code, action.do)


def held(code: str, holder: str | None) -> tuple[Scorepad, str]:
    pad = find(code)
    holders.check_holds(pad, holder, say("Only the scorekeeper can do that."))
    return pad, pad.get_absolute_url()


class Referee(APIView):
    @documented("referee_for_scorepad", questions.Question, {200: questions.Answer})
    def post(self, request: Request, code: str) -> HttpResponse:
        """Does this count? Answers under the rules that this scorepad pinned."""
        return questions.reply(request, find(code).revision.variant)
