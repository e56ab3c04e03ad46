"""Why a game is over, or what a house rule has made of its latest round."""

from collections.abc import Iterable, Iterator, Sequence

from rules.messages import Words, listed, plural, say, sentences
from rules.scoring.lockstep import is_won_on_points
from rules.scoring.standings import Result, Standings, is_on_last_try, is_scored, was_let_off
from rules.variant.schema import Variant
from rules.words.rulebook.ending import last_phase


def outlook(
    variant: Variant,
    standings: Standings,
    names: list[str],
    results: Sequence[Result | None] = (),
    *,
    out_of_time: bool = False,
) -> Words:
    """Empty while there is nothing to explain. `results` are those of the round just played."""

    def named(seats: Iterable[int]) -> Words:
        return listed(names[seat] for seat in seats)

    finishers = standings.finishers
    if standings.ending is None:
        if standings.playoff:
            return say(
                "{names} tied. They play one unscored round of the final phase, and the first one "
                "out wins.",
                names=named(standings.playoff),
            )
        return sentences(
            finishers
            and say(
                "{name} laid down {last} but didn't go out. Under these rules the winner must also "
                "go out, so play goes on.",
                name=named(finishers),
                last=last_phase(variant),
            ),
            *_misses(variant, standings, names, results),
        )
    has_jumped = variant.game_end.finish == "at_once" and any(
        result and result.phase != len(variant.phases) and standings.players[seat].phase
        for seat, result in enumerate(results)
        if seat in finishers
    )
    count, who = len(finishers), {"names": named(finishers), "last": last_phase(variant)}
    reasons = {
        "finished": plural("{names} got past {last}.", "{names} got past {last}.", count, **who)
        if has_jumped
        else plural("{names} laid down {last}.", "{names} laid down {last}.", count, **who),
        "max_rounds": plural(
            "The game ends after {n:,} round.",
            "The game ends after {n:,} rounds.",
            standings.rounds,
        ),
        "playoff": say("It took a playoff."),
        "early": say("Time was up.") if out_of_time else say("The game was ended early."),
    }
    is_won_at_once = variant.game_end.finish == "at_once" and finishers
    by_score = len(finishers) > 1 or (
        variant.game_end.winner == "lowest_score" and not is_won_at_once
    )
    late = [
        seat
        for seat, player in enumerate(standings.players)
        if player.late and not player.left and seat not in standings.winners
    ]
    is_played_out = standings.ending == "finished" and standings.rounds == variant.most_rounds
    return sentences(
        reasons["max_rounds" if is_played_out and is_won_on_points(variant) else standings.ending],
        by_score
        and standings.rounds
        and is_scored(variant)
        and standings.ending != "playoff"
        and say("The lowest total decides."),
        late
        and plural(
            "{names} joined too late to win.",
            "{names} joined too late to win.",
            len(late),
            names=named(late),
        ),
    )


def _misses(
    variant: Variant, standings: Standings, names: list[str], results: Sequence[Result | None]
) -> Iterator[Words]:
    missed = [
        (name, player)
        for name, player, result in zip(names, standings.players, results, strict=False)
        if result and not result.laid_down and not player.left
    ]
    let_off = [name for name, player in missed if was_let_off(player)]
    if let_off:
        yield plural(
            "{names} has missed often enough to move on anyway.",
            "{names} have missed often enough to move on anyway.",
            len(let_off),
            names=listed(let_off),
        )
    nearly = [name for name, p in missed if is_on_last_try(variant, p) and not was_let_off(p)]
    if nearly:
        yield plural(
            "One more miss, and {names} moves on anyway.",
            "One more miss, and {names} move on anyway.",
            len(nearly),
            names=listed(nearly),
        )
