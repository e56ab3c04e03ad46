"""Made-up results of playtests."""

from rules.playtest.games import Outcome
from rules.playtest.jobs import Batch
from rules.playtest.schedule import Standing


def played(turns, play_outs=2000):
    """Play-outs that all took so many turns."""
    return (Batch(1, 0, play_outs, [turns * play_outs, turns**2 * play_outs, 0]),)


def finished(playtest):
    outcome = Outcome(rounds=8, turns=300, stalled=0, finished=True, moves=700, winners=(0,))
    results = {
        job.key: played(2, job.samples) for job in playtest.turns_jobs + playtest.classic_jobs
    }
    results |= {job.key: (Batch(1, 0, job.samples, 0),) for job in playtest.dealt_jobs}
    for job in playtest.games_jobs:
        results[job.key] = (Batch(1, 0, job.samples, [outcome] * job.samples),)
    return Standing(results, 1)
