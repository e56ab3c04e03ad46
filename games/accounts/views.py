from allauth.account.decorators import reauthentication_required
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.accounts import belongings, services
from games.accounts.forms import NewEmailForm
from games.book import contents, filing, paging
from games.book.models import ALL_RULES
from games.browse import favorites
from games.browse.models import Favorite
from games.site.access import holders, limits, passes
from games.site.access.guard import takes_a_code
from games.site.errors import Refused
from games.site.replies import tell
from rules.messages import say

# How much of each list /mine/ shows.
FEW = 6
FEW_PEOPLE = 8


@require_safe
@never_cache
def mine(request: HttpRequest) -> HttpResponse:
    holder = holders.of_browser(request)
    opened = filing.open_book(holder)
    book = opened.book
    people = paging.first(contents.people(book), FEW_PEOPLE)
    rulesets = paging.first(belongings.rulesets(holder), FEW)
    tables = paging.first(belongings.table_entries(book), FEW)
    pads = paging.first(belongings.pad_entries(book), FEW)
    starred = paging.first(favorites.of(holder), FEW)
    page = _stars(starred) | {
        "opened": opened,
        "people": people,
        "has_results": bool(people.items) or contents.results(book, ALL_RULES).exists(),
        "rulesets": rulesets.items,
        "seats": belongings.seat_results(holder, tables.items),
        "pads": pads.items,
        "more": {"rules": rulesets.has_more, "tables": tables.has_more, "pads": pads.has_more},
        "more_favorites": starred.has_more,
    }
    return render(request, "accounts/mine.html", page)


@require_safe
@never_cache
def all_rules(request: HttpRequest) -> HttpResponse:
    page = paging.asked_for(request, belongings.rulesets(holders.of_browser(request)))
    return _all(request, say("My rules"), "rules", page=page, rulesets=page.items)


@require_safe
@never_cache
def all_tables(request: HttpRequest) -> HttpResponse:
    holder = holders.of_browser(request)
    opened = filing.open_book(holder)
    page = paging.asked_for(request, belongings.table_entries(opened.book))
    seats = belongings.seat_results(holder, page.items)
    return _all(request, say("My tables"), "tables", page=page, seats=seats, opened=opened)


@require_safe
@never_cache
def all_scorepads(request: HttpRequest) -> HttpResponse:
    opened = filing.open_book(holders.of_browser(request))
    page = paging.asked_for(request, belongings.pad_entries(opened.book))
    title = say("My scorepads")
    return _all(request, title, "scorepads", page=page, pads=page.items, opened=opened)


@require_safe
@never_cache
def all_favorites(request: HttpRequest) -> HttpResponse:
    page = paging.asked_for(request, favorites.of(holders.of_browser(request)))
    return _all(request, say("My favorites"), "favorites", page=page, **_stars(page))


def _stars(page: paging.Page[Favorite]) -> dict[str, object]:
    starred = [favorite.ruleset for favorite in page.items]
    return {"starred": starred, "favorites": {ruleset.pk for ruleset in starred}}


def _all(request: HttpRequest, title: str, kind: str, **shown: object) -> HttpResponse:
    page = {"title": title, "listing": f"accounts/{kind}_list.html", **shown}
    return render(request, "accounts/all.html", page)


@require_POST
def take_seat(request: HttpRequest, seat_id: int) -> HttpResponse:
    """For someone who holds two seats at one table."""
    holder = holders.of_browser(request)
    seat = belongings.seats(holder).filter(pk=seat_id).first()
    if seat is None or holder is None:
        raise Refused(403, "forbidden", say("That seat isn't yours any more."))
    passes.prefer(seat, holder)
    return redirect(seat.table)


@takes_a_code
@require_safe
def join(request: HttpRequest) -> HttpResponse:
    """A typed code opens whatever has it."""
    typed = request.GET.get("code", "")
    if found := belongings.with_code(typed):
        return redirect(found)
    return render(request, "accounts/join.html", {"typed": typed}, status=404 if typed else 200)


@login_required
@reauthentication_required  # type: ignore[untyped-decorator]
@require_http_methods(["GET", "POST"])
def change_email(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = NewEmailForm(request.user, request.POST or None)
    if form.is_bound:
        limits.CREATING.spend(limits.address_of(request))
    if not form.is_valid():
        return render(request, "accounts/email.html", {"form": form})
    services.change_email(request.user, form.cleaned_data["email"])
    tell(request, say("You now sign in as {email}.", email=request.user.email))
    return redirect("mine")


@require_http_methods(["GET", "POST"])
def delete_account(request: HttpRequest) -> HttpResponse:
    """The form names its account, so after a lost reply, or on a second phone, it is told."""
    if services.is_deleted(request.POST.get("account", "")):
        return _deleted(request)
    response: HttpResponse = _delete_own_account(request)
    return response


@login_required
@reauthentication_required  # type: ignore[untyped-decorator]
def _delete_own_account(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    if request.method == "GET":
        own, shared = belongings.own_and_shared(holders.of_user(request.user.pk))
        page = {"own": own, "shared": shared, "account": services.signed_id(request.user)}
        return render(request, "accounts/delete.html", page)
    services.delete_account(request.user)
    logout(request)
    return _deleted(request)


def _deleted(request: HttpRequest) -> HttpResponse:
    tell(request, say("Your account is deleted."))
    return redirect("home")
