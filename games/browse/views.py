from typing import get_args

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.browse import favorites, listings, reports, search, terms
from games.browse.models import REASONS
from games.playtests.panel import DIFFICULTY_KEYS
from games.rulesets import services as rulesets
from games.site.access import holders, limits
from games.site.api.endpoints import read
from games.site.errors import Refused
from games.site.languages.choosing import wants_json
from games.site.replies import json_reply, tell
from rules.messages import plural, say
from rules.playtest.advice import duration_text
from rules.variant.limits import PLAYERS

DECKS = {
    "phase-10": say("Phase 10 cards"),
    "playing-cards": say("Playing cards"),
    "other": say("Special cards"),
}
# Each filter's label and choices.
FILTERS = {
    "players": (say("Players"), {n: plural("{n} player", "{n} players", n) for n in PLAYERS}),
    "minutes": (
        say("Time"),
        {n: say("Up to {length}", length=duration_text(n)) for n in get_args(terms.Minutes)},
    ),
    "deck": (say("Deck"), DECKS),
    "difficulty": (
        say("Difficulty", sense="filter"),
        {key: word for word, key in DIFFICULTY_KEYS.items()},
    ),
}


@require_safe
@cache_control(private=True, no_cache=True)
def browse(request: HttpRequest) -> HttpResponse:
    limits.CHECKS.spend(limits.address_of(request))
    asked = search.asked_for(request)
    found = search.run(asked, request)
    shown = [entry.listing.ruleset for entry in found.entries]
    page = {
        "search": asked,
        "longest_query": search.LONGEST_QUERY,
        "filters": [(name, *each, asked.filters.get(name)) for name, each in FILTERS.items()],
        "entries": [(entry, DECKS[entry.outline.deck]) for entry in found.entries],
        "next": found.next,
        "favorites": favorites.among(holders.of_browser(request), shown),
        "is_listing_on": settings.LISTING,
    }
    return render(request, "browse/browse.html", page)


@require_POST
def listing(request: HttpRequest, code: str) -> HttpResponse:
    limits.CREATING.spend(limits.address_of(request))
    listed = request.POST.get("listed") == "yes"
    ruleset = listings.set_listed(code, holders.of_browser(request), listed)
    tell(
        request,
        say("Listed. Anyone can now find these rules under Browse.")
        if listed
        else say("Unlisted. The link still works for those who have it."),
    )
    return redirect(ruleset)


@require_POST
def favorite(request: HttpRequest, code: str) -> HttpResponse:
    """It is told the state that is wanted, so a repeat is harmless."""
    ruleset = rulesets.find(code)
    limits.CREATING.spend(limits.address_of(request))
    if is_wanted := request.POST.get("favorite") == "yes":
        favorites.add(holders.remembered(request), [ruleset])
    else:
        favorites.remove(holders.of_browser(request) or "", ruleset)
    if wants_json(request):
        return json_reply({"favorite": is_wanted})
    back = request.POST.get("back", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back if is_ours else ruleset)


@require_http_methods(["GET", "POST"])
def report(request: HttpRequest, code: str) -> HttpResponse:
    ruleset, refusal = reports.reportable(code), None
    if request.method == "POST":
        try:
            if "reason" not in request.POST:
                raise Refused(400, "bad_request", say("Choose what is wrong."))
            complaint = read(reports.Complaint, request.POST.dict())
            reports.file(ruleset, complaint, limits.address_of(request))
            tell(request, say("Thank you. Your report has gone to the site's owner."))
            return redirect("browse")
        except Refused as error:
            refusal = error
    page = {
        "ruleset": ruleset,
        "reasons": REASONS,
        "longest": reports.LONGEST_DETAILS,
        "typed": request.POST,
        "refusal": refusal and refusal.body,
    }
    return render(request, "browse/report.html", page, status=refusal.status if refusal else 200)
