"""How often listed rules are played. One game counts for each person, and one for each network."""

import ipaddress
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils.crypto import salted_hmac

from games.browse import index
from games.browse.models import Counted, Listing


def count(revision_id: UUID, holder: str | None, address: str) -> None:
    """New cookies come from the same network, and a new network has the same cookies."""
    found = Listing.objects.filter(ruleset__revisions=revision_id, is_shown=True)
    if (listing_id := found.values_list("pk", flat=True).first()) is None:
        return
    digests = [digest(listing_id, who) for who in filter(None, [holder, _household(address)])]
    known = Counted.objects.filter(digest__in=digests)
    if known.exists():
        return
    listing = Listing.objects.filter(pk=listing_id)
    with transaction.atomic():
        if listing.select_for_update().first() and not known.exists():
            Counted.objects.bulk_create(
                Counted(listing_id=listing_id, digest=each) for each in digests
            )
            index.update(listing, plays=F("plays") + 1)


def digest(*about: object) -> str:
    """It says nothing without the site's secret key, and doesn't match across listings."""
    return salted_hmac(__name__, repr(about), algorithm="sha256").hexdigest()


def _household(address: str) -> str:
    """A home may have a whole /48 of IPv6, which is 65,536 of the networks that limits go by."""
    return (
        str(ipaddress.IPv6Network(address).supernet(new_prefix=48)) if "/" in address else address
    )
