"""Entering, correcting and deleting rounds."""

import secrets
from bisect import bisect_left
from itertools import accumulate

from django.utils import timezone

from games.scorepads.paper import Arrival, EarlyEnd, Entry, Round
from games.scorepads.schemas import OnRound, RoundResults
from games.scorepads.services import results
from games.scorepads.services.desk import Desk
from games.scorepads.totals import Line, lacks_points
from games.site.errors import Refused
from games.site.languages.catalogs import every_language
from rules.messages import say, sentences
from rules.scoring.implausible import Slip


def enter(desk: Desk, body: RoundResults) -> None:
    if body.token in desk.round_ids or desk.is_repeat(body):
        return
    desk.check_version(body.version)
    desk.check_playing()
    now, at = desk.before, body.at or timezone.now()
    entry = Round(results={}, token=body.token or secrets.token_hex(8), at=at)
    if now.playoff:
        entry.is_playoff, entry.tied = True, list(now.playing)
    _judge(desk, entry, results.write(desk, desk.variant, entry, now, body.results), body)
    desk.paper.entries.append(entry)
    desk.paper.pass_deal()
    desk.paper.drawn = {}
    is_time_up = desk.paper.stop_at is not None and desk.paper.stop_at <= at
    if is_time_up and not desk.add_up()[0].ending:
        desk.paper.entries.append(EarlyEnd(out_of_time=True))


def correct(desk: Desk, number: int, body: RoundResults) -> None:
    if desk.is_repeat(body, body.round_id or number):
        return
    entry = _round(desk, number, body)
    players = [] if entry.is_playoff else results.played(desk, body.results)
    if any(player in desk.paper.departed for player in players):
        desk.turn_back(0)  # They may have left on any page.
    lines = desk.add_up()[1]
    known = set(_knock_on(desk, lines, after=entry))
    if _deal_in(desk, entry, players):
        lines = desk.add_up()[1]
    line = next(line for line in lines if line.entry is entry)
    found = results.write(desk, line.variant, entry, line.before, body.results)
    lines = desk.add_up()[1]
    found += [slip for slip in _knock_on(desk, lines, after=entry) if slip not in known]
    _judge(desk, entry, found, body)
    _bring_back_winners(desk, lines)


def delete(desk: Desk, number: int, asked: OnRound) -> None:
    if desk.is_repeat(asked, asked.round_id or number):
        return
    entry = _round(desk, number, asked)
    if entry.passed_deal:
        desk.paper.pass_deal(-1)
    if entry is desk.paper.rounds[-1] and desk.paper.drawn:
        dealt = {player: written.result.phase for player, written in entry.results.items()}
        desk.paper.drawn |= {player: phase for player, phase in dealt.items() if phase}
    entries = desk.paper.entries
    at = entries.index(entry)
    was_the_last = entries[at + 1 : at + 2] == [EarlyEnd(out_of_time=True)]
    del entries[at : at + 1 + was_the_last]
    _bring_back_winners(desk, desk.add_up()[1])


def _round(desk: Desk, number: int, asked: OnRound) -> Round:
    """It turns back to the round's page."""
    paper, ids = desk.paper, desk.round_ids
    if asked.round_id:
        if asked.round_id not in ids:
            raise Refused(409, "round_gone", say("That round has been deleted already."))
        number = ids.index(asked.round_id) + 1
    desk.check_version(asked.version)
    if not 1 <= number <= len(ids):
        raise Refused(404, "not_found", say("This scorepad has no round {number}.", number=number))
    desk.turn_back(bisect_left(list(accumulate(page.rounds for page in paper.pages)), number))
    return paper.rounds[number - 1 - paper.rounds_before()]


def _deal_in(desk: Desk, entry: Round, players: list[int]) -> bool:
    """Someone who is added to a round had joined by then, and hadn't left. Whether anyone was."""
    entries = desk.paper.entries
    at = entries.index(entry)

    def of_theirs(kind: str, among: list[Entry]) -> list[Arrival]:
        return [
            e for e in among if isinstance(e, Arrival) and e.kind == kind and e.player in players
        ]

    came, went = of_theirs("joined", entries[at:]), of_theirs("left", entries[:at])
    for arrival in came + went:
        entries.remove(arrival)
    at = entries.index(entry)
    entries[at : at + 1] = [*came, entry, *went]
    return bool(came or went)


def _judge(desk: Desk, entry: Round, found: list[Slip], body: RoundResults) -> None:
    found = desk.variant.worded(found)  # As they were shown, and so as they are accepted.
    if not body.overrule and not all(_is_among(body.accepted_slips, slip) for slip in found):
        message = sentences(*(slip.message for slip in found))
        raise Refused(422, found[0].code, message, slips=[slip._asdict() for slip in found])
    entry.overruled = bool(found)


def _is_among(accepted: list[str], slip: Slip) -> bool:
    """In any language, since a phone may have changed its own while the round was waiting."""
    return bool(accepted) and any(each.text(slip.message) in accepted for each in every_language())


def _knock_on(desk: Desk, lines: list[Line], after: Round) -> list[Slip]:
    """Later rounds that lay down a phase that is done by then, or that are scored after all."""
    found, is_later, labels, numbers = [], False, desk.paper.labels, desk.paper.numbers()
    for line in lines:
        entry, before, _, counts, _ = line
        if not isinstance(entry, Round):
            continue
        number = numbers.get(entry.token)
        for player, written in entry.results.items() if is_later and counts else ():
            phase = written.result.phase
            if written.result.laid_down and phase and phase not in before.players[player].remaining:
                message = say(
                    "{name} lays down phase {phase} in round {number} too.",
                    name=labels[player],
                    phase=phase,
                    number=number,
                )
                found.append(Slip("phase_done", message))
        if is_later and counts and lacks_points(line):
            message = say(
                "Round {number} would no longer win the game, and will need its points.",
                number=number,
            )
            found.append(Slip("no_longer_won", message))
        is_later = is_later or entry is after
    return found


def _bring_back_winners(desk: Desk, lines: list[Line]) -> None:
    """A correction can show that someone had won, or tied, before they left."""
    paper = desk.paper
    for entry, before, *_ in lines:
        if isinstance(entry, Arrival) and entry.kind == "left":
            tied = before.playoff and len(before.playing) <= 2
            if entry.player in (before.playoff if tied else before.winners):
                paper.entries.remove(entry)
                paper.order.append(entry.player)
