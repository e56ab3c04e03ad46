"""Writing each player's result into a round."""

from games.scorepads.paper import Outcome, Round, Written
from games.scorepads.schemas import PlayerResult
from games.scorepads.services.desk import Desk
from games.scorepads.totals import as_dealt, result_of
from games.site.errors import Refused
from rules import Variant
from rules.cards.faces import Card
from rules.messages import plural, quoted, say
from rules.play.referee import read_cards
from rules.scoring.implausible import Claim, Slip, slips, won_on_the_spot
from rules.scoring.standings import Player, Standings, cards_cost, cost


def write(
    desk: Desk, variant: Variant, entry: Round, before: Standings, given: list[PlayerResult | None]
) -> list[Slip]:
    """Gives the round's slips. Results of those who have left stay, unless they are named."""
    dealt_in = _dealt_in(entry, before)
    drawn = _drawn(desk, variant, entry)
    uncounted, labels = [], desk.paper.labels
    by_player = _by_player(given, desk.paper.order, dealt_in if entry.is_playoff else None)
    _check_dealt_in(desk, dealt_in, given)
    for player, result in by_player.items():
        entry.results.pop(player, None)
        if result and not result.sat_out and player in dealt_in:
            name, standing = labels[player], before.players[player]
            phase = _phase(variant, entry, name, standing, result, drawn.get(player))
            entry.results[player] = _written(variant, name, result, phase)
            if not result.went_out and (result.points, result.cards, result.faces) == (None,) * 3:
                uncounted.append(name)
    if not entry.results:
        raise Refused(400, "bad_request", say("A round needs at least one result."))
    claims = [
        Claim(labels[player], before.players[player], result_of(each), each.cards, each.faces)
        for player, each in entry.results.items()
    ]
    is_scored = not entry.is_playoff and not won_on_the_spot(variant, claims)
    if uncounted and is_scored and cards_cost(variant):
        message = say("Give {name}'s points, or their cards.", name=uncounted[0])
        raise Refused(400, "bad_request", message)
    return slips(as_dealt(variant, desk.paper), claims, is_playoff=entry.is_playoff)


def played(desk: Desk, given: list[PlayerResult | None]) -> list[int]:
    """The ids of those who have a result in a round that isn't a playoff."""
    by_player = _by_player(given, desk.paper.order)
    return [player for player, result in by_player.items() if result and not result.sat_out]


def _drawn(desk: Desk, variant: Variant, entry: Round) -> dict[int, int | None]:
    """The phases that were given at random, for a new round or one that is being corrected."""
    if variant.advance.order != "random":
        return {}
    if entry.results:
        return {player: written.result.phase for player, written in entry.results.items()}
    return dict(desk.paper.drawn)


def _dealt_in(entry: Round, before: Standings) -> list[int]:
    """A crossed-out round keeps its own players, whoever is tied by now."""
    if entry.is_playoff:
        return entry.tied or list(before.playing if before.playoff else entry.results)
    return [player for player, standing in enumerate(before.players) if not standing.left]


def _check_dealt_in(desk: Desk, dealt_in: list[int], given: list[PlayerResult | None]) -> None:
    for result in filter(None, given):
        if not (result.player_id is None or result.player_id in dealt_in or result.sat_out):
            message = say("{name} isn't in this round.", name=desk.label_of(result.player_id))
            raise Refused(422, "not_dealt_in", message)


def _by_player(
    given: list[PlayerResult | None], order: list[int], dealt_in: list[int] | None = None
) -> dict[int, PlayerResult | None]:
    """It goes by their places, unless it names them. The results of `dealt_in` alone will do."""
    results = [result for result in given if result]
    if named := {result.player_id: result for result in results if result.player_id is not None}:
        if len(named) < len(results):
            message = say("Give each result a player_id of its own, or none.")
            raise Refused(400, "bad_request", message)
        return {**dict.fromkeys(order), **named}
    few = [player for player in order if dealt_in is None or player in dealt_in]
    ids = few if len(given) == len(few) else order
    if len(given) != len(ids):
        message = plural(
            "Give {n} results, one for each player.",
            "Give {n} results, one for each player.",
            len(ids),
        )
        raise Refused(400, "bad_request", message)
    return dict(zip(ids, given, strict=True))


def _phase(
    variant: Variant,
    entry: Round,
    name: str,
    player: Player,
    given: PlayerResult,
    drawn: int | None,
) -> int | None:
    """Where the order is free. What was really laid down counts, whatever was drawn."""
    remaining = player.remaining
    if not remaining or entry.is_playoff:
        return None
    if not given.laid_down:
        return drawn
    likely = drawn or (remaining[0] if len(remaining) == 1 else None)
    phase = likely if given.phase is None else given.phase
    if phase is None or not 1 <= phase <= len(variant.phases):
        raise Refused(422, "name_the_phase", say("Say which phase {name} laid down.", name=name))
    return phase


def _written(variant: Variant, name: str, given: PlayerResult, phase: int | None) -> Written:
    cards, faces = read_cards(variant, given.cards or []), _like(variant, given.faces or [])
    is_listed = given.cards is not None or given.faces is not None
    by_points = not is_listed or (not cards and not faces and given.points is not None)
    points = given.points if by_points else cost(variant, cards + faces)
    if given.points is not None and given.points != points:
        message = say(
            "{name}'s cards cost {cost}, not {given}.", name=name, cost=points, given=given.points
        )
        raise Refused(400, "bad_request", message)
    result = Outcome(
        points=points or 0, laid_down=given.laid_down, went_out=given.went_out, phase=phase
    )
    labels = [variant.cards.rows[card].label for card in faces]
    return Written(result=result, cards=cards, faces=labels)


def _like(variant: Variant, faces: list[str]) -> list[Card]:
    """For each face, a card that has it. Color doesn't matter to the score."""
    rows = [variant.cards.rows[card] for card in variant.in_deck]
    named = {face.name.upper(): face.id for face in rows if not face.color}
    cards = named | {face.label: face.id for face in rows}
    try:
        return [cards[face.strip().upper()] for face in faces]
    except KeyError as error:
        message = say("This deck has no {face}.", face=quoted(error.args[0]))
        raise Refused(400, "bad_cards", message) from None
