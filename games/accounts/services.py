from datetime import datetime
from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.auth.models import User
from django.core.signing import BadSignature, Signer
from django.db import transaction
from django.http import HttpRequest

from games.accounts import belongings
from games.book import upkeep as books
from games.browse import favorites
from games.playtests import services as playtests
from games.rulesets import services as rulesets
from games.rulesets.models import Revision
from games.scorepads.services import deleting
from games.site.access import holders, passes, receipts
from games.site.live import browsers
from games.tables.services import seating


@transaction.atomic
def claim_guest_things(request: HttpRequest, user: User, **signal: Any) -> None:
    if guest := request.session.pop(holders.GUEST, None):
        passes.hand_on(guest, holders.of_user(user.pk))
        favorites.hand_on(guest, holders.of_user(user.pk))
        books.hand_on(guest, holders.of_user(user.pk))


def sign_out_everywhere(user: User, **signal: Any) -> None:
    browsers.sign_out(holders.of_user(user.pk))


def sign_out_elsewhere(request: HttpRequest, user: User, **signal: Any) -> None:
    browsers.sign_out(holders.of_user(user.pk), but=request)


def lower_email(instance: User, **signal: Any) -> None:
    """Sign-in looks for an address in lower case, and `createsuperuser` keeps its capitals."""
    instance.email = instance.email.lower()


@transaction.atomic
def change_email(user: User, email: str) -> None:
    """From now on no other address signs in to this account, or resets its password."""
    user.email = email
    user.save(update_fields=["email"])
    EmailAddress.objects.filter(user=user).delete()
    EmailAddress.objects.create(user=user, email=user.email, primary=True)


@transaction.atomic
def delete_account(user: User) -> None:
    """What is its alone goes with it. Its seats stay, without their name."""
    holder = holders.of_user(user.pk)
    own, _ = belongings.own_and_shared(holder)
    for seat in own.seats:
        seating.forget_name(seat)
        passes.revoke(seat)
    books.forget(holder, [seat.table.code for seat in own.seats])
    for pad in own.pads:
        deleting.delete(pad)
    for ruleset in own.rulesets:
        rulesets.delete(ruleset)
    passes.forget(holder)
    favorites.forget(holder)
    user.delete()


def signed_id(user: User) -> str:
    return Signer(salt=__name__).sign(str(user.pk))


def is_deleted(account: str) -> bool:
    """`account` is from `signed_id`, so no one can ask about another's."""
    try:
        return not User.objects.filter(pk=Signer(salt=__name__).unsign(account)).exists()
    except BadSignature:
        return False


def clear_out(before: datetime) -> int:
    """Deletes what no one will miss, and gives the number of tables. Sheets are never touched."""
    tables = seating.clear_out_guest_tables(before)
    books.clear_out_lost_books()
    for revision in Revision.objects.filter(ruleset=None).only("id"):
        rulesets.delete_if_unused(revision)
    playtests.forget_before(before)
    receipts.forget_old()
    return tables
