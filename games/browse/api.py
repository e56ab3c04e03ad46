from typing import Any

from django.http import HttpRequest
from pydantic import BaseModel, Field, StrictBool
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.browse import listings, reports, search, terms
from games.rulesets import api as rulesets_api
from games.rulesets import services as rulesets
from games.site.access import limits
from games.site.api.endpoints import documented, holder_of, query_parameters, read
from games.site.hosting import links
from rules.playtest.advice import rounded_minutes


class ListedRules(BaseModel):
    code: str
    name: str
    description: str
    url: str
    is_preset: bool
    differences: list[rulesets_api.Difference] = Field(description="The sheet's first three.")
    more_differences: int
    players: list[int] = Field(description="The fewest and the most.")
    deck: terms.Deck
    minutes: int | None = Field(description="From the playtest; null until that is done.")
    difficulty: search.Difficulty | None = Field(description="Likewise, of its average phase.")
    plays: int = Field(description="Games, of which one counts for each person and network.")


class ListPage(BaseModel):
    results: list[ListedRules]
    next: str | None = Field(description="The URL of the page after.")


class ListingChoice(BaseModel):
    listed: StrictBool


def _described(request: HttpRequest, entry: search.Entry) -> dict[str, Any]:
    listing, outline, ruleset = entry.listing, entry.outline, entry.listing.ruleset
    return {
        "code": ruleset.code,
        "name": ruleset.shown_name,
        "description": outline.description,
        "url": links.absolute(request, ruleset.get_absolute_url()),
        "is_preset": ruleset.is_preset,
        "differences": [difference._asdict() for difference in outline.differences],
        "more_differences": outline.more_differences,
        "players": [outline.players[0], outline.players[-1]],
        "deck": outline.deck,
        "minutes": None if listing.minutes is None else rounded_minutes(listing.minutes),
        "difficulty": entry.rating and entry.rating["style"],
        "plays": listing.plays,
    }


class Rulesets(rulesets_api.Rulesets):
    @documented("list_rulesets", None, {200: ListPage}, parameters=query_parameters(search.Search))
    def get(self, request: Request) -> Response:
        """The presets, and the rules that their owners have listed, 20 at a time."""
        plain = request._request
        limits.CHECKS.spend(limits.address_of(plain))
        found = search.run(search.asked_for(plain), plain)
        results = [_described(plain, entry) for entry in found.entries]
        onward = found.next and links.absolute(plain, found.next)
        return Response({"results": results, "next": onward})


class Listing(APIView):
    @documented("get_listing", None, {200: ListingChoice})
    def get(self, request: Request, code: str) -> Response:
        """Whether anyone can find these rules."""
        return Response({"listed": rulesets.find(code).is_public})

    @documented("set_listing", ListingChoice, {200: ListingChoice}, (401,))
    def put(self, request: Request, code: str) -> Response:
        """Lists the rules publicly, or unlists them. Needs the edit key."""
        rulesets.owned(code, holder_of(request))
        limits.CREATING.spend(limits.address_of(request))
        listed = read(ListingChoice, request).listed
        return Response({"listed": listings.set_listed(code, holder_of(request), listed).is_public})


class Reports(APIView):
    @documented("report_ruleset", reports.Complaint, {204: None}, (409,))
    def post(self, request: Request, code: str) -> Response:
        """Asks the site's owner to look at listed rules."""
        ruleset = reports.reportable(code)
        reports.file(ruleset, read(reports.Complaint, request), limits.address_of(request))
        return Response(status=204)
