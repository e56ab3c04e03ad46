from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from games.site.languages import catalogs, upkeep
from games.site.languages.sources import ROOT, sources


class Command(BaseCommand):
    help = "In a clone: brings the catalogs up to the source, and lists what is left to translate."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("codes", nargs="*", help="default: every language; a new one is begun")
        parser.add_argument("--part", action="append", dest="parts", help="only this file")
        parser.add_argument("--check", action="store_true", help="change nothing")

    def handle(
        self, *args: Any, codes: list[str], parts: list[str] | None, check: bool, **options: Any
    ) -> None:
        if not (ROOT / "templates").is_dir():
            raise CommandError("This works only in a clone of the source.")
        found = sources()
        faults: list[str] = []
        for code in codes or [code for code, _ in settings.LANGUAGES[1:]]:
            chosen = parts or {*found, *catalogs.parts_of(code)}
            if not check:
                upkeep.update(code, found, chosen)
            every = upkeep.faults(code, found)
            faults += (f"{code}/{part}.po: {fault}" for part, fault in every if part in chosen)
        if faults:
            raise CommandError("\n".join(["See docs/languages.md.", *faults]))
