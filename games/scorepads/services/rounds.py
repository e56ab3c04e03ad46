"""Entering, correcting and deleting rounds."""

from games.scorepads.paper import Arrival, Round, Written
from games.scorepads.reckoning import Step, reckon
from games.scorepads.services.change import Desk
from games.scorepads.shapes import PlayerResult, RoundResults
from games.site.errors import Refused
from rules.play.referee import read_cards
from rules.play.slips import Claim, slips
from rules.play.standings import Result, Standings, cost


def enter(desk: Desk, body: RoundResults) -> None:
    if body.token and any(entry.token == body.token for entry in desk.paper.rounds):
        return
    desk.check_version(body.version)
    desk.check_playing()
    entry = Round(results={}, is_playoff=bool(desk.reckoned[0].playoff), token=body.token)
    _write(desk, entry, desk.reckoned[0], body)
    desk.paper.entries.append(entry)
    desk.paper.pass_deal()


def correct(desk: Desk, number: int, body: RoundResults) -> None:
    desk.check_version(body.version)
    entry, step = _round(desk, number)
    _write(desk, entry, step.before, body)
    _bring_back_winners(desk)


def delete(desk: Desk, number: int, version: int | None) -> None:
    desk.check_version(version)
    entry, _ = _round(desk, number)
    if entry is desk.paper.rounds[-1]:
        desk.paper.pass_deal(-1)
    desk.paper.entries = [other for other in desk.paper.entries if other is not entry]
    _bring_back_winners(desk)


def _bring_back_winners(desk: Desk) -> None:
    """A correction can show that someone had won, or tied, before they left."""
    paper = desk.paper
    for entry, before, *_ in reckon(desk.variant, paper)[1]:
        if isinstance(entry, Arrival) and entry.kind == "left":
            tied = before.playoff and len(before.playing) <= 2
            if entry.player in (before.playoff if tied else before.winners):
                paper.entries.remove(entry)
                paper.order.append(entry.player)


def _round(desk: Desk, number: int) -> tuple[Round, Step]:
    rounds = [(step.entry, step) for step in desk.reckoned[1] if isinstance(step.entry, Round)]
    if not 1 <= number <= len(rounds):
        raise Refused(404, "not_found", f"This scorepad has no round {number}.")
    return rounds[number - 1]


def _write(desk: Desk, entry: Round, before: Standings, body: RoundResults) -> None:
    """Results of players who have left since stay as they were."""
    paper = desk.paper
    playing = [player for player in paper.order if player in before.playing]
    # In a playoff, the tied players' results alone will do.
    ids = playing if before.playoff and len(body.results) == len(playing) else paper.order
    if len(body.results) != len(ids):
        raise Refused(400, "bad_request", f"Give {len(ids)} results, one for each player.")
    for player, given in zip(ids, body.results, strict=True):
        entry.results.pop(player, None)
        if given and player in playing:
            entry.results[player] = _written(desk, before, player, given)
    if not entry.results:
        raise Refused(400, "bad_request", "A round needs at least one result.")
    claims = [
        Claim(paper.names[player], before.players[player], written.result, written.cards)
        for player, written in entry.results.items()
    ]
    found = slips(desk.variant, claims, is_playoff=entry.is_playoff)
    if found and not body.overrule:
        message = " ".join(slip.message for slip in found)
        raise Refused(422, found[0].code, message, slips=[slip._asdict() for slip in found])
    entry.overruled = bool(found)


def _written(desk: Desk, before: Standings, player: int, given: PlayerResult) -> Written:
    variant, name = desk.variant, desk.paper.names[player]
    cards = read_cards(variant, given.cards or [])
    by_points = given.cards is None or (not cards and given.points is not None)
    points = given.points if by_points else cost(variant, cards)
    if given.points is not None and given.points != points:
        raise Refused(400, "bad_request", f"{name}'s cards cost {points}, not {given.points}.")
    if points is None and not (given.went_out or before.playoff):
        raise Refused(400, "bad_request", f"Give {name}'s points, or their cards.")
    phase, remaining = None, before.players[player].remaining
    if remaining and given.laid_down and not before.playoff:
        phase = remaining[0] if given.phase is None and len(remaining) == 1 else given.phase
        if phase is None or not 1 <= phase <= len(variant.phases):
            raise Refused(422, "name_the_phase", f"Say which phase {name} laid down.")
    return Written(result=Result(points or 0, given.laid_down, given.went_out, phase), cards=cards)
