"""Whether a paper from elsewhere is one that a scorepad here could have written."""

from collections.abc import Iterator, Mapping
from uuid import UUID

from pydantic import TypeAdapter

from games.scorepads import history
from games.scorepads.paper import Adjustment, Arrival, Entry, Paper, Revised, Round, Written
from games.scorepads.schemas import Note, Points, Token
from games.scorepads.services import room
from games.scorepads.totals import Line, lines_from
from games.site.api.endpoints import Name
from games.site.stopping import Moment
from rules import Unreadable, Variant
from rules.messages import Words, say
from rules.play.referee import read_cards
from rules.scoring.standings import opening

_NAMES, _NOTE = TypeAdapter(list[Name]), TypeAdapter[str](Note)
_POINTS, _TOKEN = TypeAdapter[int](Points), TypeAdapter[str | None](Token | None)
_MOMENT = TypeAdapter[object](Moment | None)


def check(paper: Paper, rules_id: UUID, variants: Mapping[UUID, Variant]) -> None:
    """Raises `Unreadable`, or pydantic's error for one bad value. `rules_id` is the latest."""
    room.check(paper, paper.model_copy(update={"names": [], "entries": [], "pages": []}))
    _NAMES.validate_python(paper.names)
    for moment in (paper.began, paper.stop_at, *(entry.at for entry in paper.rounds)):
        _MOMENT.validate_python(moment)
    _require(not paper.pages, say("Some of its rounds are missing."))
    _check_players(paper)
    first = _first_rules(paper, rules_id, variants)
    _require(paper.starters >= variants[first].players[0], _WRONG_PLAYERS)
    start = opening(variants[first], paper.starters)
    try:
        lines = lines_from(variants[first], start, paper.entries, variants.__getitem__)
        history.rounds(paper, lines)
        history.notes(paper, lines)
    except (LookupError, ValueError, TypeError):
        raise Unreadable("damaged", say("Its rounds don't add up.")) from None
    for line in lines:
        _check_values(line)
    players = (lines[-1].after if lines else start).players
    playing = [player for player, standing in enumerate(players) if not standing.left]
    _require(playing == sorted(paper.order) and len(players) == len(paper.names), _WRONG_PLAYERS)


def rules_of(paper: Paper, rules_id: UUID) -> list[UUID]:
    """The revisions that it has been under, in order. `rules_id` is the latest."""
    return [*(switch.was for switch in paper.revisions), rules_id]


_WRONG_PLAYERS = say("Its players don't match its rounds.")


def _require(holds: object, fault: Words) -> None:
    if not holds:
        raise Unreadable("damaged", fault)


def _check_players(paper: Paper) -> None:
    named = {*paper.order, *paper.drawn, *(each for e in paper.entries for each in _players_in(e))}
    _require(named <= {*range(len(paper.names))}, _WRONG_PLAYERS)
    arrivals = (entry for entry in paper.entries if isinstance(entry, Arrival))
    joined = sorted(arrival.player for arrival in arrivals if arrival.kind == "joined")
    _require(joined == [*range(len(paper.names))][paper.starters :], _WRONG_PLAYERS)
    _require(paper.dealer in paper.order and paper.starters <= len(paper.names), _WRONG_PLAYERS)
    ids = {entry.token for entry in paper.rounds}
    _require(len(ids) == len(paper.rounds), say("It has a round twice."))


def _players_in(entry: Entry) -> Iterator[int]:
    if isinstance(entry, Round):
        _require(entry.results, say("One of its rounds is empty."))
        yield from (*entry.results, *(entry.tied or ()))
    elif isinstance(entry, Arrival | Adjustment):
        yield entry.player


def _first_rules(paper: Paper, rules_id: UUID, variants: Mapping[UUID, Variant]) -> UUID:
    """Each switch must start from the rules that the one before it led to."""
    left = rules_of(paper, rules_id)
    is_chain = left[1:] == [switch.now for switch in paper.revisions]
    _require(is_chain and set(left) <= variants.keys(), say("Its rules aren't in the file."))
    return left[0]


def _check_values(line: Line) -> None:
    entry = line.entry
    _TOKEN.validate_python(getattr(entry, "token", None))
    if isinstance(entry, Revised):
        _require(0 < entry.number < 2**31, say("Its rules aren't in the file."))
    if isinstance(entry, Adjustment):
        _NOTE.validate_python(entry.note)
        _check_result(line.variant, entry.points, entry.phase)
    for written in entry.results.values() if isinstance(entry, Round) else ():
        _check_result(line.variant, written.result.points, written.result.phase)
        _check_cards(line.variant, written)


def _check_result(variant: Variant, points: int, phase: int | None) -> None:
    _POINTS.validate_python(points)
    _require(
        phase is None or 1 <= phase <= len(variant.phases),
        say("Its rules have no phase {phase}.", phase=phase),
    )


def _check_cards(variant: Variant, written: Written) -> None:
    if written.cards or written.faces:
        labels = {face.label for face in variant.cards.rows.values()}
        is_known = (
            read_cards(variant, written.cards) == written.cards and {*written.faces} <= labels
        )
        _require(is_known, say("It has a card that isn't in its deck."))
