"""A game as a value. Each change returns a new game and its events, or raises `IllegalMove`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from rules.messages import from_to, plural, say
from rules.play import events, legality
from rules.play.clauses import dragging, judging
from rules.play.clauses.dealing import check_room_to_join
from rules.play.clauses.turn import check_not_over
from rules.play.events import Event
from rules.play.flow import Flow
from rules.play.moves import Move
from rules.play.shuffle import Shuffler, committed
from rules.play.state import Decision, State, Status
from rules.play.view import SeatView, seat_view
from rules.problems import IllegalMove
from rules.scoring.standings import Late, ended_early, latecomer
from rules.variant.schema import Variant


@dataclass(slots=True)
class Game:
    variant: Variant
    state: State
    shuffler: Shuffler
    events: Sequence[Event] = ()  # What the change that made this game did.
    # The latest view asked for. A move is nearly always chosen from it, and then judged by it.
    _view: SeatView | None = field(default=None, init=False, repr=False, compare=False)

    @classmethod
    def start(cls, variant: Variant, players: int, seed: str | Shuffler) -> "Game":
        """A game with its first round dealt. The same seed always gives the same cards."""
        if players not in variant.players:
            message = plural(
                "These rules are for {allowed} players, and there is {n}.",
                "These rules are for {allowed} players, and there are {n}.",
                players,
                allowed=from_to(variant.players),
            )
            raise IllegalMove("player_count", message, "players")
        shuffler = committed(seed) if isinstance(seed, str) else seed
        return cls(variant, State.before_the_deal(variant, players), shuffler).deal()

    @property
    def status(self) -> Status:
        return self.state.status

    @property
    def turn(self) -> int:
        """A seat that has a legal move: the turn's player, unless they wait on the others."""
        state = self.state
        pending = state.pending
        return pending.waiting[0] if pending and state.step == pending.kind else state.turn

    @property
    def to_act(self) -> tuple[int, ...]:
        """Every seat that has a legal move."""
        state = self.state
        if state.status != "playing":
            return ()
        return tuple(sorted({self.turn, *(state.pending.waiting if state.pending else ())}))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(player.score for player in self.state.standings.players)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.state.standings.winners

    @property
    def turns_left(self) -> int | None:
        """Once a round drags: how many the turn's player has, with this one."""
        return dragging.turns_left(self.variant, self.state)

    def view(self, seat: int) -> SeatView:
        view = self._view
        if view is None or view.seat != seat:
            view = self._view = seat_view(self.variant, self.state, seat)
        return view

    def legal(self, seat: int) -> list[Move]:
        return legality.legal_moves(self.view(seat))

    def play(self, seat: int, move: Move, people: Iterable[int] = ()) -> "Game":
        """`people` are the seats to ask, if the move needs their say. Without any, none waits."""
        try:
            ruling = legality.resolve(self.view(seat), move)
        except IllegalMove as refusal:
            message = self.variant.worded(refusal.message)
            raise IllegalMove(refusal.code, message, refusal.rule) from None
        if people:
            ruling = judging.put_to(people, self.variant, self.state, ruling)
        flow = Flow(self.variant, self.state, self.shuffler)
        flow.carry_out(ruling)
        return Game(self.variant, flow.state, self.shuffler, flow.events)

    def excuse(self, seat: int) -> "Game":
        """The pending decision goes on without this seat's answer."""
        if seat not in self._pending().waiting:
            raise IllegalMove("not_asked", say("No one is waiting for that player's answer."))
        flow = self._flow()
        flow.emit(events.Excused(seat))
        flow.decide()
        return self._after(flow)

    def stop_waiting(self) -> "Game":
        """Time is up for the pending decision."""
        flow = self._flow()
        flow.stop_waiting(self._pending())
        return self._after(flow)

    def overrule(self) -> "Game":
        """The lay-down that was sent back in this turn stands after all."""
        flow = self._flow()
        flow.carry_out(judging.overruled(self.variant, self.state))
        return self._after(flow)

    def deal(self) -> "Game":
        """Starts the next round."""
        check_not_over(self.status)
        if self.status == "playing":
            raise IllegalMove("round_in_play", say("This round isn't over yet."))
        flow = self._flow()
        flow.deal()
        return self._after(flow)

    def call_off(self) -> "Game":
        """Ends a round that drags, scored as a stalemate. Whatever is on the table stands."""
        if self.turns_left is None:
            raise IllegalMove("not_dragging", say("Only a round that drags on can be called off."))
        flow = self._flow()
        flow.end_round("called_off")
        return self._after(flow)

    def end_early(self, gone: Iterable[int] = ()) -> "Game":
        """Ranks the players as they stood after the last whole round, with those `gone` last."""
        check_not_over(self.status)
        flow = self._flow()
        for seat in gone:
            flow.emit(events.Left(seat))
        flow.emit(events.EndedEarly(ended_early(self.variant, flow.state.standings)))
        return self._after(flow)

    def join(self, phase: int | None = None, score: int | None = None) -> "Game":
        """Adds a seat from the next deal, level with the last but for what is given here."""
        check_not_over(self.status)
        check_room_to_join(self.variant, self.state)
        standings = self.state.standings
        late = Late(phase is not None, score is not None)
        player = replace(latecomer(self.variant, standings), late=late)
        if phase is not None:
            if player.phase is None or not 1 <= phase <= len(self.variant.phases):
                message = say("No one can start on phase {phase} here.", phase=phase)
                raise IllegalMove("no_such_phase", message)
            player = replace(player, phase=phase)
        flow = self._flow()
        player = player if score is None else replace(player, score=score)
        flow.emit(events.Joined(len(standings.players), player))
        return self._after(flow)

    def can_leave(self, seat: int) -> bool:
        """Whether two players would be left to play on."""
        state = self.state
        seats = state.dealt_in if state.status == "playing" else state.standings.playing
        return len(set(seats) - {seat}) >= 2

    def leave(self, seat: int) -> "Game":
        check_not_over(self.status)
        if not self.can_leave(seat):
            raise IllegalMove("too_few_players", say("The game can't go on with one player."))
        flow = self._flow()
        flow.leave(seat)
        return self._after(flow)

    def _pending(self) -> Decision:
        if self.state.pending is None:
            raise IllegalMove("nothing_pending", say("No one is being asked anything."))
        return self.state.pending

    def _flow(self) -> Flow:
        return Flow(self.variant, self.state, self.shuffler)

    def _after(self, flow: Flow) -> "Game":
        return Game(self.variant, flow.state, self.shuffler, flow.events)


def replay(variant: Variant, players: int, happened: Iterable[Event]) -> State:
    state = State.before_the_deal(variant, players)
    for event in happened:
        event.apply(state)
    return state
