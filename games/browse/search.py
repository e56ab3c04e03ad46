"""A page of the list."""

from typing import Annotated, Literal, NamedTuple
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest
from pydantic import BaseModel, BeforeValidator, Field

from games.browse import index, terms
from games.browse.models import Listing
from games.playtests import panel
from games.rulesets.bases import base_for
from games.rulesets.models import read_variant
from games.site.api.endpoints import read
from rules.memory import remembered
from rules.messages import Words
from rules.playtest import advice
from rules.spans import span_text
from rules.words.differences import Difference, differences

PAGE = 20
LONGEST_QUERY = 100
FEW_DIFFERENCES = 3

Difficulty = Literal["easy", "medium", "hard", "very-hard", "brutal"]


class Search(BaseModel):
    q: str = Field("", max_length=LONGEST_QUERY, description="Words, all of which must be found.")
    players: int | None = Field(None, ge=1, le=99, description="How many will play.")
    minutes: Annotated[terms.Minutes, BeforeValidator(int)] | None = Field(
        None, description="The longest that a game may take."
    )
    deck: terms.Deck | None = None
    difficulty: Difficulty | None = None
    sort: index.Order = "newest"
    after: int | None = Field(None, ge=1, description="From the `next` of the page before.")

    @property
    def filters(self) -> dict[str, object]:
        names = {"players", "minutes", "deck", "difficulty"}
        return self.model_dump(include=names, exclude_none=True)


class Outline(NamedTuple):
    description: str
    players: range
    deck: terms.Deck
    base_name: str | None
    differences: tuple[Difference, ...]  # The first few.
    more_differences: int
    notes: int

    @property
    def players_text(self) -> str:
        return span_text(self.players)


class Entry(NamedTuple):
    listing: Listing
    outline: Outline

    @property
    def length(self) -> Words | None:
        minutes = self.listing.minutes
        return None if minutes is None else advice.duration_text(minutes)

    @property
    def rating(self) -> dict[str, str] | None:
        return None if self.listing.turns is None else panel.rating(self.listing.turns)


class Found(NamedTuple):
    entries: list[Entry]
    next: str | None  # The path of the page after.


def asked_for(request: HttpRequest) -> Search:
    return read(Search, {name: value for name, value in request.GET.items() if value})


def run(search: Search, request: HttpRequest) -> Found:
    words = terms.of_text(search.q)
    if search.q.strip() and not words:
        return Found([], None)
    filters = search.filters if settings.LISTING else search.filters | {"preset": 1}
    wanted = [terms.in_any_language(word) for word in words]
    wanted += [[terms.of_filter(name, value)] for name, value in filters.items()]
    places = index.find(wanted, search.sort, search.after, PAGE + 1)
    ids = [index.listing_at(place) for place in places[:PAGE]]
    listings = Listing.objects.select_related("ruleset").defer("terms").in_bulk(ids)
    entries = [
        Entry(listing, _outline(listing.revision_id, listing.extends))
        for listing in map(listings.get, ids)
        if listing and listing.ruleset.is_public
    ]
    if len(places) <= PAGE:
        return Found(entries, None)
    query = request.GET.copy()
    query["after"] = str(places[PAGE - 1])
    return Found(entries, f"{request.path}?{query.urlencode()}")


@remembered
def _outline(revision_id: UUID, extends: str) -> Outline:
    """It doesn't remember the variant, so that browsing crowds out no game's."""
    variant = read_variant(revision_id)
    base = base_for(extends)
    found = differences(variant, base)
    return Outline(
        variant.description,
        variant.players,
        terms.deck_of(variant),
        base.name if base.deck.has_suits else None,
        tuple(found[:FEW_DIFFERENCES]),
        len(found[FEW_DIFFERENCES:]),
        len(variant.notes),
    )
