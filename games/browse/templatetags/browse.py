"""What a sheet shows of the list."""

from typing import Any

from django import template
from django.conf import settings

from games.browse import favorites
from games.browse.models import Listing
from games.rulesets.models import Ruleset
from games.site.access import holders

register = template.Library()


@register.inclusion_tag("browse/star.html", takes_context=True)
def favorite_star(context: template.RequestContext, ruleset: Ruleset) -> dict[str, Any]:
    own = favorites.among(holders.of_browser(context.request), [ruleset])
    return {"ruleset": ruleset, "favorites": own, "request": context.request}


@register.inclusion_tag("browse/listing.html")
def listing_panel(ruleset: Ruleset, is_owner: bool) -> dict[str, Any]:
    return {"ruleset": ruleset, "is_owner": is_owner, "is_listing_on": settings.LISTING}


@register.simple_tag
def shown_source(ruleset: Ruleset, is_owner: bool) -> Ruleset | None:
    """A copy mustn't lead strangers to an unlisted original, and they keep its link for good."""
    source = ruleset.based_on
    if source is None or source.taken_down:
        return None
    if source.is_public or is_owner:
        return source
    return None if Listing.objects.filter(ruleset=ruleset).exists() else source
