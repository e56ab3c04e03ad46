from typing import Any, Self

from django.urls import reverse
from drf_spectacular.utils import OpenApiParameter
from pydantic import BaseModel, Field, StrictInt, StrictStr, model_validator
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.playtests import panel
from games.playtests import services as playtests
from games.playtests.schemas import Progress, Report
from games.rulesets import questions, services
from games.rulesets.models import Revision, Ruleset
from games.site.access import limits
from games.site.access.passes import new_key
from games.site.access.receipts import Repeatable
from games.site.api.endpoints import browser_of, documented, holder_of, query_number, read
from games.site.hosting import links
from rules import Problem, Unreadable, preset, validate
from rules.messages import say
from rules.variant.loading import Source
from rules.words.differences import differences

REVISION = OpenApiParameter("revision", int, description="An older revision's number.")


class RulesFile(BaseModel):
    """Give one of the two."""

    yaml: StrictStr | None = Field(None, examples=["name: Friday\nphases: [run of 5]"])
    rules: dict[str, Any] | None = Field(None, description="The same keys, as an object.")

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if (self.yaml is None) == (self.rules is None):
            raise Unreadable("bad_request", say("Send either “yaml” or “rules”."))
        return self

    @property
    def source(self) -> Source:
        return self.yaml if self.yaml is not None else self.rules or {}


class Saving(RulesFile, Repeatable):
    """Give `yaml` or `rules`."""


class Revising(Saving):
    revision: StrictInt = Field(description="The revision being replaced.")


class Checked(BaseModel):
    valid: bool
    problems: list[Problem]
    rules: dict[str, Any] | None = Field(description="Every key filled in; null if not valid.")


class Difference(BaseModel):
    path: str
    message: str


class Rules(BaseModel):
    code: str
    revision: int
    name: str
    url: str
    yaml: str
    rules: dict[str, Any]
    differences: list[Difference] = Field(description="From classic.")


class NewRules(Rules):
    edit_key: str


def checked(source: Source) -> dict[str, Any]:
    result = validate(source)
    return {
        "valid": result.variant is not None,
        "problems": [problem.to_data() for problem in result.problems],
        "rules": result.variant and result.variant.to_data(),
    }


def _described(request: Request, ruleset: Ruleset, revision: Revision) -> dict[str, Any]:
    variant = revision.variant
    return {
        "code": ruleset.code,
        "revision": revision.number,
        "name": variant.name,
        "url": links.absolute(request._request, ruleset.get_absolute_url()),
        "yaml": revision.yaml,
        "rules": variant.to_data(),
        "differences": [found._asdict() for found in differences(variant, preset("classic"))],
    }


class Validate(APIView):
    @documented("validate", RulesFile, {200: Checked})
    def post(self, request: Request) -> Response:
        """Reports every problem in a rules file, and saves nothing."""
        limits.CHECKS.spend(limits.address_of(request))
        return Response(checked(read(RulesFile, request).source))


class Rulesets(APIView):
    @documented("create_ruleset", Saving, {201: NewRules})
    def post(self, request: Request) -> Response:
        """Saves rules under a new code. The edit key is shown only here."""
        limits.CREATING.spend(limits.address_of(request))
        body = read(Saving, request)
        ruleset = services.create(body.source, browser_of(request), None, body.token, body.source)
        first = _described(request, ruleset, services.revision_of(ruleset, 1))
        return Response(first | {"edit_key": new_key(ruleset)}, 201)


class OneRuleset(APIView):
    @documented("get_ruleset", None, {200: Rules}, parameters=[REVISION])
    def get(self, request: Request, code: str) -> Response:
        """The newest revision. A preset's code is its name, such as `classic`."""
        ruleset = services.find(code)
        revision = services.revision_of(ruleset, query_number(request, "revision"))
        return Response(_described(request, ruleset, revision))

    @documented("revise_ruleset", Revising, {200: Rules}, (401, 409))
    def put(self, request: Request, code: str) -> Response:
        """Saves a new revision. Needs the edit key."""
        ruleset = services.owned(code, holder_of(request))
        limits.CREATING.spend(limits.address_of(request))
        body = read(Revising, request)
        saved = services.revise(code, holder_of(request), body.source, body.revision, body.token)
        return Response(_described(request, ruleset, saved))

    @documented("delete_ruleset", None, {204: None}, (401,))
    def delete(self, request: Request, code: str) -> Response:
        """Deletes the sheet and its history. Games that use it play on."""
        services.delete(services.owned(code, holder_of(request)))
        return Response(status=204)


def held(code: str, holder: str | None) -> tuple[Ruleset, str]:
    return services.owned(code, holder), reverse("edit", args=[code])


class RulesetPlaytest(APIView):
    players = OpenApiParameter("players", int, description="Default: 4, or the nearest allowed.")

    @documented("playtest", None, {200: Report, 202: Progress}, parameters=[players, REVISION])
    def get(self, request: Request, code: str) -> Response:
        """Bots play the rules. Ask again every few seconds, until the reply is 200."""
        variant = services.asked_for(request, code).variant
        playtest = panel.playtest_of(variant, query_number(request, "players"))
        standing = playtests.follow(playtest.plan, request._request)
        if not standing.is_done:
            return Response({"progress": standing.progress}, 202)
        return Response(variant.worded(playtest.report(standing)))


class Referee(APIView):
    @documented("referee", questions.Question, {200: questions.Answer}, parameters=[REVISION])
    def post(self, request: Request, code: str) -> Response:
        """Does this count? Answers under these rules, with the arrangement or the reason."""
        return questions.reply(request, services.asked_for(request, code).variant)
