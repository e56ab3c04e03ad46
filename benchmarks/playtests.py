"""Playtests: the first figure, the slices, the whole, and what a second visitor waits.

Name the parts to run (first, whole, waiting, growth), or none for all but `growth`. Any YAML files
that are named get a whole playtest too, which adds up to 15 seconds each.
"""

import multiprocessing
import resource
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from benchmarks.measure import percentile, row, timed
from games.playtests import slices
from rules import PRESETS, Variant, load, preset
from rules.playtest.jobs import Batches, Piece, samples_in, turns_job
from rules.playtest.report import BOT, Playtest, usual_players
from rules.playtest.schedule import Plan, Schedule
from rules.playtest.work import UNLIMITED, no_clock
from tests.support.server import Server

WORST = Path(__file__).resolve().parent / "heavy/playtest.yaml"
CLASSIC = preset("classic")
HOUSE_PHASES = [
    *(phase.text for phase in preset("expert").phases),
    "5 pairs", "3 color runs of 3", "color run of 10", "set of 8", "2 sets of 5",
    "color run of 5 + set of 5", "color 3 + set 2 + color run 3 + parity 3",
    "color parity 5 + color run 5",
]  # fmt: skip
POLL = 0.05


def rules_of(source: str) -> Variant:
    return preset(source) if source in PRESETS else load(Path(source).read_text("utf-8"))


def first() -> None:
    lists = {"classic": CLASSIC, "house": load({"phases": HOUSE_PHASES})}
    worst = rules_of(str(WORST))
    lists |= {"shanghai": preset("shanghai"), "worst": worst.changed(phases=worst.phases[:3])}
    for name, variant in lists.items():
        jobs = [turns_job(variant, phase, BOT, 0) for phase in variant.phases]
        runs = [timed(Piece(job, (), UNLIMITED).run, no_clock) for job in jobs]
        took, tries = [seconds for seconds, _ in runs], [samples_in(run) for _, run in runs]
        row(
            f"First figure, {len(jobs)} {name} phases: median, slowest",
            f"{statistics.median(took):.3f} s, {max(took):.3f} s; "
            f"{min(tries)} to {max(tries)} play-outs",
        )


def in_slices(plan: Plan) -> tuple[list[float], dict[str, Batches]]:
    """As a worker runs it. Gives the seconds of each slice, and the results."""
    schedule, known, took, tickets = Schedule(plan), dict[str, Batches](), [], count()
    while piece := schedule.next_piece(known):
        ticket, batches = next(tickets), None
        while not batches:
            seconds, batches = timed(slices.work_on, ticket, piece, [ticket])
            took.append(seconds)
        known[piece.job.key] = batches
    return took, known


def one_whole(source: str) -> dict[str, str]:
    variant = rules_of(source)
    playtest = Playtest(variant, usual_players(variant))
    took, known = in_slices(playtest.plan)
    report = playtest.report(playtest.plan.standing(known))
    tries, deals = ([phase[key] for phase in report["phases"]] for key in ("play_outs", "deals"))
    cut = "cut by the clock" if report["out_of_time"] else "cut by the count"
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return {
        f"A whole playtest of {Path(source).name}": f"{sum(took):.1f} s, {megabytes:.0f} MB, "
        + (cut if report["cut_short"] else "uncut"),
        "  play-outs and deals for a phase; games": f"{min(tries):,} to {max(tries):,}, "
        f"up to {max(deals):,}; {report['games']}",
        "  slices: p99, longest": f"{percentile(took, 0.99):.3f} s, {max(took):.3f} s",
    }


def whole(files: list[str]) -> None:
    """Two at a time, and each in a fresh process, for its memory."""
    context = multiprocessing.get_context("spawn")
    sources = ["classic", "expert", "shanghai", str(WORST), *files]
    with ProcessPoolExecutor(2, context, max_tasks_per_child=1) as processes:
        for rows in processes.map(one_whole, sources):
            for label, figure in rows.items():
                row(label, figure)


def visit(server: Any, phases: list[str]) -> tuple[float, float]:
    """Seconds until the editor has a figure for a new phase, and then until a whole report."""
    with server.browser() as browser:
        browser.get("/new/")
        draft = {"source": "yaml", "yaml": f"phases: {phases}"}
        start = time.monotonic()
        while not browser.submit("/editor/difficulty/?tab=a", **draft).json()["phases"]["1"][
            "difficulty"
        ]:
            time.sleep(POLL / 2)
        figure = time.monotonic() - start
        while not browser.submit("/editor/playtest/?tab=a", **draft).json()["done"]:
            time.sleep(5 * POLL)
        return figure, time.monotonic() - start


@contextmanager
def worst_running(server: Any, players: int) -> Iterator[list[float]]:
    """A script polls it all the while. Gives the seconds that its polls took."""
    path = (
        f"rulesets/{server.api.save(WORST.read_text('utf-8'))['code']}/playtest/?players={players}"
    )
    over, polls = threading.Event(), list[float]()

    def poll() -> None:
        while not over.wait(1 if polls else 0):
            start = time.monotonic()
            assert server.api.call("GET", path).status_code == 202, "The worst file ended first."
            polls.append(time.monotonic() - start)

    thread = threading.Thread(target=poll)
    thread.start()
    time.sleep(2)
    try:
        yield polls
    finally:
        over.set()
        thread.join()


def waiting() -> None:
    """Two new servers do the same work. On each, an earlier visitor has had the classic phases."""
    phases, waits = ["run of 6", "set of 3 + run of 4", "6 cards of one color"], {}
    for is_busy in (False, True):
        with tempfile.TemporaryDirectory() as data, Server(data) as server:
            cold = visit(server, ["set of 2"])[0]
            if is_busy:
                with worst_running(server, 4) as polls:
                    waits["beside the worst file"] = visit(server, phases)
            else:
                waits["on an idle server"] = visit(server, phases)
    for where, (figure, report) in waits.items():
        row(f"First figure, whole report: {where}", f"{figure:.2f} s, {report:.1f} s")
    row("  the first figure, if the worker has yet to start", f"{cold:.2f} s")
    row("  a poll of the worst file: median", f"{statistics.median(polls) * 1000:.0f} ms")


def minutes(playtest: Playtest) -> float:
    outcomes = playtest.outcomes({job.key: job.run() for job in playtest.games_jobs})
    return statistics.median(outcome.minutes for outcome in outcomes)


def growth() -> None:
    seconds, estimate = timed(minutes, Playtest(CLASSIC, 4))
    more_seconds, settled = timed(minutes, Playtest(CLASSIC, 4, games=1500, seed=1))
    row("Game length, four players, 150 games", f"{seconds:.1f} s")
    row("  its median, and that of 1,500 other games", f"{estimate:.1f} and {settled:.1f} minutes")
    row("  ten times the games", f"{more_seconds / seconds:.1f}× the time")
    hundred = load({"phases": [phase.text for phase in CLASSIC.phases] * 10})
    longer = timed(minutes, Playtest(hundred, 4, games=150))[0]
    row("  ten times the phases", f"{longer / seconds:.1f}× the time")


if __name__ == "__main__":
    files = [each for each in sys.argv[1:] if each.endswith(".yaml")]
    names = [each for each in sys.argv[1:] if each not in files]
    parts = {"first": first, "whole": lambda: whole(files), "waiting": waiting, "growth": growth}
    for name in names or ("first", "whole", "waiting"):
        parts[name]()
