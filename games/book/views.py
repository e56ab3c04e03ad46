from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.book import contents, filing, paging, services, spreadsheet
from games.book.models import ALL_RULES, EVERYONE, Book
from games.book.names import Merges, key, shown
from games.site import codes
from games.site.access import holders
from games.site.errors import Refused
from games.site.replies import tell
from games.site.spreadsheets import spreadsheet as as_spreadsheet
from rules.messages import isolated, quoted, say

MOST_SUGGESTED = 100


def _open(request: HttpRequest, *, in_full: bool = False) -> filing.Opened:
    return filing.open_book(holders.of_browser(request), in_full=in_full)


def _own_book(request: HttpRequest) -> Book:
    if book := _open(request).book:
        return book
    raise Refused(403, "forbidden", say("This browser has no book. Have you been signed out?"))


def _in_full(request: HttpRequest) -> Book | None:
    opened = _open(request, in_full=True)
    if opened.is_behind:
        message = say("Older games are still being added to your book. Try again shortly.")
        raise Refused(503, "catching_up", message)
    return opened.book


def _code(text: str) -> str:
    return codes.normal(text) if codes.is_code(text) else ""


def _rules(request: HttpRequest) -> str:
    return _code(request.GET.get("rules", ALL_RULES))


def _frame(request: HttpRequest, opened: filing.Opened, person: str = EVERYONE) -> dict[str, Any]:
    rulesets, rules = contents.rulesets(opened.book, person), _rules(request)
    return {
        "opened": opened,
        "rules": rules,
        "rules_query": f"?rules={rules}" if rules else "",
        "rulesets": rulesets,
        "has_a_choice": len(rulesets) > 1 or bool(rules),
    }


def _address(route: str, **query: str) -> str:
    return reverse(route, query={name: value for name, value in query.items() if value})


def _back_to_games(request: HttpRequest) -> str:
    return _address("book-games", rules=_rules(request), page=request.GET.get("page", ""))


@require_safe
@never_cache
def people(request: HttpRequest) -> HttpResponse:
    opened, rules = _open(request), _rules(request)
    page = {
        "everyone": contents.tally(opened.book, rules),
        "page": paging.asked_for(request, contents.people(opened.book, rules)),
        "merged": contents.merged(opened.book),
    }
    return render(request, "book/people.html", _frame(request, opened) | page)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def person(request: HttpRequest) -> HttpResponse:
    """Their figures, and the form that merges their name into another."""
    name, into, refusal = request.GET.get("name", ""), request.POST.get("into", ""), None
    if request.method == "POST":
        book = _own_book(request)
        try:
            both = services.merge(book, name, into)
        except Refused as error:
            refusal = error
        else:
            names = {"name": isolated(shown(into if key(both) == key(name) else name))}
            message = say("{name} now counts as {both}.", both=isolated(shown(both)), **names)
            tell(request, message)
            # Without a fragment of its own, the page would open at the form's.
            return redirect(_address("book-person", name=both, rules=_rules(request)) + "#main")
    opened = _open(request)
    merges = Merges(opened.book.merges if opened.book else [])
    overall = contents.tally(opened.book, ALL_RULES, key(name)) or contents.tally(
        opened.book, ALL_RULES, key(merges.person(name))
    )
    if overall is None:
        message = say("No one in your book is called {name}.", name=quoted(name))
        raise Refused(404, "not_found", message)
    figures = contents.tally(opened.book, _rules(request), overall.person)
    rivals = paging.asked_for(request, contents.rivals(figures) if figures else [])
    met = {overall.person, *contents.rivals(overall)}
    others = contents.people(opened.book).values_list("person", "name")[:MOST_SUGGESTED]
    page = {
        "name": overall.name,
        "person": figures,
        "page": rivals,
        "records": contents.records(figures, rivals.items) if figures else [],
        "merged": contents.merged(opened.book, overall.person),
        "may_merge": overall.name not in merges,
        "suggested": sorted(other for each, other in others if each not in met),
        "merge_url": f"?{urlencode({'name': overall.name, 'rules': _rules(request)})}#merge",
        "into": into if overall.person == key(name) else "",
        "refusal": refusal and refusal.body["message"],
    }
    page |= _frame(request, opened, overall.person)
    return render(request, "book/person.html", page, status=refusal.status if refusal else 200)


@require_POST
def unmerge(request: HttpRequest) -> HttpResponse:
    name = request.POST.get("name", "")
    services.unmerge(_own_book(request), name)
    tell(request, say("{name} is a separate person again.", name=isolated(shown(name[:80]))))
    return redirect(_address("book", rules=_rules(request)))


@require_safe
@never_cache
def games(request: HttpRequest) -> HttpResponse:
    opened = _open(request)
    page = {"page": paging.asked_for(request, contents.results(opened.book, _rules(request)))}
    return render(request, "book/games.html", _frame(request, opened) | page)


@require_POST
def leave_out(request: HttpRequest, game: str, left_out: bool) -> HttpResponse:
    """It leads back to the game's own row, which shows what was done."""
    if services.leave_out(_own_book(request), game, left_out):
        return redirect(f"{_back_to_games(request)}#game-{game}")
    return _gone(request)


@require_http_methods(["GET", "POST"])
@never_cache
def delete(request: HttpRequest, game: str) -> HttpResponse:
    entry = contents.entries(_own_book(request)).filter(code=game).first()
    if entry is None:
        return _gone(request)
    services.check_deletable(entry)
    if request.method == "GET":
        page = {"entry": entry, "back": _back_to_games(request)}
        return render(request, "book/delete.html", page)
    services.delete(entry)
    tell(request, say("The game is deleted."))
    return redirect(_back_to_games(request))


def _gone(request: HttpRequest) -> HttpResponse:
    tell(request, say("That game is no longer in your book."))
    return redirect(_back_to_games(request))


@require_safe
@never_cache
def people_csv(request: HttpRequest) -> HttpResponse:
    rows = spreadsheet.people(_in_full(request), _rules(request))
    return as_spreadsheet("family-book.csv", rows)


@require_safe
@never_cache
def games_csv(request: HttpRequest) -> HttpResponse:
    rows = spreadsheet.games(_in_full(request), _rules(request))
    return as_spreadsheet("family-book-games.csv", rows)
