import json
import sys
import time
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from games.playtests.panel import judged_note, players_for
from games.site.errors import Refused
from games.site.hosting.command import FileCommand, valid_rules
from rules import Variant
from rules.bots import LEVELS
from rules.messages import say
from rules.playtest.advice import cut_note, dealt_text
from rules.playtest.report import BOT, GAMES, Playtest
from rules.scoring.lockstep import has_set_rounds


class Command(FileCommand):
    help = "Bots play a rules file, to say how hard its phases are and how long a game takes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--games", type=int, help=f"whole games (default: up to {GAMES})")
        parser.add_argument("--players", type=int, help="default: 4, or the nearest allowed")
        parser.add_argument("--bot", choices=LEVELS, default=BOT)
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--json", action="store_true", help="print the report as JSON")

    def handle(self, *args: Any, file: str, games: int | None, **options: Any) -> None:
        if games is not None and games < 1:
            raise CommandError("--games must be 1 or more.")
        variant = valid_rules(file)
        try:
            players = players_for(variant, options["players"])
        except Refused as refusal:
            raise CommandError(refusal) from None
        playtest = Playtest(variant, players, games, options["bot"], options["seed"])
        is_watched = sys.stderr.isatty()
        with Progress(console=Console(stderr=True), transient=True, disable=not is_watched) as bar:
            task = bar.add_task("Playing", total=1)
            report = playtest.run(time.process_time, lambda done: bar.update(task, completed=done))
        report = variant.worded(report)
        if options["json"]:
            self.stdout.write(json.dumps(report))
        else:
            self._show(report, variant)

    def _show(self, report: dict[str, Any], variant: Variant) -> None:
        counts = ["Play-outs"] * report["cut_short"]
        heads = "#", variant.worded(say("Phase")), "Dealt it", "Turns to make", *counts, ""
        table = Table(*heads, box=None)
        for number, row in enumerate(report["phases"], 1):
            phase = variant.phase(number)
            table.add_row(
                str(number),
                Text(variant.worded(phase.wording)),
                dealt_text(row["dealt_chance"], row["deals"]) or "–",
                _turns(row),
                *(f"{row['play_outs']:,}" for _ in counts),
                "without the judged part" if phase.judged else row["difficulty"],
            )
        console = Console()
        with console.capture() as printed:
            console.print(table)
        lines = [
            printed.get(),
            *(_games(report, variant) if report["games"] else ["No game was played to its end."]),
            *(f"Warning: {warning}" for warning in report["warnings"]),
            *filter(None, [cut_note(report, variant), variant.worded(judged_note(variant))]),
        ]
        self.stdout.write("\n".join(lines))


def _turns(row: dict[str, Any]) -> str:
    mean, error = row["mean_turns"], row["turns_error"]
    if mean is None:
        return "–"
    return f"{mean:.1f}" if error is None else f"{mean:.1f} ± {error:.2f}"


def _games(report: dict[str, Any], variant: Variant) -> list[str]:
    return [
        "{games:,} games between {players} {bot} bots, at {seconds_per_turn} seconds a turn "
        "and {seconds_per_round} between rounds:".format(**report),
        "  {median} minutes (8 in 10 games took {p10} to {p90})".format(**report["minutes"]),
        f"  {variant.most_rounds} rounds, as in every game"
        if has_set_rounds(variant)
        else "  {median} rounds (8 in 10 took {p10} to {p90})".format(**report["rounds"]),
        "  {stalled_rounds:,} of {played_rounds:,} rounds ended with no one out".format(**report),
        "  {unfinished_games:,} games were unfinished".format(**report),
    ]
