"""The game as JSON: the part that everyone may see, and the part that is one seat's own."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rules.cards.table import CardTable
from rules.play.clauses.buying import BUYS
from rules.play.events import Event
from rules.play.game import Game
from rules.play.legality import legal_rulings
from rules.play.moves import move_data
from rules.play.shuffle import committed
from rules.play.state import RoundSummary, State, tops
from rules.scoring.standings import Standings, leaders, ranking
from rules.variant.schema import Variant


def public_part(game: Game) -> dict[str, Any]:
    state, standings = game.state, game.state.standings
    playing = state.status == "playing"
    pending, discard_tops = state.pending, tops(state.discard_piles)
    if game.variant.discards.piles == "each":  # A latecomer has none yet.
        discard_tops += [None] * (len(state.hands) - len(discard_tops))
    seats = []
    for seat, player in enumerate(standings.players):
        buys = state.counts[seat].get(BUYS, 0)
        shown = {
            "phase": (playing and state.phases[seat]) or player.phase,
            "score": player.score,
            "cards": len(state.hands[seat]),
            "skips": state.skips[seat],
            "groups": [group.to_data() for group in state.groups[seat]],
            "owed": list(state.owed[seat]),
            "down": state.is_down(seat),
            "saved_count": len(state.saved[seat]),
            "buys": buys,
            "buys_left": game.variant.buying.left_after(buys),
            "dealt_in": seat in state.dealt_in,
            "in_game": not player.left,
        }
        seats.append(shown | {"remaining": list(player.remaining)} if player.remaining else shown)
    return {
        "status": state.status,
        "round": state.round,
        "dealer": state.dealer,
        "turn": state.turn if playing else None,
        "step": state.step if playing else None,
        "turns_left": game.turns_left,
        "direction": state.direction,
        "out": list(state.out),
        "decision": pending.to_data() if pending and pending.kind == "judge" else None,
        "offer": {"id": pending.id, "card": discard_tops[0], "waiting": list(pending.waiting)}
        if pending and pending.kind == "offer"
        else None,
        "sent_back": state.sent_back and state.sent_back.to_data(),
        "discard_top": next(filter(None, discard_tops), None),
        "discard_tops": discard_tops,
        "set_aside": list(state.set_aside),
        "draw_count": len(state.pile),
        "seats": seats,
        "last_round": state.last_round and _summary(state.last_round, game.variant.cards),
        "playoff": list(standings.playoff),
        "winners": list(standings.winners),
        "ranking": [] if playing else ranking(game.variant, standings),
        "ending": standings.ending,
        "finishers": list(standings.finishers),
        "places": _places(game.variant, standings) if standings.ending else [],
    }


def lobby_part(variant: Variant, players: int) -> dict[str, Any]:
    """The same fields, before there is a game."""
    waiting = Game(variant, State.before_the_deal(variant, players), committed(""))
    return public_part(waiting) | {"status": "lobby", "dealer": None, "ranking": []}


def own_part(game: Game, seat: int) -> dict[str, Any]:
    view = game.view(seat)
    legal = [(move_data(move), ruling.caution) for move, ruling in legal_rulings(view)]
    return {
        "hand": list(view.hand),
        "saved": list(view.saved),
        "you_bid": seat in game.state.bids,
        "legal": [move for move, _ in legal],
        "cautions": [{"move": move, "message": caution} for move, caution in legal if caution],
        "can_take_back": view.can_take_back,
    }


def seen(happened: Iterable[Event], seat: int | None) -> list[dict[str, Any]]:
    return [{"type": event.type, **event.seen_by(seat)} for event in happened]


def _places(variant: Variant, standings: Standings) -> list[int | None]:
    """Each place goes to whoever would lead without those above. A leaver has none."""
    places: dict[int, int] = {}
    best = standings.winners
    while not all(player.left for player in standings.players):
        places |= dict.fromkeys(best, len(places) + 1)
        for seat in best:
            standings = standings.with_player(seat, replace(standings.players[seat], left=True))
        best = leaders(variant, standings)
    return [places.get(seat) for seat in range(len(standings.players))]


def _summary(summary: RoundSummary, table: CardTable) -> dict[str, Any]:
    rows = zip(summary.leftovers, summary.results, summary.scored, strict=True)
    return {
        "round": summary.number,
        "reason": summary.reason,
        "seats": [
            result
            and {
                "cards": table.in_order(cards),
                "points": result.points,
                "scored": scored,
                "laid_down": result.laid_down,
                "went_out": result.went_out,
                "phase": result.phase,
            }
            for cards, result, scored in rows
        ],
    }
