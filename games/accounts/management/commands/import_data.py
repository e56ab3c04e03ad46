from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management import CommandError

from games.accounts.moving import importing, reading
from games.site.access import holders
from games.site.errors import Refused
from games.site.hosting.command import FileCommand, printable


class Command(FileCommand):
    help = "Imports what “Export my data” gave into an account, however big the file is."
    file_help = "the exported file"

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("email", metavar="EMAIL", help="of an account on this site")

    def handle(self, *args: Any, file: str, email: str, **options: Any) -> None:
        if (user := User.objects.filter(email=email.strip().lower()).first()) is None:
            raise CommandError(f"No account here has the email {email}.")
        try:
            checked = reading.check(Path(file).read_bytes())
            outcome = importing.take_in(checked, holders.of_user(user.pk))
        except Refused as refusal:
            raise CommandError(printable(str(refusal))) from None
        for arrival in (*outcome.rules, *outcome.pads):
            self.stdout.write(printable(f"{arrival.thing.code} {arrival.name}. {arrival.saying}"))
        for sentence in outcome.left_behind:
            self.stdout.write(sentence)
